#!/usr/bin/python3
"""What version 0.1 stored, and Back Up and Restore."""

import gzip
import shutil
import sqlite3
from pathlib import Path

import driver
from files import dismiss_alert
from games import WIPE_OUT

KILLED = Path(__file__).parents[1] / "model/stored/0.1-killed"  # see test-stored-data.c


def folder_of(app):
    return app.home / "data/outflank"


def install(app):
    shutil.copytree(KILLED, folder_of(app))
    (app.home / "config/glib-2.0/settings").mkdir(parents=True)
    shutil.move(folder_of(app) / "keyfile", app.home / "config/glib-2.0/settings")


def forget_everything(app):
    for folder in "data", "config/glib-2.0":
        shutil.rmtree(app.home / folder)


def cli(app, *arguments):
    return app.run(*arguments, program=driver.CLI)


def contents(app):
    """Of each table, without the ids that are local to a file."""
    database = sqlite3.connect(folder_of(app) / "personal.db")
    database.row_factory = lambda cursor, row: [v for c, v in zip(cursor.description, row) if c[0] != "id"]
    tables = {name for name, in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    tables -= {"journal_marks", "sqlite_sequence", "study_parts"}
    return {name: sorted(database.execute(f"SELECT * FROM {name}"), key=repr) for name in tables}


def see_it_all(app, games):
    app.wait_for_cell("d6", "white")
    app.click(app.find("Tally: "))
    app.find("By color · Black 2 · White 0")
    app.keys("Escape")
    app.keys("alt+s")
    app.keys("alt+Left", "alt+Right")
    app.hear("Last words")
    app.keys("alt+g")
    for name in f"My Games: {games}", "Studies: 1", "Set Aside: 1", "You – Daily":
        app.find(name)
    app.click(app.find("Progress"))
    app.find("Easy: Won 2 · Lost 0")  # without the game with a handicap
    app.find("Casual: Won 0 · Lost 1")  # with the deleted game


def test_a_killed_first_release(app):
    install(app)
    for _ in range(2):
        app.start()
        see_it_all(app, 6)
        app.find("club.sgf: 2")
        app.quit()
    assert app.settings()["board-theme"] == "'wood'"
    assert app.settings()["unreadable-games"] == "['scrambled']"
    old = sqlite3.connect(folder_of(app) / "personal-version-1.db")
    assert old.execute("SELECT count(*) FROM records").fetchone() == (8,)


def test_a_restore_reaches_a_running_program(app):
    backup = app.home / "all"
    install(app)
    assert cli(app, "backup", backup).returncode == 0
    forget_everything(app)

    app.set_settings(window_height="700")
    app.start("--two-players")
    app.play("c4")
    app.hear("played c4")
    assert cli(app, "restore", backup).returncode == 0
    app.hear("Resumed the game from the backup")
    see_it_all(app, 7)
    app.quit()
    assert app.settings()["window-height"] == "700"  # not the backup's 720
    assert "f5d6" in app.settings()["game"] and app.settings()["board-theme"] == "'wood'"


def test_the_window_backs_up_and_restores(app):
    backup = app.home / "all"
    app.start("--two-players")
    app.play(WIPE_OUT)
    app.hear("Game over")
    app.keys("alt+g")
    app.find("1 game")
    app.menu("b")
    app.choose_file("Back Up", backup)
    app.hear("Backup finished")
    app.quit()

    (folder_of(app) / "personal.db").write_text("not a database")
    app.start()
    app.keys("alt+g")
    app.find("Games Unavailable", "label")
    app.menu("s")
    app.choose_file("Restore a Backup", folder_of(app) / "personal.db", closes=False)
    app.find("The file is damaged, or is not a backup")
    dismiss_alert(app)
    app.menu("s")
    app.choose_file("Restore a Backup", backup)
    app.hear("before-restore-")
    app.wait_for_focus("Close")
    dismiss_alert(app)
    app.find("1 game")
    assert next(folder_of(app).glob("personal-damaged-*.db")).read_text() == "not a database"


def test_restoring_a_game_that_has_ended_since(app):
    early, late = app.home / "early", app.home / "late"

    def finish():
        app.play(WIPE_OUT[6:])
        app.hear("Game over")

    app.start("--two-players")
    app.play(WIPE_OUT[:6])
    app.hear("played e3")
    for command in "backup", "restore":
        assert cli(app, command, early).returncode == 0
    (app.home / "config/.outflank-trial").mkdir()  # the window is ahead of the settings
    finish()
    app.keys("ctrl+n")
    app.play("f5")
    app.hear("played f5")
    (app.home / "config/.outflank-trial").rmdir()
    for command in "backup", "restore":
        assert cli(app, command, late).returncode == 0
    app.quit()
    lines = sqlite3.connect(folder_of(app) / "personal.db").execute
    assert set(lines("SELECT line FROM records")) <= {(WIPE_OUT,), ("f5",)}

    assert cli(app, "restore", early).returncode == 0
    app.start()
    finish()
    app.quit()
    assert app.settings()["two-player-tally"].endswith("1, 0, 0)")
    assert sorted(lines("SELECT line FROM records")) == [(WIPE_OUT,), ("f5",)]


def test_restoring_a_plain_copy(app):
    old = shutil.copytree(KILLED, app.home / "old")
    assert "not a backup" in cli(app, "restore", old / "imported.db").stderr
    assert cli(app, "restore", old / "personal.db").returncode == 0  # all of it is in the log
    before = contents(app)
    assert len(before["records"]) >= 7 and len(before["mistakes"]) == 7
    copy = shutil.copy(folder_of(app) / "personal.db", app.home)
    forget_everything(app)
    assert cli(app, "restore", copy).returncode == 0
    assert contents(app) == before


def test_a_backup_has_what_is_only_in_a_journal(app):
    backup = app.home / "all"
    app.start("--two-players")
    app.wait(lambda: "game" in app.settings(), "the first save")
    app.keys("alt+g")
    app.find("No Games Yet")
    app.keys("alt+p")
    (app.home / "config/.outflank-trial").mkdir()  # as if there were no room for the settings
    blocker = sqlite3.connect(folder_of(app) / "personal.db")
    blocker.execute("BEGIN IMMEDIATE")
    app.play(WIPE_OUT)
    app.hear("Game over")
    driver.run("kill", "-STOP", app.process.pid)
    blocker.close()
    assert cli(app, "backup", backup).returncode == 0
    app.kill()
    (app.home / "config/.outflank-trial").rmdir()

    forget_everything(app)
    assert cli(app, "restore", backup).returncode == 0
    assert len(contents(app)["records"]) == 1
    assert app.settings()["two-player-tally"].endswith("1, 0, 0)")


def test_restoring_adds_what_is_missing_and_no_more(app):
    backup = app.home / "all"
    install(app)
    assert cli(app, "backup", backup).returncode == 0
    with sqlite3.connect(folder_of(app) / "personal.db") as database:  # now that it is migrated
        database.execute("INSERT INTO theme_records (theme, solved) VALUES ('corner', 4)")
    assert cli(app, "backup", backup).returncode == 0
    before = contents(app)
    assert len(before["records"]) >= 8 and len(before["mistakes"]) == 7
    assert cli(app, "restore", backup).returncode == 0
    assert contents(app) == before

    with sqlite3.connect(folder_of(app) / "personal.db") as database:
        database.execute("UPDATE records SET deleted = strftime('%s') WHERE deleted IS NULL")
        database.execute("UPDATE puzzle_record SET seen = 0")
        database.execute("UPDATE theme_records SET solved = 1")
        database.execute("INSERT INTO finished_lessons VALUES ('later')")
    app.set_settings(two_player_tally="(1, 5, 0)")
    assert cli(app, "restore", backup).returncode == 0
    assert contents(app) == before | {"finished_lessons": [["flip"], ["later"]]}
    assert app.settings()["two-player-tally"].endswith("2, 5, 0)")

    forget_everything(app)
    assert cli(app, "restore", backup).returncode == 0
    assert contents(app) == before


def test_a_bad_backup_changes_nothing(app):
    backup = app.home / "all"
    install(app)
    assert cli(app, "backup", backup).returncode == 0
    assert "the library itself" in cli(app, "backup", folder_of(app) / "personal.db").stderr
    good = backup.read_bytes()
    plain = gzip.decompress(good)
    before = contents(app), app.settings(), sorted(folder_of(app).iterdir())
    for data, cause in (
        (b"", "damaged"),
        (good[:-3], "damaged"),
        (good[:500] + bytes([good[500] ^ 1]) + good[501:], "damaged"),
        (gzip.compress(b""), "damaged"),
        (gzip.compress(plain[:9000]), "damaged"),
        (gzip.compress(plain[:60] + (99).to_bytes(4, "big") + plain[64:]), "newer"),
    ):
        backup.write_bytes(data)
        result = cli(app, "restore", backup)
        assert result.returncode == 1 and cause in result.stderr, result
    assert (contents(app), app.settings(), sorted(folder_of(app).iterdir())) == before


driver.main()
