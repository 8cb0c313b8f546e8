#!/usr/bin/python3
"""The Games page, the explorer and drills."""

import json
import subprocess
import zipfile

import driver
from driver import width_of
from files import open_text
from games import WIPE_OUT

CLUB = """\
(;GM[2]PB[Ann]PW[Ben]DT[2001]RE[B+4];B[fe];W[df];B[cc];W[dc];B[cd];W[fd])
(;GM[2]PB[Cy <&>]PW[Ann]DT[2020]RE[W+2];B[fe];W[df];B[cc];W[dc];B[cd];W[bc])
(;GM[2]PB[Ben]PW[Di]DT[2021]RE[0];B[fe];W[ff])
"""


def explore(app, *arguments):
    result = app.run("explore", "--json", *arguments, program=driver.CLI)
    assert result.returncode == 0, result.stderr
    return {row["move"]: row["games"] for row in map(json.loads, result.stdout.splitlines())}


def test_own_games_outlast_a_killed_import(app):
    many = app.home / "many.txt"
    many.write_text("f5d6\n" * 400_000)
    app.start("--two-players")
    with subprocess.Popen([driver.CLI, "import", many], env=app.env) as importer:
        app.wait(lambda: "d6" in explore(app, "f5"), "the first games")
        importer.kill()
        app.play(WIPE_OUT)
    app.wait(lambda: explore(app, "--mine") == {"f5": 1}, "the game to be kept")
    app.kill()

    app.start()
    app.keys("alt+g")
    app.find("many.txt: ")
    app.click(app.find("Black – White, Black won by 13"))
    app.hear("Black won by 13")


def test_delete_and_undo(app):
    app.start("--two-players")
    app.play("f5d6")
    app.hear("played d6")
    app.keys("ctrl+n", "alt+g")
    app.find("Black – White, Unfinished")
    app.keys("ctrl+f", "Return", "Delete")
    app.find("No Games Yet", "label")
    assert explore(app, "--mine") == {}
    app.keys("ctrl+z")
    app.wait(lambda: explore(app, "--mine") == {"f5": 1}, "the game to come back")


def test_pages_fit_a_window_that_was_narrowed_meanwhile(app):
    app.start()
    app.keys("alt+s", "F8")
    app.hear("Import tournament games")
    app.keys("alt+g")
    app.find("No Games Yet", "label")
    app.resize(360, 600)
    app.activate(app.find("Study", "page tab"))
    app.wait(lambda: any(0 < width_of(board) <= 360 for board in app.find_all(role="table")), "a fit")
    app.quit()


def test_import_explore_and_step_into_a_game(app):
    (app.home / "club.sgf").write_text(CLUB)
    app.start()
    app.keys("ctrl+shift+o")
    app.choose_file("Import Games", app.home / "club.sgf")
    app.find("Cy <&> – Ann, White won by 2")
    app.keys("alt+s", "F8")
    for row in ("f5, 3 games", "d6, Perpendicular, 2 games", "c3,", "d3,", "c4, Tiger"):
        app.wait_for_focus(row)
        app.keys("Return")
    app.wait_for_focus("b3, Aubrey, 1 game")
    app.keys("shift+Tab", "space")
    app.wait_for_focus("Player")
    app.type("ben")
    app.hear("1 game as White")
    app.keys(*["Tab"] * 7)
    app.wait_for_focus("Ann – Ben")
    app.keys("Return")
    app.hear("Ann – Ben")
    app.keys("ctrl+b")
    app.hear("Back in your study")
    app.quit()


def test_the_shelves_are_one_tab_stop(app):
    app.start("--two-players")
    app.play("f5")
    app.keys("ctrl+n", "alt+g")
    app.wait_for_focus("My Games: 1")
    app.keys("Tab")
    app.wait_for_focus("Export")
    app.keys("shift+Tab")
    app.wait_for_focus("My Games: 1")
    app.keys("Down")
    app.wait_for_focus("Studies")
    app.keys("Up", "Return")
    app.wait_for_focus("Search")


def test_prepare_for_an_opponent(app):
    # After f5 f6 e6 f4, Ben answers e3 with the poor f2 three times out of three.
    game = "(;GM[2]PB[{}]PW[Ben <b>]DT[{}]RE[B+4];B[fe];W[ff];B[ef];W[fd];B[ec];W[fb])"
    games = [game.format(*details) for details in (("Ann", 2001), ("Cy", 2020), ("Di", 2021))]
    (app.home / "club.sgf").write_text("".join(games) + "(;GM[2]PB[Ben <b>]DT[2021];B[fe])")
    app.run("import", app.home / "club.sgf", program=driver.CLI)

    def tab_to(name):
        for _ in range(20):
            before = app.focus
            app.keys("Tab")
            app.wait(lambda: app.focus != before, "the focus to move")
            if app.focus.name.startswith(name):
                return
        raise AssertionError(f"Tab does not reach {name}")

    app.start()
    app.keys("alt+s", "F8")
    app.wait_for_focus("f5")
    app.keys("Return")
    app.wait_for_focus("f6")
    app.keys("shift+Tab", "space")
    app.wait_for_focus("Player")
    app.type("ben")
    app.hear("3 games as White")
    tab_to("Player Page: Ben <b>")
    app.keys("Return")
    app.hear("Ben <b>: 4 games")
    app.wait_for_focus("As Black")
    app.find("As White: 3 games: won 0, drawn 0, lost 3")
    tab_to("As White")
    app.keys("space")
    app.hear("1 repeated choice loses")
    tab_to("f2 at move 6, in 3 of 3 games")
    app.keys("Return")
    app.hear("Ben <b> chose f2 here in 3 of 3 games")
    app.play("c5")
    app.hear("White played c5")

    app.keys("alt+g")
    app.wait_for_focus("As White")
    tab_to("Drill")
    app.keys("Return")
    app.hear("Your move")
    app.play("f5")
    app.hear("Ben <b> chose that in 3 of 3 games")

    app.keys("alt+g")
    app.wait_for_focus("As White")
    tab_to("Level")
    level = app.focus
    app.pop_up("space")
    app.keys("Home", "Return")
    app.wait(lambda: driver.choice_of(level) == "Beginner", "the level to be told")
    app.wait_for_focus("Level")
    tab_to("Play a Game")
    app.keys("Return")
    app.hear("New game. You are Black")
    app.play("d3")
    app.hear("Beginner played c3")

    app.keys("alt+g")
    app.wait_for_focus("As White")
    app.keys("Escape")
    app.click(app.find("club.sgf: "))
    app.find("Di – Ben")
    app.keys("ctrl+f")
    app.type("cy")
    app.find("Player Page: Cy", "push button")
    app.keys("Return")
    app.wait_for_focus("Cy – Ben")
    app.pop_up("Menu")
    app.activate(app.find("Player Page: Ben <b>", "menu item"))
    app.hear("Ben <b>: 4 games")
    app.quit()


def test_save_and_drill_a_study(app):
    app.start()
    app.keys("alt+s")
    app.hear("Paste or open")
    app.play("f5d6c3")
    app.hear("played c3")
    app.keys("ctrl+shift+s")
    app.wait_for_focus("Name")
    app.keys("Return")
    app.hear("Saved to the library")
    app.wait_for_window("Outflank")
    app.keys("ctrl+shift+t")
    app.wait_for_window("Drill")
    app.wait(lambda: driver.choice_of(app.focus) == "This study", "focus on the line")
    app.keys("alt+b")
    app.hear("Drill. You are Black")
    app.wait_for_window("Outflank")
    app.play("f5")
    app.hear("played d6")
    app.keys("ctrl+c")
    app.hear("Moves copied")
    app.play("c5")
    app.hear("c5 leaves the line")
    app.play("c3")
    app.hear("end of the line, with 1 slip")
    app.keys("Escape", "ctrl+v")
    app.hear("2 moves")
    app.keys("alt+g")
    app.click(app.find("Studies: 1"))
    app.click(app.find("Game Menu"))
    app.find("Drill…")
    app.keys("r")
    app.wait_for_window("Drill")
    app.keys("alt+w")
    app.hear("Drill. You are White")


def test_import_report_and_export(app):
    header = bytes([20, 24, 1, 1])
    with zipfile.ZipFile(app.home / "club.zip", "w") as archive:
        game = bytes([0, 0, 0, 0, 1, 0, 40, 40, 56, 64]).ljust(68, b"\0")
        archive.writestr("club.wtb", (header + b"\1").ljust(16, b"\0") + game)
        names = b"Ann".ljust(20, b"\0") + b"Ben".ljust(20, b"\0")
        archive.writestr("club.jou", (header + b"\0\0\0\0\2").ljust(16, b"\0") + names)
        archive.writestr("note.txt", "f5f6e6f4\nf3 would have been better\n")
    app.start()
    open_text(app, "(;GM[2];B[fe];W[df]C[Sharp])")
    app.hear("2 moves")
    app.keys("ctrl+shift+s")
    app.wait_for_focus("Name")
    app.type("Pet line")
    app.keys("Return")
    app.hear("Saved to the library")
    app.wait_for_window("Outflank")
    app.keys("alt+g")
    app.click(app.find("Studies: 1"))
    app.find("Pet line")
    app.keys("ctrl+s")
    app.choose_file("Export", app.home / "out.txt")
    app.wait_for_window("Export Finished")
    app.hear("leaves out: comments")
    app.keys("Escape")
    app.wait_for_window("Outflank")
    app.keys("ctrl+s")
    app.choose_file("Export", app.home / "out.pgn")
    app.hear("Export finished")
    assert '[Title "Pet line"]' in (app.home / "out.pgn").read_text()

    app.keys("ctrl+shift+o")
    app.choose_file("Import Games", app.home / "club.zip")
    app.wait_for_window("Import Finished")
    app.find("note.txt: ")
    assert explore(app, "--player", "ann") == {"f5": 1}


def test_saving_offers_to_replace_only_the_same_study(app):
    def save(button):
        app.keys("ctrl+shift+s")
        app.wait_for_focus("Name")
        assert button in [label.name for label in app.find_all(role="label", within=app.root[1])]
        app.keys("Return")
        app.hear("Saved to the library")
        app.wait_for_window("Outflank")

    app.start()
    open_text(app, "f5d6")
    app.hear("2 moves")
    save("Save")
    app.play("c3")
    save("Replace")
    open_text(app, "f5d6c3d3")
    app.hear("4 moves")
    save("Save")
    app.keys("alt+g")
    app.find("Studies: 2")


def test_plays_with_a_damaged_database(app):
    damaged = app.home / "data/outflank/personal.db"
    damaged.parent.mkdir(parents=True)
    damaged.write_text("not a database")
    app.start("--two-players")
    app.play(WIPE_OUT)
    app.hear("Game over")
    app.keys("alt+g")
    app.find("Games Unavailable", "label")
    app.quit()
    assert damaged.read_text() == "not a database"


driver.main()
