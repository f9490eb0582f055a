"""Fixtures for every test: a throwaway data folder, and real windows for those that ask."""

import atexit
import gc
import os
import subprocess
import sys
import threading

import pytest
from hypothesis import HealthCheck, settings

from tests.desktop import desktop
from tests.programs import xdotool
from tests.quick import SLOW

# The same examples on every run, and no deadlines: speed belongs in the benchmarks.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("unshrunk", settings.get_profile("repeatable"), phases=["generate"])
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the games' rules and the readers")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path.is_file():
        return "model" not in collection_path.relative_to(config.rootpath).parts or None
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if item.originalname in SLOW])
        items[:] = [item for item in items if item.originalname not in SLOW]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CANVAS_LABS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # The games play, but into no loudspeaker.
    return tmp_path / "home"


@pytest.fixture(scope="session")
def display():
    """Fails, rather than skips, where no window can be opened."""
    # Closed only at exit: Xlib ends any process whose display goes away, pytest included.
    manager = desktop()
    os.environ.update(manager.__enter__())
    atexit.register(manager.__exit__, None, None, None)


@pytest.fixture(scope="session")
def _the_root(display):
    from common.view.window import make_root

    return make_root()


@pytest.fixture
def root(_the_root):
    """The hidden root. An exception in a callback, or a thread left running, fails the test."""
    errors = []
    threads = set(threading.enumerate())
    _the_root.report_callback_exception = lambda kind, error, trace: errors.append(error)
    _the_root.tk.createcommand("bgerror", lambda message: errors.append(RuntimeError(message)))
    yield _the_root
    _the_root.update()
    for window in _the_root.winfo_children():
        window.destroy()
    for event in ("<KeyPress>", "<KeyRelease>", "<FocusOut>"):
        _the_root.unbind_all(event)
    _the_root.update()
    gc.collect()  # Images must be freed on this thread, not on the next test's timer thread.
    if errors:
        raise errors[0]
    assert set(threading.enumerate()) <= threads


@pytest.fixture
def stepped_clock(monkeypatch):
    from tests.clock import SteppedTicker

    monkeypatch.setattr("common.controller.timer._Ticker", SteppedTicker)


@pytest.fixture
def user(root, stepped_clock):
    from tests.user import User

    return User(root)


@pytest.fixture
def real_user(root, stepped_clock):
    from tests.user import most_real_user

    yield most_real_user(root)
    if sys.platform != "darwin":  # Out of the way of the next test's windows.
        xdotool("mousemove", 0, 0)


@pytest.fixture
def swipe(monkeypatch):
    """Two fingers on a touchpad. Under Tk 8.6, a wheel with an unused modifier stands in."""
    import tkinter as tk

    name, bind = "TouchpadScroll", tk.Misc.bind
    if tk.TkVersion < 9:
        name = "Mod5-MouseWheel"

        def bind_stand_in(widget, event, *rest, **options):
            return bind(widget, event.replace("TouchpadScroll", name), *rest, **options)

        monkeypatch.setattr(tk, "TkVersion", 9.0)
        monkeypatch.setattr(tk.Misc, "bind", bind_stand_in)

    def send(widget, x, y, times=1, modifier=""):
        for _ in range(times):
            widget.event_generate(f"<{modifier}{name}>", delta=x << 16 | y & 0xFFFF)

    return send


@pytest.fixture
def russian_layout(display):
    if sys.platform != "linux":
        pytest.skip("Only X11's keyboard layout can be switched from a test.")
    subprocess.run(["setxkbmap", "ru"], check=True)
    yield
    subprocess.run(["setxkbmap", "us"], check=True)
