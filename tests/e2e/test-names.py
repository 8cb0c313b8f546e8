#!/usr/bin/python3
"""What a screen reader finds on every page and in every other window."""

import contextlib
import re

import driver
import games
from driver import pyatspi

CLASS_NAME = re.compile(r"\b(Gtk|Adw|Of)[A-Z]")
CONTROLS = {"push button", "check box", "radio button", "combo box", "page tab"}


def on_show(node):
    """It and what it holds, except the pages that have never been laid out."""
    with contextlib.suppress(NotImplementedError):  # a stack's page is no widget
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        if box.width <= 0 or box.height <= 0:
            return
    yield node
    if node.getRole() != pyatspi.ROLE_TABLE_ROW:  # other tests read the squares
        for child in driver.children(node):
            yield from on_show(child)


def needs_a_name(node):
    role = driver.role_of(node)
    return role in CONTROLS or (
        driver.has_state(node, pyatspi.STATE_FOCUSABLE) and role not in ("scroll pane", "list")
    )


def is_faulty(node):
    return CLASS_NAME.search(node.name) or (not node.name.strip() and needs_a_name(node))


def check(app, landmark, window=None):
    """`landmark` is the name of something that must be among what is checked."""

    def walk():
        nodes = list(on_show(window or app.frame))
        if not any(node.name.startswith(landmark) for node in nodes):
            return None
        return [f"{node} in {node.parent}" for node in nodes if is_faulty(node)]

    faults = app.wait(walk, repr(landmark))
    assert not faults, f"beside {landmark!r}: {faults}"


def check_window(app, title, landmark):
    app.wait_for_window(title)
    window = app.wait(lambda: app.root[1], "its accessible")
    # Orca says nothing when a window with another role opens.
    app.wait(lambda: driver.role_of(window) in ("frame", "dialog"), f"a role for {title}")
    check(app, landmark, window)
    app.keys("Escape")
    app.wait_for_window("Outflank")


def test_play_and_the_other_windows(app):
    app.set_settings(play_analysis="true", clock_minutes="5")
    app.set_settings(game="'scrambled'")  # for a toast that stays
    app.start("--two-players")
    app.play(games.WIPE_OUT)
    app.hear("Game over")
    app.keys("ctrl+z")
    app.keys("F10")
    check(app, "About Outflank")
    app.keys("Escape")
    for key, title, landmark in (
        ("F1", "How to Play", "Black Begins"),
        ("ctrl+comma", "Preferences", "Board Color"),
        ("ctrl+question", "Keyboard Shortcuts", "Move the cursor"),
        ("ctrl+shift+n", "New Game", "Names"),
        ("ctrl+l", "Levels", "Easy"),
    ):
        app.keys(key)
        check_window(app, title, landmark)
    app.action("win.about")
    check_window(app, "About", "Legal")
    app.quit()


def test_train(app):
    app.start()
    app.keys("alt+t")
    app.wait_for_focus("Start the Course")
    app.keys("Down", "Down", "Down", "Down", "Return")
    app.hear("Puzzle 1")
    app.find("Skip")
    app.keys("ctrl+shift+d")
    app.find("You, no score")
    app.activate(app.find("History", "page tab"))
    streak = app.find("Streak: ")
    app.wait(lambda: next(on_show(streak), None), "the history")
    if app.root.toolkitVersion.startswith("4.8."):  # which still shows a page that was left
        app.keys("Escape")  # the scores stop changing
        check(app, "Streak")
    else:
        check(app, "Streak")
        app.keys("Escape")
    app.keys("ctrl+shift+d")
    app.action("train.add-friend")
    check_window(app, "Friend’s Result", "Code")


def test_study_and_games(app):
    app.start("--two-players")
    app.play(games.WIPE_OUT)
    app.hear("Game over")
    app.keys("ctrl+r")
    app.hear("The review found")
    app.keys("ctrl+shift+r")
    check_window(app, "Review", "Black")
    app.keys("ctrl+i")
    check_window(app, "Game Details", "Event")
    app.keys("F8")
    check(app, "Repertoire and Book")
    app.keys("alt+Left")
    check(app, "Continuations")
    app.keys("ctrl+e")
    check(app, "Done")
    app.keys("Escape", "alt+g")
    check(app, "My Games")


def is_checked(node):
    is_toggle = node.getRole() == pyatspi.ROLE_TOGGLE_BUTTON
    return driver.has_state(node, pyatspi.STATE_PRESSED if is_toggle else pyatspi.STATE_CHECKED)


def test_toggles_and_choices_tell_their_state(app):
    app.start()
    side_pane = app.find("Moves and Analysis", "check box")
    app.wait(lambda: is_checked(side_pane), "a tick")
    app.keys("shift+F9")
    app.wait(lambda: not is_checked(side_pane), "no tick")

    app.keys("ctrl+shift+n")
    app.wait_for_window("New Game")
    computer = app.find("Computer", "radio button")
    assert is_checked(computer)
    # Orca speaks a label that is related to it as well as its name.
    app.wait(lambda: computer.name == "Computer", "its name, once")
    relations = [relation.getRelationType() for relation in computer.getRelationSet()]
    assert pyatspi.RELATION_LABELLED_BY not in relations or not app.root.toolkitVersion.startswith("4.8.")
    level = app.find("Level", "combo box", within=app.root[1])
    assert driver.choice_of(level).startswith("Easy")
    app.pop_up("alt+l")
    app.find("Hard", "list item", within=level)
    app.keys("End")
    app.wait_for_focus("Master")
    app.keys("Return")
    app.wait_for_focus("Level")
    app.keys("alt+t")
    app.find("Names")
    app.keys("alt+b")
    app.wait_for_focus("Black")


def tab_round(app, key):
    """The names of the stops, until the focus is back."""
    start, stops = app.focus, []
    while not stops or app.focus != start:
        focus = app.focus
        app.keys(key)
        app.wait(lambda: app.focus != focus, f"{key} to leave {focus.name!r}")
        stops.append(app.focus.name)
        assert len(stops) < 50, stops
    return stops


def test_shift_tab_leaves_every_page(app):
    app.start("--two-players")
    app.play("f5")
    for key, start in ("", "f5"), ("ctrl+r", "d3"), ("ctrl+shift+d", ""), ("Escape", "Start the Course"):
        if key:
            focus = app.focus
            app.keys(key)
            app.wait(lambda: app.focus != focus, "another page")
        app.wait_for_focus(start)
        assert "Main Menu" in tab_round(app, "shift+Tab")


def test_an_announcement_is_not_read_again_with_the_square(app):
    app.start("--two-players")
    app.play("f5")
    app.hear("Black played f5")
    app.wait(lambda: app.cell("f5").description == "", "an empty description")


def test_a_mnemonic_is_no_part_of_a_name(app):
    app.start()
    app.run(app.home / "missing.txt")
    alert = app.wait(lambda: app.root[1], "an alert")
    assert app.find("Close", "push button", alert).name == "Close"


def test_a_toast_is_announced_once(app):
    app.start("--two-players")
    app.play("f5")
    app.hear("Black played f5")
    app.keys("ctrl+c")
    app.hear("Moves copied")
    app.keys("s")
    app.hear("White to move")
    assert sum("Moves copied" in text for text in app.heard) == 1, app.heard


driver.main()
