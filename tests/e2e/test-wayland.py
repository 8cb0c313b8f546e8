#!/usr/bin/python3
"""What depends most on the window system, on Wayland. The other files run on X11 by default."""

import os
import subprocess

import driver
from files import save_as
from games import WIPE_OUT
from studies import open_latest, save_to_library, write_comment


def test_a_game_by_keys_and_pointer_and_a_dialog(app):
    app.start()
    app.keys("ctrl+shift+n")
    app.wait_for_window("New Game")
    app.keys("alt+t", "alt+b")
    app.wait_for_focus("Black")
    app.type("Ann")
    app.keys("Return")
    app.wait_for_window("Outflank")
    app.hear("Ann")
    app.play(WIPE_OUT[:-2])
    app.hear("White played f5")
    app.click(app.cell(WIPE_OUT[-2:]))
    app.hear("Game over. Ann wins, 13 to 0.")
    app.quit()


def test_a_study_is_pasted_saved_reopened_and_copied(app):
    app.start()
    with subprocess.Popen(["wl-copy", "--foreground", "f5d6c3"]) as other_program:
        try:
            app.wait(lambda: driver.run("wl-paste", check=False) == "f5d6c3", "the clipboard")
            app.wait_for_window("Outflank")
            app.keys("ctrl+v")
            app.hear("3 moves")
        finally:
            other_program.terminate()
    write_comment(app, "precious")
    app.keys("ctrl+s")
    save_as(app, app.home / "out.sgf")
    assert "C[precious]" in (app.home / "out.sgf").read_text()
    save_to_library(app, "Mine")
    app.keys("ctrl+n")
    app.hear("New study")
    app.quit()

    app.start()
    app.hear("Your move")
    assert "3 moves" in open_latest(app, "Studies: 1")
    app.keys("alt+Left", "alt+Right")
    app.hear("precious")
    app.keys("ctrl+c")
    app.hear("Moves copied")
    assert driver.run("wl-paste") == "f5d6c3"


os.environ["OUTFLANK_TEST_WAYLAND"] = "1"
driver.main()
