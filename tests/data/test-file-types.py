"""test-file-types.py DESKTOP_FILE: asks GIO which files Outflank would be given.

The database holds freedesktop.org's types and Outflank's, and no others.
"""

import os
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

OURS = Path(__file__).resolve().parents[2] / "data/games.outflank.Outflank.mime.xml"
STANDARD = Path("/usr/share/mime/packages/freedesktop.org.xml")
DESKTOP_FILE = Path(sys.argv[1])
START = "-" * 27 + "OX------XO" + "-" * 27


def pgn(result, moves):
    return f'[Event "Town Open"]\n[Black "Ann"]\n[White "Ben"]\n[Result "{result}"]\n\n{moves}\n'


def wthor(games, names, size):
    return struct.pack("<4BIHH4B", 20, 24, 12, 31, games, names, 2024, size, 0, 22, 0) + bytes(68)


REVERSI = {
    "plain.sgf": "(;GM[2]FF[4]SZ[8];B[fe])",
    "like-go.sgf": "(;FF[4]GM[2]SZ[8];B[fe])",
    "CAPITALS.SGF": "\ufeff(;GM[2];B[fe])",
    "no-extension-sgf": "(;GM[2];B[fe])",
    "plain.ggf": "(;GM[Othello]TY[8]B[F5];)",
    "numbered.ggf": "1 (;GM[othello]TY[8]B[F5];)",
    "black.obf": f"{START} X; F5:+0;\n",
    "white.obf": f"{START} O\n",
    "won.pgn": pgn("34-30", "1. c4 e3"),
    "lost.pgn": pgn("9-55", "1. d3 c5"),
    "capitals.pgn": pgn("1-0", "1. F5 D6"),
    "WTH_2024.wtb": wthor(1, 0, 8),
}
OTHERS = {
    "go.sgf": "(;GM[1]FF[4]SZ[19];B[pd])",
    "go-too.sgf": "(;FF[4]GM[1]SZ[19];B[pd])",
    "go-unsaid.sgf": "(;SZ[19];B[pd])",
    "amazons.sgf": "(;GM[18]FF[4])",
    "gipf.sgf": "(;GM[21]FF[4])",
    "empty.sgf": "",
    "no-extension-go": "(;GM[1]FF[4])",
    "chess.pgn": pgn("1-0", "1. c4 e6"),
    "chess-drawn.pgn": pgn("1/2-1/2", "1. d3 d6"),
    "chess-study.pgn": '[FEN "8/8/8/8/5P2/8/8/K6k w - - 0 1"]\n\n1. f5 *\n',
    "chess-bare.pgn": "1. e4 e5 *\n",
    "map.obf": b"\x08\x02\x90\x01" + bytes(range(200)),
    "board.obf": '{"format": "open-board-0.1"}',
    "rule.obf": "-" * 64 + " X\n",
    "geoid.ggf": b"\x01\x00TNL GRID FILE" + bytes(100),
    "amazons.ggf": "(;GM[Amazons]TY[10];)",
    "table.wtb": "1 2 3\n",
    "ten-by-ten.wtb": wthor(1, 0, 10),
    "WTHOR.JOU": wthor(0, 1, 0),
    "notes": "Reversi is GM[2] in SGF, and GM[Othello] in GGF.\n",
    "game.txt": "(;GM[2];B[fe])",
}


def install(share, *packages):
    (share / "mime/packages").mkdir(parents=True)
    for package in packages:
        shutil.copy(package, share / "mime/packages")
    quick = os.environ | {"PKGSYSTEM_ENABLE_FSYNC": "0"}
    subprocess.run(["update-mime-database", share / "mime"], check=True, capture_output=True, env=quick)
    return share


def ask(files, home, *system, attribute="standard::content-type"):
    env = os.environ | {"XDG_DATA_HOME": str(home), "XDG_DATA_DIRS": ":".join(map(str, system))}
    command = ["gio", "info", "--attributes", attribute, *files]
    lines = subprocess.run(command, check=True, capture_output=True, text=True, env=env).stdout
    types = [line.split()[-1] for line in lines.splitlines() if f"{attribute}:" in line]
    return dict(zip((file.name for file in files), types, strict=True))


def find_faults(files, standard, *folders):
    """Others' files must keep the type that they have without Outflank, by name and by content."""
    opened = DESKTOP_FILE.read_text().partition("MimeType=")[2].split()[0].split(";")
    faults = []
    for attribute in "standard::fast-content-type", "standard::content-type":
        before = ask(files, standard, standard, attribute=attribute)
        after = ask(files, *folders, attribute=attribute)
        faults += [f"{n} is {after[n]}" for n in OTHERS if after[n] != before[n] or after[n] in opened]
    return faults + [f"{name} is {after[name]}" for name in REVERSI if after[name] not in opened]


if not STANDARD.exists():
    print("1..0 # SKIP needs shared-mime-info")
    sys.exit()

with tempfile.TemporaryDirectory() as folder:
    top = Path(folder)
    for name, content in (REVERSI | OTHERS).items():
        (top / name).write_bytes(content.encode() if isinstance(content, str) else content)
    files = sorted(top.iterdir())
    standard = install(top / "standard", STANDARD)
    alone = install(top / "alone", OURS)
    layouts = {
        "under ~/.local": (alone, standard),
        "under /usr/local": (top / "home", alone, standard),
        "under /opt, after /usr": (top / "home", standard, alone),
        "under /usr": (top / "home", install(top / "both", STANDARD, OURS)),
    }
    print(f"1..{len(layouts)}")
    for number, (layout, folders) in enumerate(layouts.items(), 1):
        faults = find_faults(files, standard, *folders)
        print(*faults, sep="\n", file=sys.stderr)
        print("not ok" if faults else "ok", number, layout)
