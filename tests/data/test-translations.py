"""Checks that no text escapes translation, and that the translations are safe to use.

A translation may lag behind the sources, so that changing a text needs no translator.
"""

import gettext
import io
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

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


def catalogs():
    for path in TOP.glob("po/*.po"):
        compiled = subprocess.check_output(["msgfmt", "--output-file=-", path])
        yield path.stem, gettext.GNUTranslations(io.BytesIO(compiled))


def check_opening_names_differ():
    names = re.findall(r'NC_ \("opening", "(.+?)"', (TOP / "src/record/of-opening.c").read_text("utf-8"))
    assert names
    faults = []
    for language, catalog in catalogs():
        titles = [catalog.pgettext("opening", name) for name in names]
        faults += [f"{language} has {title} twice" for title in set(titles) if titles.count(title) > 1]
    return faults


def labels_in(element):
    """Those that are on show together: a submenu gives only its own."""
    for child in element:
        if child.tag == "submenu":
            yield from child.findall("attribute[@name='label']")
        elif child.get("translatable") and re.search(r"_\w", child.text):
            yield child
        elif child.tag != "menu":
            yield from labels_in(child)


def mnemonic(text):
    return text.partition("_")[2][:1].lower()


def check_mnemonics():
    """Two labels of a template or a menu may share a letter only where they do in English."""
    roots = [ElementTree.parse(path).getroot() for path in TOP.glob("src/**/*.ui")]
    menus = [menu for root in roots for tag in ("menu", "submenu") for menu in root.iter(tag)]
    faults = []
    for language, catalog in catalogs():
        for scope in roots + menus:
            taken = {}
            for label in labels_in(scope):
                context = label.get("context")
                text = catalog.pgettext(context, label.text) if context else catalog.gettext(label.text)
                if text == label.text:
                    continue
                english, other = taken.setdefault(mnemonic(text), (label.text, text))
                if mnemonic(english) != mnemonic(label.text):
                    faults.append(f"{language}: {text} has the letter of {other}")
    return faults


checks = [
    check_potfiles,
    check_linguas,
    check_formats_and_plurals,
    check_opening_names_differ,
    check_mnemonics,
]
print(f"1..{len(checks)}")
for number, check in enumerate(checks, 1):
    faults = check()
    print(*faults, sep="\n", file=sys.stderr)
    print("not ok" if faults else "ok", number, check.__name__)
