#!/usr/bin/python3
"""Fingers on the board. Only Mutter can be told to make touches, so these tests need it, and
PipeWire for the screen cast that the touches are placed on."""

import contextlib
import functools
import os
import shutil
import subprocess
import unittest
from pathlib import Path

import driver
from gi.repository import Gio

REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"


@functools.cache
def proxy(name, path=None, interface=None):
    """Kept, because Mutter ends a session when its client leaves the bus."""
    path = path or "/" + name.replace(".", "/")
    return Gio.DBusProxy.new_for_bus_sync(Gio.BusType.SESSION, 0, None, name, path, interface or name)


@contextlib.contextmanager
def background(*command):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


class TouchScreen:
    """The window is maximized, so its coordinates are the screen's."""

    def __init__(self, app):
        self.app = app
        path = proxy(REMOTE).CreateSession()
        self.session = proxy(REMOTE, path, REMOTE + ".Session")
        paired = {"remote-desktop-session-id": self.session.get_cached_property("SessionId")}
        cast = proxy(CAST, proxy(CAST).CreateSession("(a{sv})", paired), CAST + ".Session")
        self.stream = cast.RecordMonitor("(sa{sv})", "", {})
        self.session.Start()
        # The seat has no keyboard or touch screen until each is first used.
        for pressed in True, False:
            self.session.NotifyKeyboardKeycode("(ub)", 42, pressed)
        self.session.NotifyTouchDown("(sudd)", self.stream, 0, 0, 0)
        self.lift()

    def _touch(self, method, square):
        box = self.app.cell(square).queryComponent().getExtents(driver.pyatspi.WINDOW_COORDS)
        method("(sudd)", self.stream, 0, box.x + box.width / 2, box.y + box.height / 2)

    def press(self, square):
        self._touch(self.session.NotifyTouchDown, square)

    def slide(self, square):
        self._touch(self.session.NotifyTouchMotion, square)

    def lift(self):
        self.session.NotifyTouchUp("(u)", 0)

    def tap(self, square):
        self.press(square)
        self.lift()


@contextlib.contextmanager
def touch_screen(app, *arguments):
    if not (shutil.which("mutter") and shutil.which("pipewire")):
        raise unittest.SkipTest("needs Mutter and PipeWire")
    options = "--wayland --no-x11 --headless --virtual-monitor=940x720 --wayland-display=touch"
    sockets = [Path(os.environ["XDG_RUNTIME_DIR"], name) for name in ("pipewire-0", "touch")]
    with background("pipewire"), background("mutter", *options.split()):
        app.wait(lambda: all(each.exists() for each in sockets), "Mutter")
        app.wait(lambda: all(proxy(name).get_name_owner() for name in (REMOTE, CAST)), "its bus")
        screen = TouchScreen(app)
        app.env.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY="touch")
        app.set_settings(window_maximized="true")
        app.launch(*arguments)
        app.hear("New game")
        yield screen
        assert not app.has_died(), "the program died"
        app.kill()


def test_a_move_takes_two_taps_on_the_same_square(app):
    def tap_and_see_no_move(square):
        screen.tap(square)
        app.wait_for_focus(square)
        assert ", empty, legal" in app.cell(square).name

    with touch_screen(app, "--two-players") as screen:
        tap_and_see_no_move("f5")
        tap_and_see_no_move("c4")
        tap_and_see_no_move("f5")
        screen.tap("f5")
        app.hear("Black played f5")

        screen.tap("a1")
        app.hear("a1 flips nothing")

        tap_and_see_no_move("d6")
        screen.press("d6")
        screen.slide("h8")
        screen.lift()
        tap_and_see_no_move("f4")
        screen.tap("f4")
        app.hear("White played f4")
        assert sum(" played " in text for text in app.heard) == 2, app.heard


driver.main()
