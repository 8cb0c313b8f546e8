"""Short games that several tests play."""

WIPE_OUT = "e6f4e3f6g5d6e7f5c5"  # Black wins, 13 to 0
BLACK_STUCK = "d3c3b3b2f5a3a1c1"  # Black must then pass


def play_to_the_end(app, choose):
    """Plays choose(legal squares) on every turn of a person, and returns the last announcement."""

    def next_step():
        last = app.heard[-1] if app.heard else ""
        if "Game over" in last:
            return "over"
        return "pass" if "Press Enter" in last else app.squares("legal") or None

    while (step := app.wait(next_step, "a turn")) != "over":
        square = "" if step == "pass" else choose(step)
        count = len(app.heard)
        app.keys(*square, "Return")
        app.wait(lambda: len(app.heard) > count, "the move to be announced")
    return app.heard[-1]
