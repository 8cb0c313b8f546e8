#!/usr/bin/python3
"""Only the kernels that are chosen at run time are compiled for more than the oldest processor."""

import json
import re
import sys

EXEMPT = re.compile(r"src/engine/libof-kernel-avx|src/lab/|tests/")
BEYOND_X86_64 = re.compile(r" (-m(?!sse2?\s|fpmath)\S+)")

with open(sys.argv[1], encoding="utf-8") as file:
    flags = {
        entry["output"]: set(BEYOND_X86_64.findall(entry["command"]))
        for entry in json.load(file)
        if not EXEMPT.match(entry["output"])
    }

# What every file has is the choice of whoever builds.
common = set.intersection(*flags.values())
for output, own in flags.items():
    assert own == common, f"{output} needs {own - common}"
