#!/usr/bin/python3
"""The window as a whole: its sizes and its pages."""

import driver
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
    for action, title in ("preferences", "Preferences"), ("shortcuts", "Keyboard Shortcuts"):
        app.action(f"win.{action}")
        window = app.wait_for_window(title)
        driver.run("xdotool", "windowsize", window, 360, 600)
        app.wait(lambda: app.size(window) == (360, 600), f"a small {title}")
        app.keys("Escape")
        app.wait_for_window("Outflank")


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
