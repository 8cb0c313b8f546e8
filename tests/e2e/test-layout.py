#!/usr/bin/python3
"""What is where: the first screen, Study's columns, the menus and the toasts."""

import time

import driver
from driver import pyatspi
from games import WIPE_OUT


def box_of(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def overlap(one, other):
    a, b = box_of(one), box_of(other)
    return (
        max(a.x, b.x) < min(a.x + a.width, b.x + b.width)
        and max(a.y, b.y) < min(a.y + a.height, b.y + b.height)
    )


def open_game(app, text):
    (app.home / "game.txt").write_text(text)
    app.start(app.home / "game.txt")


def test_the_pane_invites_until_the_first_move(app):
    app.start()
    app.find("Today’s Opening", "push button")
    assert not app.find_all("Moves", "panel") and not app.find_all("Analysis", "check box")
    app.click(app.find("Two Players", "push button"))
    app.find("Play the Computer", "push button")
    app.find("Who Is Playing?", "push button")
    app.play("f5")
    app.find("1, Black, f5", "push button")
    assert not app.find_all("New to Reversi?")
    app.keys("ctrl+n")
    app.activate(app.find("New to Reversi?", "push button"))
    app.hear("The Rules")


def test_a_narrow_window_still_offers_the_first_lesson(app):
    app.start()
    app.resize(360, 600)
    app.activate(app.find("Learn", "push button"))
    app.hear("The Rules")


def test_the_question_keys_are_mentioned_until_one_is_used(app):
    app.start("--two-players")
    app.hear("Press S for the score")
    app.keys("ctrl+n", "s")
    app.hear("Black 2, White 2")
    assert sum("Press S" in text for text in app.heard) == 1
    app.quit()
    app.start()
    assert "Press S" not in app.hear("Black to move")


def test_study_shows_one_tool_beside_the_moves(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    open_game(app, WIPE_OUT)
    app.hear("The review found")
    tabs = app.find("Openings", "radio button").parent.parent
    column = tabs.parent
    moves = app.find("Moves", "panel", within=column.parent.parent)

    def tools():
        names = ("Value Graph", "Ranked Moves", "Drill")
        return [name for name in names if app.find_all(name, within=column)]

    app.wait(lambda: box_of(moves).x + box_of(moves).width <= box_of(tabs).x, "two columns")
    assert tools() == ["Value Graph"]
    for key, tool in ("F9", "Ranked Moves"), ("F8", "Drill"), ("F8", "Value Graph"):
        app.keys(key)
        app.wait(lambda: tools() == [tool], tool)
        assert box_of(moves).width > 0
    app.resize(800, 600)
    app.wait(lambda: box_of(moves).y > box_of(tabs).y + box_of(tabs).height, "one column")


def test_a_folded_pane_leaves_the_progress_of_a_review_in_sight(app):
    app.set_settings(window_width="360", window_height="600")
    app.needs_x11("on Wayland the tests keep the window maximized")
    open_game(app, "f5d6c3d3c4f4f6f3e6e7d7g6g5c5")
    app.wait(
        lambda: any(
            0 <= box_of(bar).x - box_of(app.frame).x < 100 and box_of(bar).y > 300
            for bar in app.find_all("Reviewing", "progress bar")
        ),
        "a bar below the board",
    )


def test_a_comment_is_there_after_a_restart(app):
    open_game(app, "(;GM[2]SZ[8];B[fe]C[Mind the diagonal])")
    app.hear("The review found")
    app.quit()
    app.start()
    app.keys("alt+s")
    field = app.find("Comment", "text")
    assert field.queryText().getText(0, -1) == "Mind the diagonal"
    app.wait(lambda: box_of(field).height > 30, "room for the comment")


def test_undo_in_a_review_does_not_look_like_a_loss(app):
    open_game(app, "(;GM[2]SZ[8]PB[Ann]PW[Ben];B[fe])")
    app.hear("The review found")
    app.keys("ctrl+z", "l")
    app.hear("Ann played f5")
    (app.home / "other.sgf").write_text("(;GM[2]SZ[8]PB[Cy]PW[Di];B[dc])")
    app.run(app.home / "other.sgf")
    app.hear("Cy – Di")
    app.keys("ctrl+z")
    assert "Ann played f5" in app.hear("Redo returns to “Cy – Di”")


def test_no_main_menu_has_more_than_eight_items(app):
    app.start()
    for key in "alt+p", "alt+s", "alt+t", "alt+g":
        app.keys(key)
        app.menu(["Down"])
        items = app.find("About Outflank").parent.parent.parent
        found = [n.name for n in app.find_all(within=items) if "menu item" in driver.role_of(n)]
        assert "Preferences" in found and len(found) <= 8, found
        app.keys("Escape")
        app.wait(lambda: not app.find_all("About Outflank"), "the menu to close")


def test_a_toast_covers_neither_the_board_nor_what_is_below(app):
    app.start("--two-players")
    app.resize(360, 600)
    # Found beforehand, because the toast does not stay.
    board, message = app.find("Board", "table"), app.find("New game.", "label")
    area = app.frame
    while len(area) == 1:
        area = area[0]
    overlay = area[1][-1]  # after the pages, which are below the header bar
    app.play("f5")
    app.keys("ctrl+n")
    toast = app.find("Earlier game set aside", "label", within=overlay)
    app.wait(lambda: box_of(toast).height > 0, "the toast's place")
    assert not overlap(toast, board)
    assert message.name.startswith("New game.")
    assert box_of(toast).y < box_of(message).y and not overlap(toast, message)


def test_other_windows_open_no_wider_than_a_phone(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.start()
    app.resize(360, 600)
    for key, title in ("F1", "How to Play"), ("ctrl+question", "Keyboard Shortcuts"):
        app.keys(key)
        assert app.size(app.wait_for_window(title))[0] <= 360, title
        app.keys("Escape")
        app.wait_for_window("Outflank")


def test_every_page_comes_to_rest(app):
    def is_still():
        ticks = app.cpu_ticks()
        time.sleep(1)
        return app.cpu_ticks() == ticks

    app.start()
    for page in "sgtp":
        app.keys(f"alt+{page}")
        app.wait(is_still, f"rest after Alt+{page}")


driver.main()
