#!/usr/bin/python3
"""The end of a game in Play: the count and the result card."""

import shutil
import time
import unittest

import driver
from games import WIPE_OUT


def box_of(node):
    return node.queryComponent().getExtents(driver.pyatspi.WINDOW_COORDS)


def shows_a_disc(app, square):
    """By the screen, which alone tells of the count. The cloth is green, and a disc is grey."""
    box = box_of(app.cell(square))
    crop = f"1x1+{box.x + box.width * 3 // 4}+{box.y + box.height // 2}"
    pixel = driver.run("import", "-window", app.window, "-crop", crop, "-depth", 8, "txt:-")
    red, green, _ = bytes.fromhex(pixel.rpartition("#")[2][:6])
    return green - red < 30


def test_the_card_leads_with_the_outcome_and_covers_nothing(app):
    app.needs_x11("on Wayland the tests keep the window maximized")
    app.start("--two-players")
    app.play(WIPE_OUT)
    app.hear("Game over. Black wins, 13 to 0.")
    card = app.find("Result", "panel")
    app.find("Review, Black, your best moment, Move ", "push button", within=card)
    labels = [label.name for label in app.find_all(role="label", within=card)]
    assert labels[:2] == ["Black wins", "13 to 0"], labels
    assert not app.find_all("Black played c5", "label")
    assert sum("wins" in text for text in app.heard) == 1
    board = app.find("Board", "table")
    assert box_of(card).x >= box_of(board).x + box_of(board).width

    def is_below_and_in_sight():
        card, above = box_of(app.find("Result", "panel")), box_of(board)
        return card.y >= above.y + above.height and card.y + card.height <= 600

    app.resize(360, 600)
    app.wait(is_below_and_in_sight, "the card below the board")
    app.keys("ctrl+z")
    app.find("Took back c5", "label")
    assert not app.find_all("Result", "panel")
    app.keys("ctrl+shift+z")
    app.activate(app.find("Rematch", "push button"))
    app.hear("New game")


def test_a_loss_is_kind_and_is_no_hundred_per_cent(app):
    app.start()
    app.play("f5")
    app.hear("Easy played")
    app.keys("ctrl+g")
    app.wait_for_window("Resign?")
    app.keys("alt+r")
    app.find("Good try.", "label", within=app.find("Result", "panel"))
    app.wait_for_window("Outflank")
    app.keys("alt+g")
    app.click(app.find("Progress"))
    app.find("Your First Win Is Still to Come", "label")
    assert not app.find_all("100%", within=app.find("Easy: Won 0 · Lost 1"))


def is_seen_to_count(app, *keys):
    """Plays a game, presses `keys`, and watches for as long as a count would last."""
    app.keys("ctrl+n")
    app.hear("New game")
    app.play(WIPE_OUT[:-2])
    app.keys(*WIPE_OUT[-2:], "Return", *keys)
    app.hear("Game over")
    until = time.monotonic() + 4
    while time.monotonic() < until:
        if shows_a_disc(app, "a1"):
            assert app.cell("a1").name == "a1, empty"
            return True
        time.sleep(0.3)
    return False


def test_the_discs_gather_unless_a_key_or_a_setting_says_not_to(app):
    app.needs_x11("on Wayland the tests do not read the screen")
    if shutil.which("import") is None:
        raise unittest.SkipTest("needs ImageMagick")
    app.start("--two-players")
    assert not is_seen_to_count(app)
    app.quit()

    app.set_gtk_settings(gtk_enable_animations="true")
    app.start("--two-players")
    assert not is_seen_to_count(app, "Return")
    app.keys("l")
    assert "played" in app.hear(), "the result was spoken twice"
    app.keys("ctrl+n")
    app.hear("New game")
    app.point_at(app.cell("h8"))
    app.play(WIPE_OUT)
    app.hear("Game over")
    driver.run("xdotool", "click", 1, "key", "l")
    assert "played" in app.hear(), "a click had the result spoken twice"
    app.wait(lambda: is_seen_to_count(app), "a count")
    app.wait(lambda: shows_a_disc(app, "e6") and not shows_a_disc(app, "a1"), "the last position")


driver.main()
