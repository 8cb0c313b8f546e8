#!/usr/bin/python3
"""The repertoire and the book, in Study's Openings."""

import driver


def test_repertoire(app):
    (app.home / "club.sgf").write_text("(;GM[2]PB[Ann]PW[Ben];B[fe];W[ff];B[ef])")
    app.run("import", app.home / "club.sgf", program=driver.CLI)
    app.start()
    app.keys("alt+s")
    app.hear("Paste or open")
    app.play("f5d6")
    app.keys("F8")
    app.wait_for_focus("c3")
    app.keys("shift+p")
    app.hear("2 moves added as Black")
    app.wait_for_window("Note on c3")
    app.wait_for_focus("Note on c3")
    app.type("<b>")
    app.keys("Return")
    app.wait(lambda: app.find("c3, in your repertoire").name.endswith("<b>"), "the note")

    app.keys("ctrl+shift+t")
    app.wait_for_window("Drill")
    app.keys("Escape")
    app.wait_for_window("Outflank")
    app.activate(app.find("Drill: 2 positions are due"))
    app.wait_for_window("Drill")
    app.keys("alt+b")
    app.hear("Drill. You are Black")
    app.wait_for_window("Outflank")
    app.find(role="scroll pane", within=app.find("Drill\nValues and moves are hidden", "panel"))
    app.resize(360, 600)
    app.resize(940, 720)
    app.play("d3")
    app.hear("played c5")
    app.play("f6")
    app.hear("Your note on f6: “<b>” That is the end of the line, without a slip. Done for today")

    app.run(app.home / "club.sgf")
    app.activate(app.find("Your repertoire as Black has no answer to f6 at move 2"))
    app.hear("Move 2")
    app.keys("alt+t")
    app.find("Repertoire as Black")
    app.quit()


def test_add_games_by_keyboard(app):
    (app.home / "club.txt").write_text("f5d6c3d3c4\n")
    app.run("import", app.home / "club.txt", program=driver.CLI)
    app.start()
    app.keys("alt+g")
    app.click(app.find("club.txt: "))
    app.action("games.add-to-book")
    app.wait_for_window("Add to the Book")
    app.wait_for_focus("Moves of Each Game")
    app.type("3")
    app.keys("Return")
    app.hear("Added 4 positions")
    app.quit()


def test_book(app):
    app.start()
    app.keys("alt+s")
    app.hear("Paste or open")
    app.play("f5")
    app.keys("ctrl+j")
    app.wait_for_window("Deepen from Here")
    app.keys("alt+d")
    app.hear("Deepening the book")
    app.wait(lambda: "in your book" in app.find("d6, Perpendicular").name, "the book to grow")
    app.quit()

    app.start()
    app.keys("alt+s", "F8")
    app.activate(app.find("Resume Deepening"))
    app.activate(app.find("Stop: Deepening the book"))
    app.hear("to the book")
    app.keys("ctrl+shift+h")
    app.wait(lambda: bool(app.focus and " at move " in app.focus.name), "focus on a hole")
    square = app.focus.name[:2]
    app.keys("Return")
    app.hear(f"played {square}")
    app.action("study.go-back")
    app.action("study.book-remove")
    app.hear("from the book")
    app.action("study.book-undo-removal")
    app.hear("to the book")
    app.quit()


driver.main()
