#!/usr/bin/python3
"""The Study page: bringing games in and out, variations, the review and the coach."""

import json

import driver
from files import dismiss_alert, open_text, save_as
from games import WIPE_OUT

# White to move, with four squares left. The tests ask the solver which moves are good.
LATE = "XXXXXXX-XOOOOOX-XOXXOXXOXOXOXOXOXOOXOXXOXOXOOOXO-OOXXXO--OOOOOOX O"


def giveaways(app):
    """What a screen reader could learn about the best move."""
    words = ("Turning point", "exactly", "Value Graph", ", Blunder", ", Mistake", "wins by")
    return [node.name for node in app.find_all() if any(word in node.name for word in words)]


def test_a_commented_variation_outlasts_a_kill_and_is_saved(app):
    app.start("--two-players")
    app.play("f5d6c3")
    app.hear("c3")
    app.keys("ctrl+c")
    app.hear("Moves copied")
    app.keys("ctrl+v")
    app.hear("3 moves")
    assert not any("Paste or open" in text for text in app.heard)
    app.keys("alt+Left")
    app.hear("Move 2")
    app.play("c5")
    app.hear("New variation")
    app.find("Main line: 3, Black, c3", "push button")
    app.keys("ctrl+k")
    app.type("a <b> ] test")
    app.keys("Escape", "ctrl+Delete")
    app.hear("Deleted")
    app.keys("ctrl+z")
    app.hear("a <b> ] test")
    app.kill()

    app.start()
    app.keys("alt+s")
    app.hear("Resumed your last study")
    app.find("3, Black, c5, line 2 of 2", "push button")
    app.keys("ctrl+s")
    save_as(app, app.home / "out.sgf")
    assert r"(;B[ce]C[a <b> \] test])" in (app.home / "out.sgf").read_text()
    app.keys("ctrl+n")
    app.hear("New study")
    app.keys("ctrl+z")
    app.hear("a <b> ] test")
    app.quit()


def test_a_long_paragraph_can_be_divided_but_not_lengthened(app):
    long = "some words " * 2000
    app.start()
    open_text(app, f"(;GM[2];B[fe]C[{long}end])")
    app.hear("1 move")
    app.keys("ctrl+k", "x")
    app.hear("A paragraph can have up to 20,000 characters")
    app.keys("Return", "y")
    box = app.find("Comment", "text").queryText()
    app.wait(lambda: box.getText(0, box.characterCount) == f"{long}end\ny", "a new paragraph")


def test_a_mistake_is_explained_and_tried_again(app):
    (app.home / "late.txt").write_text(LATE)
    solved = app.run("solve", app.home / "late.txt", "--all-moves", "--json", program=driver.CLI)
    scores = json.loads(solved.stdout)["moves"]
    best, worst = max(scores, key=scores.get), min(scores, key=scores.get)
    (app.home / "late.txt").write_text(f"{LATE}; {worst}")
    app.start(app.home / "late.txt")
    app.hear("1 turning point")
    app.keys("F9", "alt+Home")
    app.find("Next Turning Point", "push button")
    boards = app.find_all(role="table")
    app.use_board(within=next(b for b in boards if app.find_all("a1, black", within=b)).parent)
    app.wait(lambda: app.squares("best") == [best], "the values")
    assert giveaways(app)
    app.keys("t")
    app.hear(f"{worst} loses {scores[best] - scores[worst]} discs")
    for shown in best, worst:
        app.keys("shift+w")
        assert app.hear().startswith(f"The board shows what follows {shown}."), app.heard[-1]
        app.find(f"Show what follows {shown}")

    app.keys("ctrl+t")
    app.hear("Find the best move")
    app.keys("v")
    app.hear("Values are hidden")
    assert giveaways(app) == [], giveaways(app)
    assert app.squares("best") == []
    app.play(worst)
    app.hear("Not the best")
    app.keys("Return")
    app.hear("Try another move")
    app.find("Hint", "push button", within=app.find("Show Answer", "push button").parent)
    app.play(best)
    app.hear("Yes")
    app.find("Go back to the game to see the values.", "label")

    app.keys("Escape", "ctrl+shift+r")
    app.wait_for_window("Review")
    total = f"White, Whole game, discs lost {scores[best] - scores[worst]}"
    assert app.find(total).name == total


def test_buttons_fit_a_narrow_window_with_large_text(app):
    def assert_in_sight(name):
        button = app.find(name, "push button").queryComponent()

        def fits():
            box = button.getExtents(driver.pyatspi.WINDOW_COORDS)
            return 0 <= box.x < box.x + box.width <= 360 and box.y + box.height <= 600

        app.wait(fits, f"{name} to be in sight")

    (app.home / "late.txt").write_text(f"{LATE}; h2")
    app.set_text_scale(2)
    app.start(app.home / "late.txt")
    app.resize(360, 600)
    app.hear("1 turning point")
    app.keys("ctrl+t")
    app.play("h2")
    app.hear("Not the best")
    assert_in_sight("Back to the Game")
    app.keys("Escape", "ctrl+shift+t")
    app.wait_for_window("Drill")
    app.keys("alt+w")
    assert_in_sight("Done")
    assert app.size() == (360, 600)


def test_bad_input_changes_nothing_and_part_of_a_game_is_offered(app):
    app.start()
    open_text(app, "no game here")
    app.find("Could Not Open “game.txt”")
    dismiss_alert(app)
    app.find("Your move", "label")

    open_text(app, "f5 d6 c3 a1 d3")
    app.find("Move 4, a1, is not legal")
    dismiss_alert(app)
    app.hear("3 moves")


def test_one_of_several_games_is_chosen(app):
    games = "(;GM[2]SZ[8]PB[Ann];B[fe])(;GM[2]SZ[10])(;GM[2]SZ[8]PB[Ben & Co];B[dc])"
    app.start()
    open_text(app, "(;GM[2]SZ[8];B[fe];W[fd])" * 3000 + games)
    app.wait_for_window("Choose a Game")
    app.find("1 game on another board size was skipped", within=app.root[1])
    app.hear("1 game on another board size was skipped")
    app.keys("Down", "z")
    app.hear("0 games")
    app.keys("BackSpace", "b", "e", "n")
    app.hear("1 game")
    app.keys("Return")
    app.hear("Ben & Co – White")


def test_a_position_is_set_up_and_played(app):
    app.start()
    app.keys("alt+s")
    app.hear("Paste or open")
    app.keys("ctrl+e")
    app.action("study.clear-board")
    app.hear("The board is empty")
    app.keys("a", "1", "x", "ctrl+d")
    app.hear("Neither side has a move")
    app.keys("b", "Return", "Return", "ctrl+d")
    app.hear("The position is set up")
    app.action("study.play-from-here")
    app.wait_for_window("Play the Computer from Here")
    app.keys("alt+p")
    app.hear("You are Black")
    app.play("c1")
    app.hear("Game over")
    app.find("You 0 · Computer 0")


def test_the_game_in_play_is_exported(app):
    app.start("--two-players")
    app.play("f5d6")
    app.hear("d6")
    app.keys("ctrl+s")
    app.choose_file("Save the Game", app.home / "out.txt", closes=False)
    app.hear("A transcript leaves out: the scoring rule.")
    assert not (app.home / "out.txt").exists()
    app.activate(app.find("Save Anyway", "push button"))
    app.hear("Saved “out.txt”")
    app.wait_for_window("Outflank")
    assert (app.home / "out.txt").read_text() == "f5d6\n"
    app.menu("xus")
    save_as(app, app.home / "out.svg", "Export a Diagram")
    assert "<svg" in (app.home / "out.svg").read_text()
    for keys, name, title, start in (
        ("xg", "out.ggf", "Save the Game", b"(;GM[Othello]"),
        ("xn", "out.pgn", "Save the Game", b"[Event "),
        ("xdp", "out.png", "Export a Diagram", b"\x89PNG"),
        ("xdf", "out.pdf", "Export a Diagram", b"%PDF"),
    ):
        app.menu(keys)
        save_as(app, app.home / name, title)
        assert (app.home / name).read_bytes().startswith(start), name
    app.play("c3")
    app.hear("played c3")


def test_turning_the_board_changes_neither_redo_nor_what_is_copied(app):
    app.start()
    app.keys("alt+s")
    app.hear("Paste or open")
    app.play("f5d6c3")
    app.keys("ctrl+z", "ctrl+bracketright", "ctrl+bracketleft", "ctrl+shift+z", "l")
    app.hear("c3")
    app.keys("alt+Left")
    app.hear("Move 2")
    app.keys("ctrl+c")
    app.hear("Moves copied")
    app.keys("ctrl+v")
    app.hear("2 moves")
    app.keys("ctrl+s")
    save_as(app, app.home / "out.txt")
    assert (app.home / "out.txt").read_text() == "f5d6\n"


def test_a_finished_game_offers_its_review(app):
    app.start("--two-players")
    app.play(WIPE_OUT)
    app.hear("Game over")
    review = app.find("Review", "push button")
    app.wait(lambda: "best moment" in review.name, "the words that push the button down")
    app.click(review)
    app.hear("Black won by 13")
    app.hear("The review found")
    graph = app.find("Value Graph")
    box = graph.queryComponent().getExtents(driver.pyatspi.WINDOW_COORDS)
    app.point_at(graph)
    driver.run("xdotool", "mousedown", 1)
    assert app.hear("Move ").startswith(("Move 4.", "Move 5."))
    driver.run("xdotool", "mousemove_relative", "--", -box.width // 2, 0, "mouseup", 1)
    app.hear("Start of the game")


driver.main()
