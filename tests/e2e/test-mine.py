#!/usr/bin/python3
"""Games from elsewhere become the player's own, and stop being so."""

import driver
from files import open_text
from games import WIPE_OUT

GAME = f'[Black "Durand Zoé"]\n[White "<b>Bob"]\n\n{WIPE_OUT}\n'


def test_a_game_is_marked_and_taken_back(app):
    app.start()
    open_text(app, GAME, "game.pgn")
    app.hear("The review found")
    app.action("study.claim")
    app.wait_for_window("Is This Your Game?")
    app.keys("alt+w", "alt+s")
    app.hear("Added to My Games")
    app.wait_for_window("Outflank")
    app.keys("alt+g")
    app.find("My Games: 1")
    app.find("Lost by 64")
    app.keys("alt+t")
    app.wait(lambda: "to try today" in app.find("Your Mistakes: ").name, "the mistakes")
    app.keys("alt+s")
    app.action("study.claim")
    app.wait_for_window("Is This Your Game?")
    app.keys("alt+n", "alt+s")
    app.hear("Not among My Games")
    app.wait_for_window("Outflank")
    app.keys("alt+g")
    app.wait(lambda: not app.find_all("Lost by 64"), "the game to go")


def test_names_find_imported_games(app):
    (app.home / "club.pgn").write_text(GAME)
    assert app.run("import", app.home / "club.pgn", program=driver.CLI).returncode == 0
    app.start()
    app.keys("alt+g")
    app.find("club.pgn: ")
    app.wait(lambda: app.keys("ctrl+f") or any("a collection" in text for text in app.heard), "why")
    app.keys("ctrl+comma")
    app.wait_for_window("Preferences")
    app.find("My Names", role="text").queryEditableText().setTextContents("Ann; zoe durand")
    app.keys("Escape")
    app.hear("1 game added to My Games")
    app.wait_for_window("Outflank")
    app.find("Won by 64")
    app.keys("ctrl+f")
    app.type("bob")
    app.hear("1 game")
    app.keys("Return")
    app.wait_for_focus("You – ")
    app.pop_up("Menu")
    app.activate(app.find("Player Page: <b>Bob", "menu item"))
    assert app.hear("<b>Bob: ") == "<b>Bob: 1 game"  # not its copy as well


def test_a_games_menu_is_walked_by_keyboard(app):
    (app.home / "club.pgn").write_text(GAME)
    assert app.run("import", app.home / "club.pgn", program=driver.CLI).returncode == 0
    app.start()
    app.keys("alt+g")
    app.click(app.find("club.pgn: "))
    app.find("Durand Zoé – ")
    app.keys("ctrl+f", "Return")
    app.wait_for_focus("Durand Zoé – ")
    app.pop_up("Menu")
    app.wait_for_focus("Open")
    for key, name in ("Down", "My Game"), ("Tab", "Export"), ("Up", "My Game"):
        app.keys(key)
        app.wait_for_focus(name)
    app.keys("Return")
    app.wait_for_window("Is This Your Game?")
    app.find("All games with my name", "check box")


driver.main()
