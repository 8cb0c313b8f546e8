#!/usr/bin/python3
"""Two people at one computer: their match, handicap and clocks."""

import re
import time

import driver


def pick(app, mnemonic, landmark, steps):
    """Moves a drop-down list's choice down."""
    app.pop_up(mnemonic)
    app.find(landmark, "list item", within=app.root[1])
    app.keys(*["Down"] * steps, "Return")
    app.wait(lambda: "list item" not in driver.role_of(app.focus), "the list to close")


def resign(app, name):
    app.keys("ctrl+g")
    app.wait(lambda: len(app.root) > 1, "the question")
    app.activate(app.find(name, "push button", within=app.root[1]))
    said = app.hear("resigned")
    app.wait_for_window("Outflank")
    return said


def test_a_match_with_a_handicap_and_two_clocks(app):
    app.start()
    app.action("play.choose-match")
    app.wait_for_window("New Game")
    app.wait_for_focus("Black")
    app.keys(*"Ann", "Tab", *"Bob", "Tab")
    app.wait_for_focus("Match")
    app.keys("Return")  # opens the list, and starts no game
    app.find("Best of 3", "list item", within=app.root[1])
    app.keys("Down", "Down", "Return")
    app.wait_for_focus("Match")
    pick(app, "alt+h", "2 Corners", 2)
    pick(app, "alt+g", "Bob", 1)
    app.keys("alt+c")
    app.find("Minutes for Bob", within=app.root[1])
    app.keys("Tab", "Tab", *"20", "Tab", *"45", "colon", *"30", "Tab", "5", "Tab")
    app.activate(app.find("Start", "push button", within=app.root[1]))
    app.hear("Bob starts with 2 corners")
    app.wait_for_window("Outflank")
    app.keys("k")
    app.hear("Ann has 20:00 left. Bob has 45:30 left.")

    app.play("f5")
    app.keys("ctrl+p")
    app.hear("Paused")
    app.keys("alt+Left", "m")
    assert app.hear().startswith("Paused")
    app.wait_for_cell("d4", "hidden")
    app.resize(360, 600)
    app.keys("Return")
    app.wait_for_cell("d4", "white")
    assert resign(app, "Bob").endswith("Ann leads the match, 1–0.")
    app.action("play.rematch")
    app.wait_for_cell("a1", "black")
    app.find("Tally: Game 2 of 3 · Bob 0 · Ann 1")
    app.play("f5")
    assert resign(app, "Bob").endswith("Ann wins the match, 2–0.")

    assert app.run("--level", "easy").returncode == 0
    app.hear("You are Black")
    app.wait_for_cell("h8", "empty")


def test_enter_resigns_for_nobody_and_a_resignation_is_named(app):
    app.set_settings(black_name="'Grandma Josephine'", white_name="'Maximilian'")
    app.start("--two-players")
    app.resize(360, 600)
    app.play("f5")
    app.keys("ctrl+g")
    app.wait_for_window("Who Resigns?")
    app.wait_for_focus("Cancel")
    app.keys("Return")
    app.wait_for_window("Outflank")
    assert "Grandma Josephine resigned" in resign(app, "Grandma Josephine")
    app.find("Grandma Josephine resigned", "label", within=app.find("Result", "panel"))
    app.keys("alt+g")
    app.find("Black resigned", "label")


def test_the_clock_waits_behind_a_dialog(app):
    def clocks():
        labels = app.find_all(role="label", within=app.frame)
        return [label.name for label in labels if re.fullmatch(r"\d+:\d\d", label.name)]

    app.start("--two-players")
    app.click(app.find("Tally:"))
    app.activate(app.find("Clock…"))
    app.wait_for_window("New Game")
    minutes = app.find("Minutes for Black", "spin button")
    app.wait(lambda: driver.has_state(minutes, driver.pyatspi.STATE_FOCUSED), "focus on the minutes")
    app.keys(*"90", "Return")
    app.wait_for_window("Outflank")
    app.find("90:00", "label")
    app.play("f5")
    app.keys("ctrl+g")
    app.wait_for_window("Who Resigns?")
    held = clocks()
    time.sleep(1.5)
    assert clocks() == held
    app.keys("Escape")
    app.wait(lambda: clocks() != held, "the clock to run again")


def test_an_unfinished_game_is_continued(app):
    app.set_settings(black_name="'Ann'", white_name="'Bob'", clock_minutes="90")
    app.start("--two-players")
    app.play("f5d6")
    app.hear("Bob played d6")
    assert app.run("--level", "easy").returncode == 0
    app.hear("You are Black")
    app.quit()

    app.start()
    app.keys("alt+g")
    app.activate(app.find("Continue", "push button"))
    app.hear("Game continued. Ann to move.")
    app.wait_for_cell("d6", "white")
    app.find("89:", "label")


driver.main()
