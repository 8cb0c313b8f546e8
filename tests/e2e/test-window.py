#!/usr/bin/python3
"""The window as a whole: its sizes and its pages."""

import driver
from driver import width_of
from games import BLACK_STUCK, WIPE_OUT


def test_an_icon_button_is_not_labelled_by_its_image(app):
    app.start()
    for relation in app.find("Undo", "push button").getRelationSet():
        assert relation.getRelationType() != driver.pyatspi.RELATION_LABELLED_BY


def test_fits_a_phone_with_large_text(app):
    app.set_text_scale(2)
    app.set_settings(play_analysis="true")
    app.start("--two-players")
    app.play(BLACK_STUCK)
    app.hear("Black has no move")
    app.resize(360, 600)
    app.click(app.find("Pass", "push button"))
    app.hear("passed")
    app.keys("shift+F9")
    app.find("Ranked Moves")
    assert app.size() == (360, 600)


def test_a_result_and_the_other_windows_fit_a_phone(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.set_text_scale(2)
    app.start("--two-players")
    app.play(WIPE_OUT)
    app.hear("Game over")
    app.resize(360, 600)
    app.keys("ctrl+r")
    app.hear("The review found")
    for action, title in (
        ("win.preferences", "Preferences"),
        ("win.shortcuts", "Keyboard Shortcuts"),
        ("study.report", "Review"),
        ("study.details", "Game Details"),
    ):
        app.action(action)
        window = app.wait_for_window(title)
        driver.run("xdotool", "windowsize", window, 360, 600)
        app.wait(lambda: app.size(window) == (360, 600), f"a small {title}")
        app.keys("Escape")
        app.wait_for_window("Outflank")


def test_the_side_pane_takes_room_that_the_board_cannot_use(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.set_settings(window_width="940")
    app.start()
    app.action("play.show-moves")
    moves = app.find("Moves", "panel")
    usual = app.wait(lambda: width_of(moves) or None, "the side pane")
    size = app.size()
    app.resize(1500, size[1])
    app.wait(lambda: 1.5 * usual < width_of(moves) < 2 * usual, "a wider pane")
    app.resize(*size)
    app.wait(lambda: width_of(moves) == usual, "the usual pane")


def test_large_text_keeps_the_status_in_a_wide_window(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.set_text_scale(2)
    app.set_settings(window_width="1280", window_height="600")
    app.start("--two-players")
    status = app.find("Black to move", "label")
    app.wait(lambda: width_of(status) > 100, "room for the status")


def test_steps_run_from_right_to_left_with_the_text(app):
    app.env["GTK_DEBUG"] = "invert-text-dir"
    (app.home / "game.txt").write_text(WIPE_OUT)
    app.start(app.home / "game.txt")
    app.hear("The review found")
    app.keys("alt+Home", "alt+Left")
    app.hear("Move 1.")
    graph = app.find("Value Graph")
    box = graph.queryComponent().getExtents(driver.pyatspi.WINDOW_COORDS)
    app.point_at(graph)
    driver.run("xdotool", "mousemove_relative", "--", -box.width * 5 // 18, 0)
    app.click_here()
    app.hear("Move 7.")
    app.keys("Right")
    app.hear("Move 6.")
    app.click(app.find("3, Black", "push button"))
    app.hear("Move 3.")
    app.keys("Left")
    app.hear("Move 4.")


def test_the_key_of_the_page_on_show_leaves_the_focus_on_the_board(app):
    app.start()
    app.keys("alt+p")
    app.play("f5")
    app.hear("Easy played")


def test_pages_are_switched_in_a_narrow_window(app):
    app.start()
    app.resize(360, 600)
    app.keys("alt+s")
    app.hear("Paste or open")
    app.keys("alt+g")
    app.find("No Games Yet", "label")
    app.keys("alt+t", "alt+p")
    app.play("f5")
    app.hear("Easy played")


def test_a_maximized_window_comes_back_maximized(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.start()
    usual = app.size()
    app.action("window.toggle-maximized")
    app.wait(lambda: app.size()[0] > usual[0], "a maximized window")
    app.wait(lambda: app.settings().get("window-maximized") == "true", "the setting")
    app.quit()
    app.start()
    app.wait(lambda: app.size()[0] > usual[0], "a maximized window again")
    app.action("window.toggle-maximized")
    app.wait(lambda: app.size() == usual, "the size from before")


driver.main()
