"""Commenting on a study, and keeping it in the library."""


def write_comment(app, text):
    app.keys("ctrl+k")
    app.wait_for_focus("Comment")
    app.type(text)
    app.keys("Escape", "alt+Left", "alt+Right")
    app.hear(text)


def open_latest(app, shelf):
    app.keys("alt+g")
    app.click(app.find(shelf))
    app.click(app.find("", "list item", within=app.find("Games", "list")))
    return app.hear(" move")


def save_to_library(app, name=None):
    """Returns the name that was proposed."""
    app.keys("ctrl+shift+s")
    app.wait_for_focus("Name")
    entry = app.find(role="text", within=app.root[1]).queryText()
    proposed = entry.getText(0, entry.characterCount)
    if name is not None:
        app.type(name)
    app.keys("Return")
    app.hear("Saved to the library")
    app.wait_for_window("Outflank")
    return proposed
