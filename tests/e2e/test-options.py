#!/usr/bin/python3
"""The ladder, and the other ways to play."""

import driver
import games

START = "---------------------------OX------XO--------------------------- X"


def test_placing_the_first_discs_with_a_clock(app):
    app.set_settings(start="'placed'", clock_minutes="30")
    app.start()
    app.hear("Place a disc in the center: d4, e4, d5, e5.")
    app.play("d4")
    app.hear("You placed a disc on d4")
    app.hear("Easy placed a disc")
    app.keys("k")
    app.hear("You have 30:00 left.")
    app.play(app.squares("highlighted")[0])
    app.hear("Your move.")
    app.play(app.wait(lambda: app.squares("legal") or None, "a turn")[0])
    app.find("29:5", "label")
    app.quit()
    app.start()
    app.hear("Resumed your last game")
    app.find("29:", "label")


def test_two_clocks_fit_a_phone_with_large_text(app):
    app.set_text_scale(2)
    app.set_settings(clock_minutes="30")
    app.start("--two-players")
    app.find("30:00", "label")
    app.resize(360, 600)


def test_choosing_a_start(app):
    app.start()
    app.keys("ctrl+shift+n")
    app.wait_for_window("New Game")
    app.pop_up("alt+s")
    app.find("Balanced Opening")
    app.keys("Down", "Return")
    app.find("Eight random moves")
    app.activate(app.find("Start", "push button", within=app.root[1]))
    app.hear("Eight moves have been played")
    app.wait(lambda: len(app.squares("empty")) == 52, "twelve discs")


def test_a_list_of_starts(app):
    path = app.home / "<xot>.txt"
    path.write_text("f5d6c4d3c2b3b4b5\nf5d6a1\n")
    app.set_settings(start="'listed'")
    app.start()
    app.keys("ctrl+shift+n")
    app.wait_for_window("New Game")
    app.keys("alt+f")
    app.choose_file("Import a List of Starts", path, closes=False)
    app.find("1 start was left out.\n\nGame 2, line 2: Move 3, a1, is not legal")
    app.activate(app.find("Close", "push button", within=app.root[len(app.root) - 1]))
    app.wait_for_window("New Game")
    app.keys("alt+r")
    app.hear("Removed “<xot>”.")
    app.wait_for_focus("Undo")
    app.keys("space")
    app.wait_for_focus("List")
    app.activate(app.find("Start", "push button", within=app.root[1]))
    app.hear("8 moves from your list have been played.")
    app.wait_for_cell("b5", "white")


def test_climbing_the_ladder(app):
    for _ in range(3):
        app.set_settings(
            game=f"\"{{'version': <1>, 'level': <'easy'>, 'you': <'black'>, 'seed': <uint64 1>, "
            f"'counted': <false>, 'scoring': <'discs'>, 'kind': <'usual'>, 'start': <'{START}'>, "
            f"'moves': <'{games.WIPE_OUT[:-2]}'>, 'shown': <8>}}\""
        )
        app.start()
        app.play(games.WIPE_OUT[-2:])
        last = app.hear("You win")
        app.quit()
    assert last.endswith("3 wins in a row: ready for Casual?")

    app.start()
    app.activate(app.find("Play Casual", "push button"))
    app.find("Casual, 2 white discs")
    app.keys("ctrl+l")
    app.wait_for_window("Levels")
    app.find("Easy. Likes to flip many discs. Won 3 · Lost 0.")
    app.keys("Down", "Return")
    app.find("Careful, 2 white discs")


driver.main()
