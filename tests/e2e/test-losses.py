#!/usr/bin/python3
"""What the user made is still there after a quit, a kill, a full disk or a second copy."""

import resource
import shutil
import signal
import sqlite3
import subprocess
import time

import driver
from files import dismiss_alert, open_text
from studies import open_latest, save_to_library, write_comment

WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split()


def folder_of(app):
    return app.home / "data/outflank"


def finish_a_game(app):
    for move in WIPE_OUT:
        app.play(move)
        app.hear(f"played {move}")


def see_one_game(app):
    app.keys("alt+g")
    app.find("1 game", "label")


def limit_files(app, size):
    """Like a full disk: the journal's own room is left, and the databases cannot be written."""
    app.needs_x11("the limit on file sizes would also hit the buffers that Wayland draws in")
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_the_one_file_is_whole(app):
    app.start("--two-players")
    finish_a_game(app)
    app.quit()
    copy = shutil.copy(folder_of(app) / "personal.db", app.home)
    assert sqlite3.connect(copy).execute("SELECT count(*) FROM records").fetchone() == (1,)

    # Another game, and then the copy is put back.
    app.start("--two-players")
    finish_a_game(app)
    app.keys("alt+g")
    app.find("2 games", "label")
    app.quit()
    shutil.copy(copy, folder_of(app))
    app.start()
    see_one_game(app)


def test_a_kill_before_the_transaction(app):
    app.start("--two-players")
    app.keys("alt+g")
    app.find("No Games Yet")
    app.keys("alt+p")
    blocker = sqlite3.connect(folder_of(app) / "personal.db")
    blocker.execute("BEGIN IMMEDIATE")
    finish_a_game(app)
    app.kill()
    blocker.close()

    app.start()
    see_one_game(app)


def test_a_full_disk(app):
    app.launcher = ["env", f"--ignore-signal={signal.SIGXFSZ.name}"]
    app.start("--two-players")
    app.wait(lambda: "game" in app.settings(), "the first save")
    limit_files(app, 12000)
    finish_a_game(app)
    app.wait(lambda: any("not saved yet" in text for text in app.heard), "a warning")
    see_one_game(app)
    assert any("not saved yet" in label.name for label in app.find_all(role="label"))
    app.quit()

    app.start()
    see_one_game(app)
    app.wait(lambda: app.settings().get("two-player-tally", "").endswith("1, 0, 0)"), "the tally")
    assert not any("not saved" in label.name for label in app.find_all(role="label"))


def test_a_setting_changed_from_outside(app):
    app.start("--two-players")
    app.wait(lambda: "game" in app.settings(), "the first save")
    changed = app.run("set", "games.outflank.Outflank", "board-theme", "wood", program="gsettings")
    assert changed.returncode == 0, changed.stderr
    app.play("f5")
    app.hear("played f5")
    app.quit()
    assert app.settings()["board-theme"] == "'wood'" and "f5" in app.settings()["game"]


def test_pasting_over_a_study_on_a_full_disk(app):
    app.launcher = ["env", f"--ignore-signal={signal.SIGXFSZ.name}"]
    app.start()
    open_text(app, "f5d6")
    app.hear("The review found")
    limit_files(app, 0)  # not even the journal
    write_comment(app, "precious")
    open_text(app, "f5f6e6")
    app.hear("Save this study to a file first")
    app.keys("alt+Left", "alt+Right")
    app.hear("precious")

    limit_files(app, 12000)
    open_text(app, "f5f6e6")
    app.hear("3 moves")
    app.kill()
    app.start()
    open_latest(app, "Set Aside: 1")
    app.keys("alt+Left", "alt+Right")
    app.hear("precious")


def test_quitting_asks_before_it_loses_work(app):
    app.launcher = ["env", f"--ignore-signal={signal.SIGXFSZ.name}"]
    app.start()
    open_text(app, "f5d6")
    app.hear("The review found")
    limit_files(app, 0)
    write_comment(app, "precious")
    app.find("Could not use the library", "label")
    app.resize(360, 600)
    for leave in lambda: app.keys("ctrl+q"), lambda: app.action("window.close"):
        leave()
        app.find("Quit Anyway", "push button")
        dismiss_alert(app)
    limit_files(app, resource.RLIM_INFINITY)
    app.quit()

    app.start()
    app.keys("alt+s", "alt+Left", "alt+Right")
    app.hear("precious")
    limit_files(app, 0)
    app.play("c3")
    app.hear("played c3")
    app.keys("ctrl+q")
    app.activate(app.find("Quit Anyway", "push button"))
    assert app.process.wait(driver.PATIENCE) == 0
    app.process = None


def test_pasted_notes_are_not_dropped(app):
    long = "some words " * 2000
    app.start()
    open_text(app, f"(;GM[2]C[{long}];B[fe]C[(;GM[2\\];B[dc\\]C[pasted\\])];W[df]C[f5f6e6])")
    app.hear("2 moves")

    def copy_comment(*steps):
        app.keys(*steps, "ctrl+k")
        app.wait_for_focus("Comment")
        app.keys("ctrl+a", "ctrl+c", "Escape")

    copy_comment("alt+Home")
    app.keys("alt+End", "ctrl+k", "ctrl+a", "ctrl+v")
    app.hear("A paragraph can have up to")
    app.keys("Escape", "alt+Left", "alt+Right")
    app.hear("f5f6e6")

    copy_comment("alt+Left")
    app.keys("ctrl+v")
    app.hear("1 move")
    open_text(app, "f5f6e6")
    app.hear("3 moves")
    assert "1 move" in open_latest(app, "Set Aside: 1")
    app.keys("alt+g")
    app.find(time.strftime("%Y-%m-"), "label")


def test_a_study_does_not_take_anothers_name(app):
    app.start()
    open_text(app, "f5d6")
    app.hear("2 moves")
    save_to_library(app, "A")
    open_text(app, "f5f6e6")
    app.hear("3 moves")
    assert "2 moves" in open_latest(app, "Studies: 1")
    app.keys("ctrl+z")
    app.hear("Undone")
    assert save_to_library(app, "A") != "A"

    app.action("study.undo-replacing")
    app.hear("Restored")
    assert "2 moves" in open_latest(app, "Studies: 1")
    app.kill()
    app.start()
    app.keys("alt+s")
    app.hear("Resumed your last study")
    assert save_to_library(app) == "A"


def test_two_programs_on_different_buses(app):
    def work(one, move, comment):
        driver.run("xdotool", "windowactivate", "--sync", one.window)
        one.play(move)
        app.hear(f"played {move}")
        one.keys("alt+s")
        app.hear("Paste or open")
        one.play("d3")
        write_comment(app, comment)

    other = type(app)(app.home)
    app.needs_x11("the test chooses between two windows")
    address = "gdbus call -e -d org.a11y.Bus -o /org/a11y/bus -m org.a11y.Bus.GetAddress"
    other.env["AT_SPI_BUS_ADDRESS"] = driver.run(*address.split()).split("'")[1]
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            other.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            app.start("--two-players")
            other.start("--two-players")
            other.window = driver.run("xdotool", "search", "--all", "--onlyvisible", "--pid", other.process.pid, "--name", "Outflank")
            work(app, "f5", "first")
            work(other, "c4", "second")
        finally:
            app.kill()
            other.kill()
            bus.terminate()

    app.start()
    app.keys("alt+s")
    app.hear("Resumed your last study")
    app.keys("alt+Left", "alt+Right")
    app.hear("second")
    open_latest(app, "Set Aside: 1")
    app.keys("alt+Left", "alt+Right")
    app.hear("first")
    games = sqlite3.connect(folder_of(app) / "personal.db")
    assert {("f5",), ("c4",)} == set(games.execute("SELECT line FROM records WHERE kind = 'two-players'"))


driver.main()
