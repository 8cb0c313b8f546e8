#!/usr/bin/python3
"""Entering a game from a score sheet, repairing it, and correcting a move in Study."""

import driver
from files import open_text
from games import WIPE_OUT


def open_sheet(app):
    app.action("study.score-sheet")
    window = app.wait_for_window("Score Sheet")
    app.wait_for_focus("a1")
    return window


def number_on(app, square):
    text = app.find(square, "text", app.root[1]).queryText()
    return text.getText(0, text.characterCount)


def test_a_sheet_typed_row_by_row_is_repaired_when_asked(app):
    app.start()
    app.keys("alt+s")
    open_sheet(app)
    app.type("e33f42c59f58 3d66 1 4e77 ")  # the 3 on g5 should be 5
    app.hear("Move 3 is on more than one square: e3, g5.")
    app.find("g5, fault")
    app.keys("alt+f")
    app.hear("legal game")
    app.wait_for_focus("Move 5 is g5.")
    assert number_on(app, "g5") == "3"
    app.keys("Return")
    app.hear("9 legal moves. Ends 64–0.")
    assert number_on(app, "g5") == "5"
    app.keys("ctrl+z")
    app.hear("Move 3 is on more than one square")
    app.keys("alt+f")
    app.wait_for_focus("Move 5 is g5.")
    app.keys("Return")
    app.hear("9 legal moves")
    app.wait_for_focus("Open in Study")
    app.keys("Return")
    app.hear("9 moves")


def test_enter_numbers_the_moves_and_a_kill_loses_none(app):
    app.start()
    app.resize(360, 600)
    app.keys("alt+s")
    window = open_sheet(app)
    assert app.size(window) <= (360, 600)
    app.play("f5d6c3")
    app.hear("3 legal moves.")
    app.keys("Tab")
    app.wait_for_focus("Black’s Name")
    app.type("Ann\t34")
    app.wait(lambda: number_on(app, "Black’s Discs") == "34", "the discs")
    app.kill()
    app.start()
    app.keys("alt+s")
    open_sheet(app)
    app.activate(app.find("Clear the Sheet", "push button"))
    app.hear("The sheet was cleared. Undo")
    assert number_on(app, "Black’s Name") == ""
    app.keys("ctrl+z")
    app.hear("3 legal moves.")
    app.keys("Escape")
    app.wait_for_window("Outflank")
    open_sheet(app)
    assert number_on(app, "c3") == "3"
    assert number_on(app, "Black’s Discs") == "34"
    app.keys("alt+o")
    assert "Ann" in app.hear("3 moves")


def test_its_focus_is_told_once_it_has_the_keys(app):
    app.start()
    app.keys("alt+s")
    app.hear("Paste or open")
    told = []

    def note(event):
        if event.detail1:
            told.append(event.source.name)

    events = "object:state-changed:focused", "object:state-changed:active"
    driver.pyatspi.Registry.registerEventListener(note, *events)
    try:
        open_sheet(app)
        app.hear("Type each move")
        app.wait(lambda: told[-2:] == ["Score Sheet", "a1"], "the focus, after the window")
    finally:
        driver.pyatspi.Registry.deregisterEventListener(note, *events)


def test_a_faulty_file_offers_repair(app):
    app.start()
    open_text(app, WIPE_OUT.replace("g5", "a5"))
    app.activate(app.find("Repair", "push button"))
    app.wait_for_window("Score Sheet")
    app.wait_for_focus("Move 5 is g5, not a5.")
    app.find("g5, changed by this repair")
    app.keys("alt+u")
    app.hear("9 legal moves")
    app.keys("Escape")
    app.wait_for_window("Discard the Changes?")
    app.keys("Escape")
    app.wait_for_window("Score Sheet")
    app.action("window.close")  # the main window
    app.wait_for_window("Quit Without Saving?")
    app.keys("Escape")
    app.wait_for_window("Score Sheet")
    app.keys("alt+o")
    app.hear("9 moves")


def test_one_of_several_games_is_repaired_with_its_comments(app):
    app.start()
    faulty = WIPE_OUT.replace("g5", "a5")
    open_text(app, f'[Black "Ann"]\n1. a1 *\n[Black "Ben"]\n{faulty} {{Wiped out}} *', "club.pgn")
    app.wait_for_window("Choose a Game")
    app.type("repair: ben")
    app.hear("1 game")
    app.keys("Return")
    app.wait_for_window("Score Sheet")
    app.wait_for_focus("Move 5 is g5, not a5.")
    app.keys("alt+u")
    app.hear("9 legal moves")
    app.keys("alt+o")
    app.hear("9 moves")
    app.wait_for_window("Outflank")
    assert app.find("Comment", "text").queryText().getText(0, 9) == "Wiped out"


def test_tab_keeps_the_chosen_repair(app):
    app.start()
    app.keys("alt+s")
    open_sheet(app)
    app.play("f5d6c3d3a1")
    app.keys("alt+f")
    app.wait_for_focus("Move ")
    names = [row.name for row in app.find("Repairs") if row.name.startswith("Move 5 is")]
    rows = [row.name for row in app.find("Repairs")]
    chosen = names[1]
    assert chosen != rows[-1]
    app.keys(*["Down"] * rows.index(chosen))
    app.wait_for_focus(chosen)
    for key, name in ("Tab", "Use This"), ("shift+Tab", chosen), ("Tab", "Use This"):
        app.keys(key)
        app.wait_for_focus(name)
    app.keys("Return")
    app.hear("5 legal moves")
    assert number_on(app, chosen.split()[3][:2]) == "5"


def test_a_replaced_move_keeps_the_rest(app):
    app.start()
    open_text(app, "f5d6c5f4")
    app.hear("4 moves")
    app.hear("The review found")
    app.action("study.go-back")
    app.hear("Move 3.")
    app.action("study.replace-move")
    app.wait_for_window("Replace Move 3")
    app.keys("alt+r")
    app.hear("Move 3 is now c3. Everything after it was kept.")
    app.wait_for_window("Outflank")
    app.keys("ctrl+z")
    app.hear("Undone. Move 3. Black played c5")


driver.main()
