"""Getting files in and out through the window."""


def open_text(app, text, name="game.txt"):
    """Hands a file to the running window."""
    path = app.home / name
    path.write_text(text)
    assert app.run(path).returncode == 0


def dismiss_alert(app):
    """With its default button."""
    app.wait(lambda: app.active_title() not in (None, "Outflank"), "the alert")
    app.keys("Return")
    app.wait_for_window("Outflank")


def save_as(app, path, title="Save the Game"):
    app.choose_file(title, path)
    app.hear(f"Saved “{path.name}”")
