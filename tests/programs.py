"""Run an application as its own process, and reach its windows as a person would."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

if sys.platform == "win32":
    from tests import win32

    _OWN_TERMINAL = {"creationflags": subprocess.CREATE_NO_WINDOW}  # A console that is not shown.
else:
    # Tests that a shell runs in the background would hand down that Ctrl+C is ignored.
    _OWN_TERMINAL = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }

PROJECT = Path(__file__).resolve().parent.parent

# On Windows, a worker that is still starting when its parent ends fails inside Python's own code.
_ORPHANED_WORKER = re.compile(
    r'Traceback.*\n  File "<string>".*\n(?:  File ".*\\multiprocessing\\.*\n(?:    .*\n)*)+\w.*\n'
)

needs_xdotool = pytest.mark.skipif(
    sys.platform == "darwin", reason="On macOS a test cannot reach another program's windows."
)


def xdotool(*arguments):
    if sys.platform == "win32":
        return win32.xdotool(*map(str, arguments))
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, (
            f"In front: {xdotool('getwindowfocus', 'getwindowname')}"
        )
        time.sleep(0.05)
    return result


def focused(title):
    """Wait until a window with this in its title has the keyboard, and return its id."""
    until(lambda: title in xdotool("getactivewindow", "getwindowname"))
    time.sleep(0.5)  # A new window takes the focus a moment later, and ignores stray presses.
    return xdotool("getactivewindow")


@contextmanager
def running(*arguments, python=sys.executable, cwd=PROJECT, prints=""):
    """`python ARGUMENTS`. It is killed at the end, and must have printed no error but `prints`."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # A killed program cannot remove its temporary files, so they go where pytest will.
    environment["TMPDIR"] = str(Path(os.environ["CANVAS_LABS_HOME"]).parent)
    process = subprocess.Popen(
        [python, *arguments],
        cwd=cwd,
        env=environment,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        **_OWN_TERMINAL,
    )
    try:
        yield process
    finally:
        process.kill()
        errors = process.communicate()[1]
        assert prints in errors if prints else _ORPHANED_WORKER.sub("", errors) == "", errors


def interrupt(process):
    """Press Ctrl+C in its terminal."""
    if sys.platform == "win32":
        win32.press_ctrl_c(process)
    else:
        os.killpg(process.pid, signal.SIGINT)
