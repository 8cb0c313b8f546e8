#!/usr/bin/python3
"""Measures the window's start, memory, stalls and rest, beside an empty libadwaita window.

    tests/bench/window.py [start] [memory] [search] [ending] [review] [import] [book] [rest]

It prints figures and judges nothing. Use an optimised build and a quiet machine.
$OUTFLANK_BENCH_GAMES names a file or archive to import; by default it is one game 100,000 times.
"""

import json
import os
import statistics
import struct
import subprocess
import sys
import time
from collections import namedtuple
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
import driver
from games import play_to_the_end

EMPTY = driver.BUILD / "tests/bench/empty-window"
LAB = driver.BUILD / "src/lab/outflank-lab"
STARTS = 25
FRAME = 16  # milliseconds
GAME = (
    "f5f6d3e3g7e6f3e2d7e7f7e8d6h8f4c4b3c6f1d2c7d8c3g5d1b4g3e1c1h3b5a4"
    "f8g8g6h6a5c2h4h5c5b6h7g4h2h1b7a8a6a7a2a3b2a1b1b8c8g1f2g2"
)

# As probe.c logs it, in milliseconds.
Turn = namedtuple("Turn", "began length cpu painting frames")


def now():
    return time.monotonic() * 1000


def probed(app):
    """The environment that attaches the probe, without the tests' costly checks."""
    env = {key: value for key, value in app.env.items() if key != "MALLOC_PERTURB_"}
    return env | {
        "LD_PRELOAD": str(driver.BUILD / "tests/bench/libprobe.so"),
        "OUTFLANK_PROBE_LOG": str(app.home / "turns"),
    }


def turns(app, since=0):
    lines = (app.home / "turns").read_text().split("\n")[:-1]
    rows = ([int(field) for field in line.split()] for line in lines)
    found = (Turn(*(time / 1000 for time in row[:4]), row[4]) for row in rows)
    return [turn for turn in found if turn.began >= since]


def start(app, *arguments):
    """Starts Outflank with its animations, and lets it settle."""
    app.set_gtk_settings(gtk_enable_animations="true")
    plain, app.env = app.env, probed(app)
    app.start(*arguments)
    app.env = plain
    time.sleep(2)


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def open_once(app, program, env):
    """The time from exec to the end of the first frame, the processor time of it, and memory."""
    (app.home / "turns").write_text("")
    began = now()
    with subprocess.Popen([program], env=env) as process:
        while not any(turn.frames for turn in turns(app)):
            time.sleep(0.3)
        memory = peak_megabytes(process)
        process.kill()
    log = turns(app)
    count = next(i for i, turn in enumerate(log, 1) if turn.frames)
    last = log[count - 1]
    return last.began + last.length - began, sum(turn.cpu for turn in log[:count]), memory


def measure_start(app):
    cairo = probed(app)
    opengl = {key: value for key, value in cairo.items() if key not in ("GSK_RENDERER", "GDK_DEBUG")}
    for renderer, env in ("GTK's default renderer", opengl), ("cairo, without OpenGL", cairo):
        pairs = [[open_once(app, p, env) for p in (driver.PROGRAM, EMPTY)] for _ in range(STARTS)]
        for index, what in enumerate(("first frame", "its processor time")):
            ours, empty = (statistics.median(pair[p][index] for pair in pairs) for p in (0, 1))
            print(f"{renderer}, {what}: {ours:.0f} ms against {empty:.0f}, {ours / empty:.2f}×")


def measure_memory(app):
    empty = open_once(app, EMPTY, probed(app))[2]

    def report(what):
        peak = peak_megabytes(app.process)
        print(f"{what}: at most {peak:.0f} MB against {empty:.0f}, +{peak - empty:.0f}")

    for level in "easy", "master":
        start(app, "--level", level)
        play_to_the_end(app, lambda squares: squares[len(squares) // 2])
        report(f"a game against {level}")
        app.quit()
    start(app, "--two-players")
    app.play(GAME[:40])
    app.keys("F9")
    time.sleep(30)
    report("30 s of analysis")


def report_stalls(app, what, since):
    log = turns(app, since)
    if not log:
        raise RuntimeError("the probe saw nothing")
    late = sum(turn.length > FRAME for turn in log)
    frames = sum(turn.frames for turn in log)
    longest = max(turn.length for turn in log)
    busiest = max(turn.cpu for turn in log)
    unpainted = max(turn.cpu - turn.painting for turn in log)
    print(
        f"{what}: {late} of {len(log)} turns ({frames} frames) over {FRAME} ms;"
        f" longest {longest:.1f} ms; most processor time {busiest:.1f} ms,"
        f" or {unpainted:.1f} without painting"
    )


def measure_search(app):
    app.set_settings(play_analysis="true")
    start(app, "--level", "master")
    since = now()
    play_to_the_end(app, lambda squares: squares[len(squares) // 2])
    report_stalls(app, "a game against master, with analysis", since)


def measure_ending(app):
    start(app, "--two-players")
    for move in (GAME[i : i + 2] for i in range(0, len(GAME), 2)):
        since = now()
        app.play(move)
        if "Press Enter" in app.hear(f"played {move}"):
            app.keys("Return")
    time.sleep(5)
    report_stalls(app, "the last move and the result card", since)
    report_stalls(app, "the count alone", since + 650)


def measure_review(app):
    (app.home / "game.txt").write_text(GAME)
    start(app, app.home / "game.txt")
    since = now()
    app.keys("ctrl+r")
    app.hear("The review found")
    report_stalls(app, "a review", since)


def measure_import(app):
    games = os.environ.get("OUTFLANK_BENCH_GAMES", str(app.home / "games.txt"))
    (app.home / "games.txt").write_text(f"{GAME}\n" * 100_000)
    start(app)
    app.keys("alt+g", "ctrl+shift+o")
    app.wait_for_window("Import Games")
    app.type(games)
    time.sleep(2)
    app.keys("Return")
    app.hear("Importing")
    since = now()
    app.hear("added")
    time.sleep(3)
    report_stalls(app, "an import", since)

    app.keys("alt+s", "F8")
    time.sleep(3)
    since = now()
    for _ in range(8):
        app.keys("Return")
        time.sleep(1)
    report_stalls(app, "exploring those games", since)


def make_book(app):
    """The lab's five million positions, in which one line is the best for both sides."""
    (app.home / "data/outflank").mkdir(parents=True)
    env = app.env | {"TMPDIR": str(app.home)}
    with subprocess.Popen([LAB, "user-book"], env=env, stdout=sys.stderr) as lab:
        made = app.wait(lambda: next(app.home.glob("outflank-*/book.db"), None), "the lab's book")
        os.link(made, app.home / "data/outflank/book.db")  # the lab deletes its own
    assert lab.returncode == 0


def cli(app, *arguments):
    result = app.run(*arguments, program=driver.CLI)
    result.check_returncode()
    return result.stdout


def find_best_line(app, line="f5"):
    moves = [json.loads(row) for row in cli(app, "book", "show", line, "--json").splitlines()]
    return find_best_line(app, line + moves[0]["move"]) if moves and moves[0].get("positions") else line


def write_value(app, line, discs, depth):
    """As an Edax book of one position."""
    (app.home / "line.txt").write_text(line)
    squares, side = cli(app, "convert", app.home / "line.txt", "--to", "board").split()
    own = sum(1 << i for i, disc in enumerate(squares) if disc == side)
    other = sum(1 << i for i, disc in enumerate(squares) if disc not in (side, "-"))
    header = struct.pack("<8sBB28xi", b"XADEKOOB", 4, 4, 1)
    position = struct.pack("<2Q16x3hBBbB", own, other, discs, discs - 2, discs + 2, 0, depth, discs, 65)
    (app.home / "value.dat").write_bytes(header + position)
    return app.home / "value.dat"


def measure_book(app):
    make_book(app)
    envs = probed(app), probed(app) | {"XDG_DATA_HOME": str(app.home / "no-book")}
    pairs = [[open_once(app, driver.PROGRAM, env)[0] for env in envs] for _ in range(STARTS)]
    with_book, without = map(statistics.median, zip(*pairs))
    print(f"first frame: {with_book:.0f} ms with the book, {without:.0f} without")

    line, delays = find_best_line(app), []
    start(app)
    app.keys("alt+s", "F8")
    row = app.find(role="list item", within=app.find("Continuations", "list"))
    app.keys("shift+Tab")  # a row keeps its name while it has the focus
    for discs in range(1, 6):
        time.sleep(3)
        path, before = write_value(app, line, discs, 30 + discs), row.name
        since = now()
        cli(app, "book", "add", path)
        app.wait(lambda: row.name != before, "a new value")
        named = now()
        assert f"{discs}.0" in row.name, row.name
        frame = app.wait(lambda: next((t for t in turns(app, since) if t.frames), None), "a frame")
        delays.append(max(named, frame.began + frame.length) - since)
    print(
        f"a new value {len(line) // 2} moves away, from the launch of `book add` to the screen:"
        f" median {statistics.median(delays):.0f} ms, worst {max(delays):.0f}"
    )


def measure_rest(app):
    start(app)
    app.play("f5")
    app.hear("Easy played")
    for page in "psgt":
        app.keys(f"alt+{page}")
        time.sleep(6)
        since, ticks = now(), app.cpu_ticks()
        time.sleep(10)
        print(
            f"10 s at rest after Alt+{page.upper()}: {len(turns(app, since))} turns,"
            f" {app.cpu_ticks() - ticks} clock ticks in all threads"
        )


driver.main(prefix="measure_")
