#!/usr/bin/python3
"""desktop.py COMMAND...: runs a command on a desktop of its own, which needs no screen.

The desktop is Openbox in Xvfb. With OUTFLANK_TEST_WAYLAND=1 it is Weston, which sits in Xvfb too
because its headless backend has no keyboard or pointer, so no window there is ever active.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WESTON_INI = """\
[core]
idle-time=0
[keyboard]
repeat-rate=0
[input-method]
path=
[shell]
panel-position=none
startup-animation=none
close-animation=none
"""


@contextlib.contextmanager
def background(*command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def xvfb():
    options = "-displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset -extension GLX".split()
    with background("Xvfb", *options) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        yield


@contextlib.contextmanager
def openbox():
    with background("openbox", "--startup", "echo ready") as manager:
        if "ready\n" not in manager.stdout:
            sys.exit("Openbox did not start")
        os.environ["GDK_BACKEND"] = "x11"
        yield


@contextlib.contextmanager
def weston(runtime):
    socket, config = runtime / "wayland", runtime / "weston.ini"
    config.write_text(WESTON_INI)
    options = "--backend=x11-backend.so --use-pixman --width=940 --height=720".split()
    options += [f"--socket={socket.name}", f"--config={config}"]
    with background("weston", *options) as compositor:
        while not socket.exists():
            if compositor.poll() is not None:
                sys.exit("Weston did not start")
            time.sleep(0.02)
        os.environ.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=socket.name)
        yield


with contextlib.ExitStack() as desktop:
    folder = tempfile.TemporaryDirectory(prefix="outflank-test-", ignore_cleanup_errors=True)
    os.environ["XDG_RUNTIME_DIR"] = desktop.enter_context(folder)
    os.environ["XDG_DATA_HOME"] = os.path.join(folder.name, "data")
    os.environ["XDG_CONFIG_HOME"] = os.path.join(folder.name, "config")
    os.environ.pop("WAYLAND_DISPLAY", None)
    desktop.enter_context(xvfb())
    desktop.enter_context(openbox())
    if os.environ.get("OUTFLANK_TEST_WAYLAND") == "1":
        desktop.enter_context(weston(Path(folder.name)))
    status = subprocess.run(sys.argv[1:], close_fds=False).returncode
sys.exit(status if status >= 0 else 128 - status)
