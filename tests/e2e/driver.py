"""Drives the real program, on a desktop and a session bus of its own.

A test file defines functions named test_* that take an App, and ends with `driver.main()`.
It runs by itself too: `tests/e2e/test-play.py [PART_OF_A_NAME...]`.

    def test_first_move(app):
        app.start("--two-players")
        app.play("f5")
        app.wait_for_cell("f5", "black")
        app.screenshot("/tmp/first-move.png")
"""

import configparser
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

BUILD = Path(os.environ.get("OUTFLANK_BUILD_DIR", Path(__file__).parents[2] / "_build"))
PROGRAM = BUILD / "src/ui/outflank"
CLI = BUILD / "src/cli/outflank-cli"
DESKTOP = Path(__file__).parents[1] / "desktop.py"
SETTINGS_GROUP = "games/outflank/Outflank"
SQUARES = [column + row for row in "12345678" for column in "abcdefgh"]
PATIENCE = float(os.environ.get("OUTFLANK_TEST_PATIENCE", 60))  # seconds, for a busy machine


def run(*command, check=True):
    words = [str(word) for word in command]
    result = subprocess.run(words, check=check, capture_output=True, text=True, timeout=PATIENCE)
    return result.stdout.strip()


def role_of(node):
    """With older GTK a switch or a toggle button is a check box and a grouping is a panel, and so
    the tests call them."""
    role = node.getRoleName()
    return {"switch": "check box", "toggle button": "check box", "grouping": "panel"}.get(role, role)


def has_state(node, state):
    return node.getState().contains(state)


def choice_of(node):
    """What a drop-down list shows. Only newer GTK has a place for that."""
    attributes = dict(text.split(":", 1) for n in (node.parent, node) for text in n.getAttributes())
    return attributes.get("valuetext") or node.description or node.name


def width_of(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width


def children(node, count=None):
    """Iterating over a node would ask for its number of children again at every step."""
    for index in range(node.get_child_count() if count is None else count):
        if (child := node.get_child_at_index(index)) is not None:
            yield child


def descendants(node, count=None):
    """Round trips are most of what a test costs, so boards are searched only from themselves."""
    for child in children(node, count):
        yield child
        count = child.get_child_count()
        if count > 0 and (count < 8 or child.getRole() != pyatspi.ROLE_TABLE):
            yield from descendants(child, count)


class App:
    """One user's Outflank: its settings and data last from one start() to the next."""

    def __init__(self, home):
        self.home = Path(home)
        self.process = None
        self.launcher = []  # a command that executes the program, such as prlimit
        self.heard = []  # announcements, oldest first
        self.activated = None  # the window that last said that it has the keys
        self.focus = None  # the accessible that last got the focus
        self.env = {
            **os.environ,
            # See tests/ui/load-time-leaks.c. A report then lacks only where a block was made and freed.
            "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "GSETTINGS_BACKEND": "keyfile",
            "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
            "G_DEBUG": "fatal-warnings",
            "GDK_DEBUG": "gl-disable",  # Mesa is slow to load, and leaks
            "GDK_DISABLE": "gl,vulkan",  # the same for newer GTK
            "GSK_RENDERER": "cairo",
            "MALLOC_PERTURB_": "99",  # so that a use of freed memory crashes
            "ADW_DISABLE_PORTAL": "1",
        }
        self._keyfile = self.home / "config/glib-2.0/settings/keyfile"
        self._checked = 0
        self.set_gtk_settings()

    # The process

    def start(self, *arguments):
        self.launch(*arguments)
        self.window = self.wait_for_window("Outflank")
        self.wait(self._window_has_opened, "the window to open")

    def launch(self, *arguments):
        """Without waiting for the window to get the keys."""
        self.heard.clear()
        self._checked = 0
        self.focus = None
        command = [*self.launcher, PROGRAM, *arguments]
        self.process = subprocess.Popen(command, env=self.env, stdout=sys.stderr)
        self.root = self.wait(self._find_root, "the program to appear")
        self.frame = self.root[0]

    def _find_root(self):
        for root in pyatspi.Registry.getDesktop(0):
            if root is not None and root.get_process_id() == self.process.pid and len(root) > 0:
                return root
        return None

    def _window_has_opened(self):
        return width_of(self.frame) > 0

    def run(self, *arguments, program=PROGRAM):
        """Runs a second copy, or CLI, to its end as the same user."""
        command = [program, *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=PATIENCE)

    def quit(self):
        self.keys("ctrl+q")
        status = self.process.wait(PATIENCE)
        self.process = None
        assert status == 0, f"the program ended with status {status}"

    def kill(self):
        """Like kill -9."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def has_died(self):
        return self.process is not None and self.process.poll() is not None

    def cpu_ticks(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    # Settings, as GVariant text: app.set_settings(show_dots="false", level="'hard'")

    def settings(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(self._keyfile)
        return dict(parser[SETTINGS_GROUP]) if SETTINGS_GROUP in parser else {}

    def set_settings(self, **values):
        """Call it before start()."""
        merged = self.settings() | {key.replace("_", "-"): text for key, text in values.items()}
        self._write_ini(self._keyfile, SETTINGS_GROUP, merged)

    def set_gtk_settings(self, **values):
        """Call it before start(): app.set_gtk_settings(gtk_enable_animations="true")"""
        defaults = {
            "gtk-enable-animations": "false",
            "gtk-font-name": "Cantarell 11",
            "gtk-decoration-layout": ":close",
        }
        merged = defaults | {key.replace("_", "-"): text for key, text in values.items()}
        self._write_ini(self.home / "config/gtk-4.0/settings.ini", "Settings", merged)

    def set_text_scale(self, factor):
        """Call it before start()."""
        resources = self.home / "Xresources"
        resources.write_text(f"Xft.dpi: {96 * factor}\n")
        self.env["XENVIRONMENT"] = str(resources)

    @staticmethod
    def _write_ini(path, group, values):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"[{group}]\n" + "".join(f"{k}={v}\n" for k, v in values.items()))

    # Waiting

    def wait(self, condition, what):
        """Returns the first value of condition() that is not None or False."""
        start = time.monotonic()
        while True:
            while GLib.MainContext.default().iteration(False):
                pass
            assert not self.has_died(), f"the program died while awaiting {what}"
            with contextlib.suppress(GLib.Error, LookupError):  # a widget went while being read
                value = condition()
                if value is not None and value is not False:
                    return value
            waited = time.monotonic() - start
            assert waited < PATIENCE, f"gave up on {what}; last heard {self.heard[-3:]}"
            time.sleep(min(0.01 + waited / 10, 0.5))

    def on_event(self, event):
        if event.type.startswith("object:state-changed:focused"):
            if event.detail1:
                self.focus = event.source
        elif event.type.startswith("object:state-changed:active"):
            if event.detail1 or event.source == self.activated:
                self.activated = event.source if event.detail1 else None
            # Orca reads an alert's description as it opens. Older GTK gives it none.
            with contextlib.suppress(GLib.Error):
                if event.detail1 and role_of(event.source) == "dialog" and event.source.description:
                    self.heard.append(event.source.description)
        elif isinstance(event.any_data, str) and event.any_data.strip():
            with contextlib.suppress(GLib.Error):
                if event.any_data == event.source.name:  # a tooltip, not an announcement
                    return
            self.heard.append(event.any_data.strip())

    def hear(self, part=""):
        """Waits for an announcement that contains `part`, after the one last waited for."""

        def search():
            later = range(self._checked, len(self.heard))
            return next((i for i in later if part in self.heard[i]), None)

        self._checked = self.wait(search, f"an announcement with {part!r}") + 1
        return self.heard[self._checked - 1]

    def wait_for_focus(self, name):
        """`name` is the start of the accessible name."""
        self.wait(lambda: bool(self.focus and self.focus.name.startswith(name)), f"focus on {name}")

    def wait_for_window(self, title):
        """Waits until the window with this title gets the keys, and returns its X id."""

        def active():
            window = run("xdotool", "getactivewindow", check=False)
            found = window and run("xdotool", "getwindowname", window, check=False) == title
            return window if found else None

        return self.wait(active, f"the window {title!r}")

    def active_title(self):
        """Of the window that gets the keys, or None."""
        window = run("xdotool", "getactivewindow", check=False)
        return run("xdotool", "getwindowname", window, check=False) if window else None

    # What a screen reader sees

    def find_all(self, name="", role=None, within=None):
        """The accessibles whose names start with `name`. Roles are such as "push button"."""
        return list(self._matches(name, role, within))

    def find(self, name="", role=None, within=None):
        """Waits for the first of find_all()."""
        return self.wait(lambda: next(self._matches(name, role, within), None), f"{name!r}")

    def _matches(self, name, role, within):
        for node in descendants(self.root if within is None else within):
            if (not name or node.name.startswith(name)) and (not role or role == role_of(node)):
                yield node

    def use_board(self, within=None):
        """Chooses the board that cell() and the like refer to; by default the first."""
        rows = children(self.find(role="table", within=within))
        cells = [cell for row in rows for cell in children(row)]
        self._cells = (self.process.pid, {cell.name[:2]: cell for cell in cells})

    def cell(self, square):
        if getattr(self, "_cells", (None,))[0] != self.process.pid:
            self.use_board()
        return self._cells[1][square]

    def wait_for_cell(self, square, content):
        """`content` is how the name goes on: "black", "empty, legal"."""
        start = f"{square}, {content}"
        self.wait(lambda: self.cell(square).name.startswith(start), repr(start))

    def squares(self, part):
        """Those whose names contain `part`: "black", "legal"."""
        return [square for square in SQUARES if part in self.cell(square).name]

    # Input

    def keys(self, *keys):
        run("xdotool", "key", *keys)

    def type(self, text):
        run("xdotool", "type", text)

    def play(self, moves):
        """Types moves such as "f5d6", without waiting."""
        pairs = zip(moves[::2], moves[1::2])
        self.keys(*(key for column, row in pairs for key in (column, row, "Return")))

    def pop_up(self, key):
        """Presses a key that opens a menu or a list."""
        self.keys(key)

    def menu(self, mnemonics):
        """Chooses from the main menu."""
        self.focus = None
        self.pop_up("F10")
        self.wait(lambda: bool(self.focus and "menu item" in role_of(self.focus)), "the menu")
        self.keys(*mnemonics)

    def choose_file(self, title, path, closes=True):
        """Answers the file chooser with this title, which stays if it has a question to ask."""
        self.wait_for_window(title)
        self.keys("ctrl+l")

        def first(role, state, ending=""):
            nodes = self._matches("", role, self.root[len(self.root) - 1])
            return next((n for n in nodes if n.name.endswith(ending) and has_state(n, state)), None)

        # Typed keys would race with the chooser's completion, and could give "a.sgfsgf".
        entry = self.wait(lambda: first("text", pyatspi.STATE_FOCUSED), "the chooser's entry")
        entry.queryEditableText().setTextContents(str(path))
        entry.queryText().setCaretOffset(len(str(path)))
        accept = ("push button", pyatspi.STATE_SENSITIVE, ("Open", "Save"))
        self.activate(self.wait(lambda: first(*accept), "the chooser's button"))
        if closes:  # an alert may follow at once
            self.wait(lambda: self.active_title() not in (None, "", title), "the chooser to close")

    def point_at(self, node):
        """For widgets in the main window. One can be found at once, but gets its place, or a new
        one, only with the next frame. So the pointer follows it until it rests."""
        boxes = [None]

        def rests():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            if box.width <= 0 or box.height <= 0:
                return False
            if tuple(box) != boxes[-1]:
                self._point_into(box)
            boxes.append(tuple(box))
            return boxes[-3:] == [tuple(box)] * 3

        self.wait(rests, "a widget to come to rest")

    def _point_into(self, box):
        # GTK 4.22 leaves out the padding of every ancestor, and takes off the window's border where
        # it should add it. Only the border can be known, and the rest is less than half a button.
        frame = self.frame.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        x = box.x + box.width // 2 - 2 * frame.x
        y = box.y + box.height // 2 - 2 * frame.y
        run("xdotool", "mousemove", "--window", self.window, x, y)

    def click(self, node):
        self.point_at(node)
        self.click_here()

    def click_here(self):
        """After a layout GTK asks where the pointer is, and drops a press if the button is up by
        then. So the button stays down, like a person's, until the program has dealt with the press."""
        run("xdotool", "mousedown", 1)
        for _ in range(3):
            width_of(self.frame)  # which the program answers only between other work
            time.sleep(0.02)
        run("xdotool", "mouseup", 1)

    def activate(self, node, action=None):
        """Does the node's first accessible action, or the named one."""
        actions = node.queryAction()
        names = [actions.getName(i) for i in range(actions.nActions)]
        actions.doAction(0 if action is None else names.index(action))

    def action(self, name):
        """Waits until an action without a parameter, such as "play.undo", is enabled; does it."""

        def attempt():
            with contextlib.suppress(ValueError):
                self.activate(self.frame, name)
                return True
            return False

        self.wait(attempt, f"the action {name}")

    # The window

    def needs_x11(self, reason):
        """Skips the test on Wayland."""

    def size(self, window=None):
        geometry = run("xdotool", "getwindowgeometry", "--shell", window or self.window)
        fields = dict(line.split("=") for line in geometry.splitlines())
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    def resize(self, width, height):
        """Fails if the window cannot be that small."""
        run("xdotool", "windowsize", self.window, width, height)
        self.wait(lambda: self.size() == (width, height), f"a window of {width}×{height}")
        self.wait(lambda: self._is_laid_out(width), "the layout to follow")

    def _is_laid_out(self, width):
        return width_of(self.frame) <= width

    def screenshot(self, path, window=None):
        """Of the main window, an X id, or "root" for the screen. Needs ImageMagick."""
        time.sleep(0.6)  # nothing says when a frame has been painted
        run("import", "-window", window or self.window, path)


class WestonApp(App):
    """Wayland does not say where a window is. So the main one is kept maximized, and then covers
    just the X window that Weston is shown in and gets its input from."""

    _scale = 1.0

    def start(self, *arguments):
        self.window = run("xdotool", "search", "--sync", "--class", "Weston")
        super().resize(940, 720)
        self.set_settings(window_maximized="true")
        # On Wayland GNOME's settings, where they are installed, overrule GTK's own file.
        with self._keyfile.open("a") as keyfile:
            keyfile.write("[org/gnome/desktop/interface]\n")
            keyfile.write(f"enable-animations={self._animations}\ntext-scaling-factor={self._scale}\n")
        super().start(*arguments)

    def set_gtk_settings(self, **values):
        super().set_gtk_settings(**values)
        self._animations = values.get("gtk_enable_animations", "false")

    def set_text_scale(self, factor):
        self._scale = float(factor)
        self.set_gtk_settings(gtk_xft_dpi=96 * 1024 * factor)

    def wait_for_window(self, title):
        self.wait(lambda: self.active_title() == title, f"the window {title!r}")
        return self.window

    def active_title(self):
        windows = list(children(self.root))
        active = [each for each in windows if has_state(each, pyatspi.STATE_ACTIVE)]
        # GTK 4.8 leaves that state out for a dialog, but does tell when it changes.
        active = active or [each for each in windows if each == self.activated]
        return active[0].name if active else None

    def _point_into(self, box):
        """Weston adds up the pointer's movements, and learns its place only when it comes in."""
        run("xdotool", "mousemove", 0, 0)
        super()._point_into(box)

    def pop_up(self, key):
        """Weston refuses a popup that is asked for after the key has come up."""
        self.focus = None
        run("xdotool", "keydown", key)
        try:
            self.wait(lambda: bool(self.focus and "item" in role_of(self.focus)), "the popup")
        finally:
            run("xdotool", "keyup", key)

    def needs_x11(self, reason):
        raise unittest.SkipTest(reason)

    def _is_laid_out(self, width):
        return True  # resize() waits for that itself

    def resize(self, width, height):
        def frame_size():
            return tuple(self.frame.queryComponent().getExtents(pyatspi.WINDOW_COORDS))[2:]

        super().resize(width, height)
        self.action("window.toggle-maximized")
        self.wait(lambda: self.settings()["window-maximized"] == "false", "a free window")
        self.action("window.toggle-maximized")
        self.wait(lambda: frame_size() == (width, height), f"a frame of {width}×{height}")


def _start_desktop():
    """Runs this file again inside a display and a bus, and returns its exit status."""
    unwanted = ("AT_SPI_BUS_ADDRESS", "GTK_A11Y", "G_DEBUG", "LANGUAGE")
    # The services on the bus write to its standard output, which is kept for TAP.
    tap = os.dup(sys.stdout.fileno())
    env = {key: value for key, value in os.environ.items() if key not in unwanted} | {
        "GIO_USE_VFS": "local",
        "GSETTINGS_BACKEND": "memory",
        "LC_ALL": "C.UTF-8",
        "OUTFLANK_TEST_DESKTOP": str(tap),
    }
    command = [DESKTOP, "dbus-run-session", "--", sys.executable, *sys.argv]
    return subprocess.run(command, env=env, stdout=sys.stderr, pass_fds=[tap]).returncode


def _run_test(test):
    events = (
        "object:property-change:accessible-description",
        "object:announcement",
        "object:state-changed:focused",
        "object:state-changed:active",
    )
    with tempfile.TemporaryDirectory(prefix="outflank-test-") as home:
        app = (WestonApp if "WAYLAND_DISPLAY" in os.environ else App)(home)
        pyatspi.Registry.registerEventListener(app.on_event, *events)
        try:
            test(app)
            assert not app.has_died(), "the program died"
        except AssertionError:
            if shutil.which("import") and "DISPLAY" in os.environ:
                app.screenshot(BUILD / f"meson-logs/{test.__name__}.png", "root")
            raise
        finally:
            pyatspi.Registry.deregisterEventListener(app.on_event, *events)
            app.kill()


def main(prefix="test_"):
    """Runs the calling file's tests, reports them as TAP, and exits."""
    if "OUTFLANK_TEST_DESKTOP" not in os.environ:
        sys.exit(_start_desktop())

    tap = os.fdopen(int(os.environ["OUTFLANK_TEST_DESKTOP"]), "w", buffering=1)
    wanted = sys.argv[1:] or [""]
    tests = {
        name: test
        for name, test in vars(sys.modules["__main__"]).items()
        if name.startswith(prefix) and any(part in name for part in wanted)
    }
    failures = 0
    pyatspi.setTimeout(int(PATIENCE * 1000), int(PATIENCE * 1000))
    print(f"1..{len(tests)}", file=tap)
    for number, (name, test) in enumerate(tests.items(), 1):
        try:
            _run_test(test)
            print(f"ok {number} {name}", file=tap)
        except unittest.SkipTest as reason:
            print(f"ok {number} {name} # SKIP {reason}", file=tap)
        except Exception:
            failures += 1
            traceback.print_exc()
            print(f"not ok {number} {name}", file=tap)
    sys.exit(1 if failures else 0)
