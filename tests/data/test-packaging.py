"""test-packaging.py BUILD APPSTREAMCLI METAINFO: checks what software centers and Flatpak read."""

import json
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

TOP = Path(__file__).resolve().parents[2]
BUILD, APPSTREAMCLI, METAINFO = map(Path, sys.argv[1:])
APP_ID = ElementTree.parse(METAINFO).findtext("id")
TEMPLATE = TOP / f"data/{APP_ID}.metainfo.xml.in"
PLAN = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
INSTALLED = [Path(path) for path in PLAN.values()]


def validate(path):
    command = [APPSTREAMCLI, "validate", "--no-net", path]
    result = subprocess.run(command, capture_output=True, text=True)
    # AppStream 1.x wants a home page, which the project does not have.
    serious = re.findall(r"^[EW]: (?!.*url-homepage-missing).*", result.stdout, re.MULTILINE)
    failed = result.returncode != 0 and "url-homepage-missing" not in result.stdout
    return [result.stdout] if serious or failed else []


def check_metainfo_is_valid_as_built():
    return validate(METAINFO)


def check_metainfo_is_valid_with_web_screenshots():
    text = TEMPLATE.read_text().replace("@screenshots_url@", "https://example.invalid")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / METAINFO.name
        copy.write_text(re.sub("@if_screenshots@|@endif@", "", text))
        return validate(copy)


def check_screenshots_are_as_listed():
    images = list(ElementTree.parse(TEMPLATE).iter("image"))
    listed = {Path(i.text).name: (int(i.get("width")), int(i.get("height"))) for i in images}
    files = (TOP / "data/screenshots").iterdir()
    real = {file.name: struct.unpack_from(">II", file.read_bytes(), 16) for file in files}
    return [f"listed {listed}, found {real}"] if listed != real else []


def check_the_latest_release_is_this_version():
    version = json.loads((BUILD / "meson-info/intro-projectinfo.json").read_text())["version"]
    latest = ElementTree.parse(METAINFO).find("releases/release").get("version")
    return [f"the metainfo has {latest}, and Meson {version}"] if latest != version else []


def check_flatpak_exports_follow_the_app_id():
    manifest = json.loads((TOP / f"build-aux/{APP_ID}.json").read_text())
    exported = {"applications", "apps", "metainfo", "packages"}
    names = [manifest["id"], *(path.name for path in INSTALLED if path.parent.name in exported)]
    faults = [f"{name} would not be exported" for name in names if not name.startswith(APP_ID)]
    if not any(path.match(f"bin/{manifest['command']}") for path in INSTALLED):
        faults.append("the manifest's command is not installed")
    return faults


checks = [check for name, check in globals().items() if name.startswith("check_")]
print(f"1..{len(checks)}")
for number, check in enumerate(checks, 1):
    faults = check()
    print(*faults, sep="\n", file=sys.stderr)
    print("not ok" if faults else "ok", number, check.__name__)
