#!/usr/bin/python3
"""Marks, results and rules in Study, and what becomes of them when a game is saved."""

import driver
from files import save_as
from games import WIPE_OUT


def start_with(app, text, heard):
    path = app.home / "game"
    path.write_text(text)
    app.start(path)
    app.hear(heard)


def use_board_of_study(app):
    boards = app.find_all(role="table")
    app.use_board(within=next(b for b in boards if app.find_all("f5, black", within=b)).parent)


def saved_text(app):
    app.keys("ctrl+s")
    save_as(app, app.home / "out.sgf")
    text = (app.home / "out.sgf").read_text().replace("\n", "")
    (app.home / "out.sgf").unlink()
    return text


def choose_from_square(app, open_menu, mnemonic):
    app.focus = None
    open_menu()
    app.wait(lambda: bool(app.focus and "menu item" in driver.role_of(app.focus)), "the menu")
    app.keys(mnemonic)


def wait_for_name(app, square, name):
    app.wait(lambda: app.cell(square).name == name, name)


def test_marks_are_shown_placed_undone_and_saved(app):
    start_with(app, "(;GM[2];B[fe]IT[]ZZ[mine];W[df]BL[290]TR[dd]LB[aa:A])", "2 moves")
    app.find("1, Black, f5, annotated as interesting", "push button")
    use_board_of_study(app)
    wait_for_name(app, "d4", "d4, white, triangle mark")
    wait_for_name(app, "a1", "a1, empty, label A")

    app.keys("h", "8")
    choose_from_square(app, lambda: app.pop_up("Menu"), "c")
    app.hear("h8 is marked with a circle")
    choose_from_square(app, lambda: app.pop_up("ctrl+shift+k"), "l")
    app.wait_for_focus("Label")
    app.keys("Return")
    wait_for_name(app, "h8", "h8, empty, circle mark, label B")
    app.wait_for_window("Outflank")

    app.keys("d", "4")
    choose_from_square(app, lambda: app.pop_up("Menu"), "r")
    wait_for_name(app, "d4", "d4, white")
    app.keys("ctrl+z")
    wait_for_name(app, "d4", "d4, white, triangle mark")
    app.keys("alt+Left")
    wait_for_name(app, "a1", "a1, empty")
    assert ";B[fe]IT[]ZZ[mine];W[df]BL[290]TR[dd]CR[hh]LB[aa:A][hh:B])" in saved_text(app)


def test_the_pointer_marks_a_square_without_playing_there(app):
    app.needs_x11("it moves the pointer")
    start_with(app, "f5", "1 move")
    use_board_of_study(app)

    def export(name):
        app.menu("xds")
        save_as(app, app.home / name, "Export a Diagram")
        return (app.home / name).read_text().count("<path")

    plain = export("plain.svg")
    app.point_at(app.cell("d6"))
    choose_from_square(app, lambda: driver.run("xdotool", "click", 3), "s")
    wait_for_name(app, "d6", "d6, empty, legal, flips 1, square mark")
    assert export("marked.svg") == plain + 1


def test_saving_says_what_would_be_left_out(app):
    start_with(app, "(;GM[2];B[fe]TR[dd](;W[df])(;W[ff]))", "2 moves")
    path = app.home / "out.ggf"
    app.keys("ctrl+s")
    app.choose_file("Save the Game", path, closes=False)
    app.find("GGF leaves out: variations, marks on the board.", "label")
    app.activate(app.find("Save as SGF", "push button"))
    save_as(app, path.with_suffix(".sgf"))
    assert not path.exists()
    assert "TR[dd]" in path.with_suffix(".sgf").read_text()


def wait_for_choice(app, text):
    app.wait(lambda: driver.choice_of(app.focus).startswith(text), f"focus on a list at {text}")


def choose(app, *keys):
    """From the drop-down list that has the focus."""
    driver.run("xdotool", "mousemove", 0, 0)  # a list selects the item under the pointer
    app.pop_up("Return")
    app.wait(lambda: driver.role_of(app.focus) == "list item", "the list")
    app.keys(*keys, "Return")
    app.wait(lambda: driver.role_of(app.focus) != "list item", "the choice")


def test_the_result_is_edited(app):
    start_with(app, "f5d6", "2 moves")
    app.keys("ctrl+i")
    app.wait_for_focus("Black")
    app.keys("Tab", "Tab", "Tab", "Tab")
    wait_for_choice(app, "Not known")
    choose(app, "Down", "Down")
    app.find("White won · 2 moves", "label")
    app.keys("Tab")
    app.wait_for_focus("Margin in Discs")
    app.type("12\t")
    app.find("White won by 12 · 2 moves", "label")
    app.keys("Escape")
    app.wait_for_window("Outflank")
    assert "RE[W+12]" in saved_text(app)
    app.keys("ctrl+z")
    app.hear("Undone")
    assert "RE[" not in saved_text(app)


def test_the_rule_is_shown_and_changed(app):
    start_with(app, f'[Result "13-0"]\n{WIPE_OUT}', "Black won by 13")
    app.find("Black, 13 black discs")
    app.activate(app.find("Empty squares count for nobody", "push button"))
    wait_for_choice(app, "Count for nobody")
    choose(app, "Down")
    app.keys("Escape")
    app.find("Empty squares go to the winner", "push button")
    app.find("Black, 64 black discs")
    app.find("Black wins by 64", "label")


def test_given_moves_are_not_judged(app):
    """White gives up the corner and loses by 16, where a1 would win by 8."""
    fen = "3pP3/pppPPP1P/pppPPPPP/ppppPPPP/pPpppPPP/PPPPPPPP/p1P1ppp1/2ppppp1 w"
    start_with(app, f'[FEN "{fen}"][Given "1"] a8', "The review found no turning points")
    app.find("1, White, a8", "push button")
    assert not app.find_all("Blunder")
    assert not app.find_all("Why", "push button")

    app.activate(app.find("Empty squares go to the winner · 1 given move", "push button"))
    wait_for_choice(app, "Go to the winner")
    app.keys("Tab")
    app.wait_for_focus("First Moves That Were Given")
    app.keys("Down", "Escape")
    app.find("1, White, a8, Blunder", "push button")
    app.find("Why", "push button")
    app.wait_for_window("Outflank")
    app.keys("ctrl+z")
    app.hear("It was given, not chosen")
    app.wait(lambda: not app.find_all("Blunder"), "the label to go")


driver.main()
