#!/usr/bin/python3
"""The coach in the window: the story, "Why not here?" and the causes in Progress."""

import contextlib
import sqlite3

import driver
from files import open_text
from games import WIPE_OUT

LESSON = "Losing every disc: Move 8: f5 lets Black capture every disc."


def numbers(app):
    words = ("Turning point ", "Value Graph", ", Blunder", "discs lost")
    return [node.name for node in app.find_all() if any(word in node.name for word in words)]


def lose_to_a_lower_level(app):
    """The levels vary their play, so two people play the game, and it is then put down to Easy."""
    app.start("--two-players")
    app.play(WIPE_OUT)
    app.hear("Game over")
    app.quit()
    with contextlib.closing(sqlite3.connect(app.home / "data/outflank/personal.db")) as db, db:
        db.execute("UPDATE records SET kind = 'level', level = 'easy', you = 1, counts = 1")
    app.start()
    app.keys("alt+g")


def test_a_game_against_a_lower_level_is_told_as_a_story(app):
    lose_to_a_lower_level(app)
    app.click(app.find("Easy"))
    app.hear("to learn from")
    assert numbers(app) == []
    app.click(app.find(LESSON, "push button"))
    assert "loses" not in app.hear("f5 lets Black capture every disc.")
    app.click(app.find("Try Move 8 Again", "push button"))
    app.hear("You played f5 here")
    app.keys("Escape")

    app.click(app.find("Details", "check box"))
    app.find("Value Graph")
    app.find("Turning point 8, White, f5: Blunder")
    assert not app.find_all(LESSON, "push button")
    app.quit()
    app.start()
    app.keys("alt+s")
    app.find("Value Graph")


def test_progress_leads_from_a_cause_to_its_practice(app):
    lose_to_a_lower_level(app)
    app.click(app.find("Progress"))
    app.find("Losing every disc: 1 time.")
    app.click(app.find("Practice: Losing every disc", "push button"))
    app.hear("Mobility")


def test_why_not_here(app):
    app.start()
    app.keys("alt+s", "t")
    app.hear("There are no moves to review.")
    app.keys("alt+Left")
    app.hear("Step back: not available now.")
    app.play("f5")
    app.keys("t")
    app.hear("no full review yet")
    app.keys("ctrl+r")
    app.hear("no turning points")
    app.keys("t")
    app.hear("no turning points")
    open_text(app, WIPE_OUT[:-4])
    app.hear("The review found")
    app.keys("a", "1", "y")
    app.hear("a1")
    app.keys("f", "5", "y")
    app.hear("f5 lets Black capture every disc.")
    app.wait(lambda: app.find_all("c5, black"), "the line to be played out")
    app.find("After f5 c5", "label")
    app.find("f5 lets Black capture every disc.", "label")
    app.keys("comma")
    app.hear("played f5")
    app.find("f5 lets Black capture every disc.", "label")
    app.keys("Escape")
    app.hear("Move 7")

    app.needs_x11("a secondary click")
    app.use_board(within=app.find_all(role="table")[-1].parent)  # Play’s is not where Study’s is
    app.point_at(app.cell("f5"))
    driver.run("xdotool", "click", 3)
    app.activate(app.find("Why Not Here?"))
    app.hear("f5 lets Black capture every disc.")


driver.main()
