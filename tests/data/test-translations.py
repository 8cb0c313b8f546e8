"""Checks that no text escapes translation, and that the translations are safe to use.

A translation may lag behind the sources, so that changing a text needs no translator.
"""

import re
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
MARKED = re.compile(r"\b(_|N_|C_|NC_|ngettext|g_dngettext) ?\(|\btranslatable=")


def entries(name):
    lines = (TOP / "po" / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def check_potfiles():
    sources = (path for path in TOP.glob("src/**/*") if path.suffix in (".c", ".h", ".ui"))
    marked = [path for path in sources if MARKED.search(path.read_text(encoding="utf-8"))]
    marked += [*TOP.glob("data/*.in"), *TOP.glob("data/*.gschema.xml")]
    listed = {TOP / name for name in entries("POTFILES")}
    return [f"{path} is not in POTFILES" for path in marked if path not in listed] + [
        f"{path} does not exist" for path in listed if not path.exists()
    ]


def check_linguas():
    unmatched = {path.stem for path in TOP.glob("po/*.po")} ^ set(entries("LINGUAS"))
    return [f"{language} lacks its file or its line in LINGUAS" for language in unmatched]


def check_formats_and_plurals():
    faults = []
    for path in TOP.glob("po/*.po"):
        command = ["msgfmt", "--check", "--output-file=/dev/null", path]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode != 0:
            faults.append(result.stderr)
    return faults


checks = [check_potfiles, check_linguas, check_formats_and_plurals]
print(f"1..{len(checks)}")
for number, check in enumerate(checks, 1):
    faults = check()
    print(*faults, sep="\n", file=sys.stderr)
    print("not ok" if faults else "ok", number, check.__name__)
