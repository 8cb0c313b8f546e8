#!/usr/bin/python3
"""The analysis pane."""

import contextlib
import json
import sqlite3
import time

import driver
from games import WIPE_OUT


def ranked_moves(app):
    rows = app.find_all(role="list item", within=app.find("Ranked Moves"))
    return sorted(row.name.partition(",")[0] for row in rows)


def wait_until_idle(app):
    def idle():
        before = app.cpu_ticks()
        time.sleep(0.5)
        return app.cpu_ticks() == before

    app.wait(idle, "the program to stop using the processor")


def test_values_follow_a_held_key(app):
    app.start("--two-players")
    app.activate(app.find("Show Moves", "push button"))
    app.activate(app.find("Analysis", "check box"))
    app.activate(app.find("Details", "check box"))
    app.play("f5d6c3d3c4f4f6f3e6e7")
    app.hear("White played e7")
    app.keys(*["alt+Left"] * 12, *["alt+Right"] * 3)
    app.hear("Start of the game")
    app.hear("Move 3.")
    legal = sorted(app.squares("legal"))
    app.wait(lambda: ranked_moves(app) == legal, f"values for {legal}")
    app.find(f"Moves open, White: {len(legal)}")
    app.find("Discs beside an empty square", "label")

    app.click(app.find(legal[0], "list item"))
    app.hear(f"White played {legal[0]}")


def test_the_focused_line_is_shown_and_moves_are_spoken_off_the_board(app):
    app.set_settings(play_analysis="true")
    app.start()
    app.wait(lambda: ranked_moves(app) == ["c4", "d3", "e6", "f5"], "the first values")
    app.keys("Tab", "Tab")  # past the tally
    app.wait_for_focus("Analysis")
    app.keys("Tab")
    app.wait(lambda: len(app.squares("Black plays move 1 of the line")) == 1, "the line")
    app.keys("Return")
    app.hear("Easy played")
    assert app.focus.getRoleName() == "list item"


def test_hidden_or_finished_analysis_rests(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.set_settings(play_analysis="true")
    app.start("--two-players")
    app.wait(lambda: ranked_moves(app) == ["c4", "d3", "e6", "f5"], "the first values")
    driver.run("xdotool", "windowminimize", app.window)
    wait_until_idle(app)

    driver.run("xdotool", "windowactivate", app.window)
    app.wait_for_window("Outflank")
    app.keys("F9")
    app.hear("Analysis off")
    wait_until_idle(app)

    app.keys("F9")
    app.play(WIPE_OUT)
    app.find("Black wins by 13")
    wait_until_idle(app)


def test_values_are_kept_but_not_for_the_command_line(app):
    line = app.home / "line.txt"
    line.write_text("f5f6f7g7")

    def analyze():
        options = ("--depth", "4", "--threads", "1", "--json")
        output = app.run("analyze", line, *options, program=driver.CLI).stdout
        return json.loads(output)["moves"]

    def depth(start):
        return max((int(node.name.split()[1]) for node in app.find_all(start, "label")), default=0)

    before = analyze()
    app.set_settings(play_analysis="true")
    app.start("--two-players")
    app.play(line.read_text())
    app.hear("White played g7")
    app.wait(lambda: depth("Depth: ") >= 18, "values that are worth keeping")
    app.quit()
    assert before and analyze() == before

    # As if it had taken a minute, or the new search would catch up before it could be seen.
    with contextlib.closing(sqlite3.connect(app.home / "data/outflank/book.db")) as book, book:
        book.execute("UPDATE kept_values SET milliseconds = 60000")
    app.start()
    app.wait(lambda: depth("Kept: ") >= 18, "the kept values")
    app.find("Go Deeper", "push button")


def test_quits_while_searching(app):
    app.set_settings(play_analysis="true")
    app.start("--level", "master", "--color", "white")
    app.quit()


driver.main()
