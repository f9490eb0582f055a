"""Start a student's code where it can reach no network and none of the instructor's files."""

import os
import pickle
import re
import secrets
import shutil
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import IO

from course.check.for_grading import Order
from course.check.runner import PROJECT

# A confined lab sees neither a link in ~/bin nor the folders before a "..". A venv needs its link.
_plain_path = os.path.realpath if sys.prefix == sys.base_prefix else os.path.abspath
_PYTHON = [_plain_path(sys.executable), "-m", "course.check.for_grading"]
_SYSTEM = """/usr /bin /lib /lib32 /lib64 /etc/alternatives /etc/fonts /etc/ld.so.cache
    /etc/localtime /etc/tcltk /var/cache/fontconfig"""
_OF_PYTHON = "bin", "lib", "lib64", "pyvenv.cfg", "etc/fonts", "fonts"  # Not all: it may be a home.
_OF_OURS = "common", "course/__init__.py", "course/check"
_VARIABLES = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8"}
_MOST_DISK = ["--size", str(512 * 2**20)]


@cache
def sandbox() -> tuple[str, ...]:
    """The command of bubblewrap. Nothing, if it is missing, or if the system forbids it."""
    if sys.platform != "linux" or not (program := shutil.which("bwrap")):
        return ()
    command = [program, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    command += ["--proc", "/proc", "--dev", "/dev"]
    shown = [*_SYSTEM.split(), site.getusersitepackages(), *(PROJECT / each for each in _OF_OURS)]
    shown += [Path(top, each) for top in (sys.prefix, sys.base_prefix) for each in _OF_PYTHON]
    shown += _folders_of_tk()
    mounts = [word for path in shown for word in ("--ro-bind-try", str(path), str(path))]
    for size in (_MOST_DISK, []):  # Older versions know no --size.
        words = (*command, *size, "--tmpfs", "/tmp", *size, "--tmpfs", "/dev/shm", *mounts)
        with closing(LabProcess(Order("try"), words)) as trial:
            if trial.process.wait() == 0:
                return words
    return ()


def _folders_of_tk() -> list[Path]:
    """A Tk that somebody built for themselves lies outside both /usr and Python's folder."""
    question = "import tkinter; print(tkinter.Tcl().eval('info library'))"
    answer = subprocess.run([sys.executable, "-I", "-c", question], capture_output=True).stdout
    folder = Path(os.fsdecode(answer.strip())).parent
    return [folder] if folder.name in ("lib", "lib64") else []


def shares_the_screen() -> bool:
    """Without Xvfb, an unconfined lab's windows open on the instructor's screen."""
    return sys.platform != "linux" or not (sandbox() or shutil.which("Xvfb"))


class LabProcess:
    """It is confined wherever that is possible. Elsewhere the instructor must have agreed first."""

    def __init__(
        self, order: Order, confined: Sequence[str], errors: int | IO[bytes] = subprocess.DEVNULL
    ) -> None:
        command, environment, self._scratch = _PYTHON, dict(os.environ), ""
        if confined:
            screen, mounts = _shared_screen() if order.task == "play" else ({}, [])
            read_only = ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(PROJECT)]
            command = [*confined, *mounts, *read_only, *_PYTHON]
            environment = {**_VARIABLES, "PYTHONUSERBASE": site.getuserbase(), **screen}
        else:
            self._scratch = str(Path(tempfile.gettempdir(), f"canvas-labs-{secrets.token_hex(6)}"))
            order = order._replace(parent=os.getpid(), scratch=self._scratch)
        self.process = subprocess.Popen(
            command,
            cwd=PROJECT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,
        )
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:  # If it has died, its status says so.
            pipe.write(pickle.dumps(tuple(order)))

    def kill(self) -> None:
        """Whatever it has started ends with it. Any thread may call this."""
        if sys.platform != "win32" and self.process.returncode is None:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()

    def close(self) -> None:
        with self.process:  # On leaving, this closes its pipes and waits for it.
            self.kill()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)


def _shared_screen() -> tuple[Mapping[str, str], list[str]]:
    """The variables and the mounts that lead to the instructor's display, and to nothing else."""
    display = os.environ.get("DISPLAY", "")
    socket = "/tmp/.X11-unix/X" + re.sub(r".*:|\..*", "", display)
    key = os.environ.get("XAUTHORITY") or str(Path.home() / ".Xauthority")
    mounts = ["--ro-bind-try", socket, socket, "--ro-bind-try", key, "/tmp/.Xauthority"]
    return {"DISPLAY": display, "XAUTHORITY": "/tmp/.Xauthority"}, mounts
