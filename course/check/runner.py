"""Run checks on a temporary copy of a student's folder, in child processes."""

import json
import os
import shutil
import signal
import site
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from common.language import Language, Phrase
from course.check.checking import Failure, Report

PROJECT = Path(__file__).resolve().parents[2]
PACKAGES = ("cannon", "common", "duckdefense", "nonogram", "puzzles")
MOST_FILES, MOST_MEGABYTES = 5000, 100

_LAST_RESORT_SECONDS = 120  # The child notices an endless loop much sooner, unless it is frozen.
_QUIET: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_NOT_THE_LAB = ("__pycache__", "docs", "tests")

_RAN = Phrase("Started the program.", "Запустила программу.")
_COMES_BACK = Phrase("it neither hangs nor dies", "она не зависает и не обрывается")
_FROZEN = Phrase("it ran for {n} s, and was stopped", "она работала {n} с и была остановлена")
_DIED = Phrase(
    "Python itself ended, with the code {n}, as it does after os._exit or a crash",
    "Python завершился с кодом {n}: так бывает после os._exit или аварии",
)


class TooLargeError(Exception):
    """The folder holds far more than a lab."""


class Job(NamedTuple):
    module: str  # It has the list CHECKS.
    stage: int
    command: str = ""  # What follows `python -m` to start the lab.
    names: Sequence[tuple[str, list[str]]] = ()  # What the contract asks for, by file.
    model_only: bool = False  # Then the code may not import tkinter.


def has_display() -> bool:
    probe = [sys.executable, "-c", "import tkinter; tkinter.Tk()"]
    return subprocess.call(probe, cwd=PROJECT, **_QUIET) == 0


def files_of(folder: Path) -> list[Path]:
    """The lab's files, from its folder. Hidden folders and virtual environments are left out."""
    files, size = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if _may_hold_the_lab(Path(parent, name))]
        for path in filter(Path.is_file, (Path(parent, name) for name in names)):
            files.append(path.relative_to(folder))
            size += path.stat().st_size
            if len(files) > MOST_FILES or size > MOST_MEGABYTES * 2**20:
                raise TooLargeError
    return files


def _may_hold_the_lab(path: Path) -> bool:
    is_venv = (path / "pyvenv.cfg").exists()
    return not (path.name.startswith(".") or path.name in _NOT_THE_LAB or is_venv)


def failures_of(
    job: Job,
    folder: Path,
    language: Language,
    only: Sequence[str] = (".",),
    by_eye: list[tuple[str, Phrase]] | None = None,
) -> list[Failure]:
    """Checks of the model share one process. Each check of the windows starts the lab anew.

    `only` names the parts of the folder that are copied.
    """
    failures: list[Failure] = []
    notes: list[object] = []  # What each check has returned. It is handed on after a restart.
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        for path in (Path(part, each) for part in only for each in files_of(folder / part)):
            (scratch / "lab" / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / path, scratch / "lab" / path)
        (scratch / "lab").mkdir(exist_ok=True)
        while True:
            for report in _run_child({**job._asdict(), "notes": notes}, scratch, language):
                notes.append(report.note)
                if by_eye is not None:
                    by_eye += [(rule, Phrase(*words)) for rule, words in report.by_eye]
                # One mistake can trip several checks in the same way.
                if report.failure and tuple(report.failure[2:]) not in [f[2:] for f in failures]:
                    failures.append(Failure(*report.failure))
                if report.is_last:
                    return failures


def _run_child(job: dict[str, Any], scratch: Path, language: Language) -> list[Report]:
    """The child reports through a file, so nothing that the student prints can get mixed in."""
    reports = scratch / "reports"
    reports.write_bytes(b"")
    job |= {"folder": str(scratch / "lab"), "reports": str(reports)}
    child = subprocess.Popen(
        [sys.executable, *["-S"] * sys.flags.no_site, "-m", "course.check.child"],
        cwd=PROJECT,
        env=_environment(scratch / "home", language),
        stdin=subprocess.PIPE,
        start_new_session=True,
        **_QUIET,
    )
    try:
        child.communicate(json.dumps(job).encode(), timeout=_LAST_RESORT_SECONDS)
        how_it_ended = Phrase(*(_DIED(each, n=child.returncode) for each in Language))
    except subprocess.TimeoutExpired:
        how_it_ended = Phrase(*(_FROZEN(each, n=_LAST_RESORT_SECONDS) for each in Language))
    finally:
        _end(child)
    lines = reports.read_text(encoding="utf-8").splitlines()
    if lines and child.returncode == 0:
        return [Report(*json.loads(line)) for line in lines]
    failure = Failure("start", _RAN, _COMES_BACK, how_it_ended, [])
    return [Report(failure, None, is_last=True)]


def _environment(home: Path, language: Language) -> dict[str, str]:
    """Wherever the lab keeps its ranking, the student's real one is left alone."""
    home.mkdir(exist_ok=True)
    homes = ["CANVAS_LABS_HOME", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME"]
    # The key to the display and the user's packages stay in the real home.
    real = {"XAUTHORITY": str(Path.home() / ".Xauthority"), "PYTHONUSERBASE": site.getuserbase()}
    environment = {**real, **os.environ, **dict.fromkeys(homes, str(home))}
    return environment | {"LANGUAGE": language.value}


def _end(child: subprocess.Popen[bytes]) -> None:
    """End whatever it has started too. On Windows, the child sees to that itself."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
