#!/usr/bin/python3
"""The course, puzzles and one's own mistakes, by keyboard alone."""

import json
import re
import subprocess
from pathlib import Path

import driver


def open_row(app, name, *further):
    """From another page, and on through the lists."""
    app.keys("alt+t")
    for step in (name, *further):
        choose(app, step)


def choose(app, name):
    row = app.find(name, "list item")
    for _ in range(30):
        app.wait(lambda: app.focus is not None and app.focus.getRoleName() != "table cell", "the list")
        focus = app.focus
        if focus == row:
            break
        app.keys("Down")
        app.wait(lambda: app.focus != focus, "the next row")
    app.keys("Return")


def use_focused_board(app):
    app.wait(lambda: app.focus.getRoleName() == "table cell", "the board")
    table = app.focus
    while table.getRoleName() != "table":
        table = table.parent
    app.use_board(table.parent)


def solve(app, side):
    """The score of each move on the board, best first."""
    marks = {"black": "X", "white": "O", "empty": "-"}
    cells = "".join(marks[app.cell(square).name[4:9]] for square in driver.SQUARES)
    command = [driver.CLI, "solve", "-", "--all-moves", "--json", "--scoring", "discs"]
    output = subprocess.check_output(command, input=f"{cells} {side}", text=True)
    return json.loads(output)["moves"]


def assert_nothing_leaks(app):
    assert app.squares("hint") == app.squares("line") == app.squares("best") == []
    app.keys("F9", "v")
    app.hear("Values are hidden")


def test_lesson(app):
    app.start()
    open_row(app, "All Lessons", "The Rules", "Trap and Flip: lesson 3")
    app.hear("Flip three discs with one move.")
    use_focused_board(app)
    assert_nothing_leaks(app)
    app.play("b3")
    app.hear("Not quite. b3 flips 2 discs.")
    app.keys("Return", "ctrl+h")
    app.hear("Find three white discs")
    app.keys("ctrl+h")
    app.hear("Play c2.")
    assert app.squares("hint") == ["c2"]
    app.play("c2")
    app.hear("c2 flips 3 discs.")
    app.wait_for_focus("Next Lesson")
    app.keys("Return")
    app.hear("The Rules · 4 of 12")
    app.keys("Escape")
    app.wait_for_focus("Trap and Flip: lesson 3, finished")
    app.keys("Escape")
    app.wait_for_focus("The Rules: 1 of 12")
    app.keys("Escape")
    app.wait_for_focus("All Lessons: 1 of 120")
    app.quit()

    app.start()
    app.keys("alt+t")
    app.wait_for_focus("Next Lesson: The Rules · Every Line Flips")


def test_idea(app):
    app.start()
    app.keys("alt+t")
    app.wait_for_focus("Start the Course")
    app.keys("Return")
    app.hear("Every move makes a sandwich.")
    app.wait_for_focus("Continue")
    app.keys("Return")
    app.hear("You play d3.")
    app.keys("alt+Left")
    app.hear("Watch the white disc on d4.")
    app.keys("Return", "Return", "Return")
    app.hear("Whoever has more discs")
    app.wait_for_focus("Next Lesson")
    app.keys("Return")
    app.hear("Make the first move of the game.")
    app.keys("Escape")
    app.wait_for_focus("Next Lesson: The Rules · Black Begins")


def test_unit_game(app):
    app.start()
    open_row(app, "All Lessons", "The Rules", "Try It in a Game")
    app.hear("Play a game against Beginner.")
    app.wait_for_focus("Start Game")
    app.keys("Return")
    app.hear("New game. You are Black.")
    app.hear("Your goal: Before each move, guess which discs will flip.")
    use_focused_board(app)
    app.play("f5")
    app.hear("Beginner played")


def test_themed_puzzle(app):
    app.set_settings(**{"puzzle-level": "'medium'"})
    app.start()
    open_row(app, "Puzzles by Theme", "Parity")
    assert "Find the best move." in app.hear("Parity · Medium")
    use_focused_board(app)
    assert_nothing_leaks(app)
    app.play(next(iter(solve(app, "X"))))
    app.hear("Correct!")
    app.wait_for_focus("Next Puzzle")
    app.keys("Return")
    app.hear("Find the best move.")
    app.play(list(solve(app, "X"))[-1])
    app.hear("discs better.")
    app.keys("Escape")
    app.wait_for_focus("Parity: Get the last move in each region · 1 solved")


def test_counting(app):
    app.start()
    open_row(app, "All Lessons", "Counting", "What Is the Final Score?: lesson 3")
    app.hear("How many discs will you have after")
    app.wait_for_focus("Your discs at the end")
    app.type("64")
    app.keys("Return")
    app.hear("It is not 64.")
    app.keys("ctrl+h", "ctrl+h")
    app.hear("After ")
    app.keys("ctrl+h")
    count = re.search(r"you have (\d+)", app.hear("After "))[1]
    app.type(count)
    app.keys("Return")
    app.hear(f"The game ends {count} to {64 - int(count)}.")
    app.wait_for_focus("Next Lesson")
    app.keys("alt+Right")
    app.hear("You played")


def play_first_puzzle(app, slip):
    open_row(app, "Endgame Puzzles")
    side = "X" if "Play Black" in app.hear("Puzzle 1") else "O"
    use_focused_board(app)
    assert_nothing_leaks(app)
    right, wrong = solve(app, side)
    if slip:
        app.play(wrong)
        assert re.match(f"{wrong} (loses|only draws)", app.hear(wrong))
        app.keys("Return")
    app.play(right)
    while "Game over" not in (heard := app.hear()):
        if heard.endswith("Your move."):
            app.play(wrong)
        elif heard.endswith("You have no move."):
            app.keys("Return")
    assert "You win" in heard
    app.wait_for_focus("Next Puzzle")
    app.keys("Return")
    app.hear("Puzzle 2")
    app.keys("Escape")


def test_puzzle(app):
    app.start()
    play_first_puzzle(app, slip=True)
    app.wait_for_focus("Endgame Puzzles: Level 1 of 13 · 0 solved")


def test_works_without_a_database(app):
    Path(app.env["XDG_DATA_HOME"]).mkdir(exist_ok=True)
    Path(app.env["XDG_DATA_HOME"], "outflank").write_text("a file in place of the folder")
    app.start()
    play_first_puzzle(app, slip=False)
    app.wait_for_focus("Endgame Puzzles: Level 1 of 13 · 1 solved")
    assert any("are not saved" in label.name for label in app.find_all(role="label"))


def test_own_mistake_comes_back(app):
    app.start("--level", "hard", "--color", "black")
    replies = []
    for _ in range(6):
        app.play(app.wait(lambda: app.squares("legal") or None, "a turn")[0])
        replies.append(re.search(r"Hard played .*?\.", app.hear("Hard played"))[0])
    app.keys("ctrl+r")
    app.hear("The review found")
    app.quit()

    app.start()
    open_row(app, "Your Mistakes: ")
    played = re.search(r"You played (\w\d) here", app.hear("Find the best move"))[1]
    use_focused_board(app)
    assert_nothing_leaks(app)
    app.keys("l")
    assert app.hear("White played") in [text.replace("Hard", "White") for text in replies]
    app.play(played)
    app.hear("Not the best.")
    app.keys("ctrl+h", "ctrl+h")
    app.play(app.hear("Play ")[5:7])
    app.hear("is the best move")
    while app.focus.getRoleName() != "page tab":
        before = app.focus
        app.keys("shift+Tab")
        app.wait(lambda: app.focus != before, "the focus to move")
    app.keys("Escape")
    app.wait_for_focus("Your Mistakes: ")


def test_fits_a_phone_with_large_text(app):
    app.set_text_scale(2)
    app.start()
    open_row(app, "All Lessons", "Corners: ", "Take Corners: lesson 2")
    app.hear("2 of 12")
    app.resize(360, 600)
    app.play("a5")
    app.hear("a5 is not a corner")
    app.keys("Return")
    app.hear("taken back")
    app.keys("Escape")
    app.wait_for_focus("Take Corners")
    assert app.size() == (360, 600)


driver.main()
