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
from course.check.checking import Failure, Report, filled
from course.check.files import paths_in

PROJECT = Path(__file__).resolve().parents[2]  # In a student's folder, this is the checker's zip.

_CHECKER = "common/*.py", "course/*.py", "course/check/**/*.py", "course/exercises/*.py"
_LAST_RESORT_SECONDS = 120  # The child notices an endless loop much sooner, unless it is frozen.
_QUIET: dict[str, Any] = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
if sys.platform == "win32":  # Apart from our console, the child can clear up when that is closed.
    _QUIET["creationflags"] = subprocess.CREATE_NO_WINDOW
_CHILD = (
    "import sys; at_start = set(sys.modules); sys.path[0] = sys.argv.pop();"
    "from course.check.child import main; main(at_start)"
)

_RAN = Phrase("Started the program.", "Запустила программу.")
_COMES_BACK = Phrase("it neither hangs nor dies", "она не зависает и не обрывается")
_FROZEN = Phrase("it ran for {n} s, and was stopped", "она работала {n} с и была остановлена")
_DIED = Phrase(
    "Python itself ended, with the code {n}, as it does after os._exit or a crash",
    "Python завершился с кодом {n}: так бывает после os._exit или аварии",
)


class Job(NamedTuple):
    module: str  # It has the list CHECKS.
    stage: int
    command: str = ""  # What follows `python -m` to start the lab.
    names: Sequence[tuple[str, list[str]]] = ()  # What the contract asks for, by file.
    model_only: bool = False  # Then the code may not import tkinter.
    skips_breakpoints: bool = False
    replayed: int | None = None  # This scene is the last, and has the terminal and no time limit.
    original: str = ""  # The student's folder, for the debugger to name in place of the copy.


def clear_up_on_hang_up() -> None:
    """Treat a closed terminal, or a request to end, as Ctrl+C."""
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:  # Under nohup, it is ignored.
            signal.signal(number, signal.default_int_handler)


def has_display() -> bool:
    probe = [sys.executable, "-I", "-c", "import tkinter; tkinter.Tk()"]
    return subprocess.call(probe, **_QUIET) == 0


def run(job: Job, folder: Path, language: Language, only: Sequence[str] = (".",)) -> list[Report]:
    """Checks of the model share one process. Each check of the windows starts the lab anew.

    `only` names the parts of the folder that are copied.
    """
    reports: list[Report] = []
    with TemporaryDirectory(prefix="canvas-labs-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        for part in only:
            _copy(folder / part, scratch / "lab" / part)
        checker = PROJECT if job.model_only else _copy_the_checker(scratch / "checker")
        environment = environment_for(folder, scratch / "home", language)
        environment["PYTHONDONTWRITEBYTECODE"] = ""
        while not (reports and reports[-1].is_last):
            notes = [each.note for each in reports]
            reports += _run_child(job, notes, scratch, checker, environment)
    return reports


def failures_in(reports: list[Report]) -> list[Failure]:
    """One mistake can trip several checks in the same way, and is told once."""
    failures: dict[object, Failure] = {}
    for failure in filter(None, (report.failure for report in reports)):
        failures.setdefault((failure.expected, failure.got, *failure.places), failure)
    return list(failures.values())


def _copy(folder: Path, copy: Path) -> None:
    copy.mkdir(parents=True)
    for path in paths_in(folder):
        if (folder / path).is_dir():
            (copy / path).mkdir()
        else:
            shutil.copyfile(folder / path, copy / path)


def _copy_the_checker(copy: Path) -> Path:
    """In a zip or a read-only folder, Python would compile it again at each start of the lab."""
    if PROJECT.is_file():
        shutil.unpack_archive(PROJECT, copy, "zip")
    for file in (file for pattern in _CHECKER for file in PROJECT.glob(pattern)):
        (copy / file.parent.relative_to(PROJECT)).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy / file.relative_to(PROJECT))
    return copy


def _run_child(
    job: Job, notes: list[object], scratch: Path, checker: Path, environment: dict[str, str]
) -> list[Report]:
    """The child reports through a file, so nothing that the student prints can get mixed in.

    The notes are what the stage's earlier checks have returned.
    """
    (scratch / "reports").write_bytes(b"")
    order = {**job._asdict(), "notes": notes, "parent": os.getpid()}
    (scratch / "job").write_text(json.dumps(order), encoding="utf-8")
    child = subprocess.Popen(
        [sys.executable, *["-S"] * sys.flags.no_site, "-u", "-c", _CHILD, scratch, checker],
        cwd=scratch.parent,  # On Windows, a console or a launcher would keep it from being removed.
        env=environment,
        start_new_session=True,
        **(_QUIET if job.replayed is None else {}),
    )
    try:
        code = child.wait(_LAST_RESORT_SECONDS if job.replayed is None else None)
        how_it_ended = filled(_DIED, n=code)
    except subprocess.TimeoutExpired:
        how_it_ended = filled(_FROZEN, n=_LAST_RESORT_SECONDS)
    finally:
        _end(child)
    lines = (scratch / "reports").read_text(encoding="utf-8").splitlines()
    reports = [Report.from_json(json.loads(line)) for line in lines]
    if reports and child.returncode == 0:
        return reports
    failure = Failure("start", _RAN, _COMES_BACK, how_it_ended, [], scene=len(notes + reports))
    return [*reports, Report(failure, None, is_last=True)]


def environment_for(folder: Path, home: Path, language: Language) -> dict[str, str]:
    """Wherever the lab keeps its ranking, the student's real one is left alone."""
    home.mkdir()
    homes = ["CANVAS_LABS_HOME", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME"]
    # The key to the display and the user's packages stay in the real home, if there is one.
    key = os.path.expanduser("~/.Xauthority")  # noqa: PTH111
    real = {"XAUTHORITY": key, "PYTHONUSERBASE": site.getuserbase()}
    # PyCharm puts the lab's folders on this path, which would lead out of the copy.
    paths = [Path(each).resolve() for each in os.getenv("PYTHONPATH", "").split(os.pathsep) if each]
    others = [str(path) for path in paths if not path.is_relative_to(folder.resolve())]
    ours = {"LANGUAGE": language.value, "PYTHONPATH": os.pathsep.join(others), "PYTHONSAFEPATH": ""}
    return {**real, **os.environ, **dict.fromkeys(homes, str(home)), **ours, "PYTHONHASHSEED": "0"}


def _end(child: subprocess.Popen[bytes]) -> None:
    """End whatever it has started too. On Windows, the child sees to that itself."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
