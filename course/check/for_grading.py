"""The process in which grading checks or plays one lab. It gets an `Order`, and prints JSON.

The lab's files come in the order, so a confined lab needs no folder of the instructor's.
"""

import _thread
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from common.language import Language
from course.check.checking import text_of
from course.check.contracts import CONTRACTS, starts
from course.check.finding import NotThisLabError
from course.check.limits import set_limits
from course.check.report import stage_text
from course.check.runner import clear_up_on_hang_up, environment_for
from course.check.stages import check_stages, left_to_the_eye

_MOST_PROCESSES = 256
_SECONDS_TO_CLEAR_UP = 30  # On Windows a scene must end first, and one that hangs takes 20.
_SCREEN = "Xvfb -displayfd 1 -noreset -nolisten tcp -extension GLX -dpi 96 -screen 0 1366x768x24"


class Order(NamedTuple):
    task: str  # "check", "play", or "try": only see that all this starts.
    lab: str = ""
    files: Mapping[str, bytes] = {}
    language: Language = Language.EN
    parent: int = 0  # The process to end with. A confined one cannot see it, and ends anyway.
    scratch: str = "/tmp/canvas-labs"  # It is made here, and removed at the end.


def main(order: Order) -> int:
    if sys.platform == "linux" and not order.parent:
        import resource

        resource.setrlimit(resource.RLIMIT_NPROC, (_MOST_PROCESSES, _MOST_PROCESSES))
        threading.Thread().start()  # An old kernel counts the user's other processes too.
    folder = Path(order.scratch, "lab").resolve()
    clear_up_on_hang_up()
    folder.parent.mkdir(mode=0o700)
    tempfile.tempdir = str(folder.parent)  # So the check's own copies go away with it.
    try:
        set_limits(order.parent or os.getppid(), folder.parent, close_files=_stop)
        _unpack(order.files, folder)
        if order.task == "check":
            _check_on_its_own_screen(order, folder)
        return _play(order, folder) if order.task == "play" else 0
    finally:
        shutil.rmtree(folder.parent, ignore_errors=True)


def _stop() -> None:
    """When the parent has gone. A check that is still at work would leave new files behind."""
    _thread.interrupt_main(signal.SIGTERM)
    time.sleep(_SECONDS_TO_CLEAR_UP)


def _unpack(files: Mapping[str, bytes], folder: Path) -> None:
    for path, data in files.items():
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        except OSError:  # A report's name may be too long or too odd for this system.
            if path.endswith(".py"):
                raise


def _play(order: Order, folder: Path) -> int:
    module = CONTRACTS[order.lab].command
    has_script = "run.py" in order.files and starts(order.files["run.py"], module)
    start = ["run.py"] if has_script else ["-m", *module.split()]
    environment = environment_for(folder, folder.with_name("home"), order.language)
    quiet = subprocess.DEVNULL
    command = [sys.executable, *start]
    return subprocess.call(command, cwd=folder, env=environment, stdin=quiet, stdout=quiet)


def _check_on_its_own_screen(order: Order, folder: Path) -> None:
    screen = None
    try:
        if sys.platform == "linux" and shutil.which("Xvfb"):
            os.nice(5)  # The instructor's window comes first.
            screen = subprocess.Popen(_SCREEN.split(), stdout=subprocess.PIPE, text=True)
            assert screen.stdout
            os.environ["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        print(json.dumps(_verdict(order, folder)))
    except NotThisLabError:
        print(json.dumps({"not_run": "other_names"}))
    finally:
        if screen:
            screen.terminate()
            screen.wait()


def _verdict(order: Order, folder: Path) -> dict[str, object]:
    """In both languages, so that a change of language runs nothing again."""
    lab = order.lab
    results = list(check_stages(lab, folder, order.language))
    failed = list(dict.fromkeys(failure.rule for each in results for failure in each.failures))
    by_eye: dict[str, dict[str, str]] = {}
    for rule, question in left_to_the_eye(lab, results):
        old = by_eye.get(rule, {})
        by_eye[rule] = {
            each.value: f"{old.get(each.value, '')} {text_of(question, each)}".strip()
            for each in Language
        }
    not_run = None if all(each.was_run for each in results) else "no_display"
    if "system" in failed:  # That says nothing of how it runs on its author's computer.
        not_run, failed = "other_system", []
    return {
        "not_run": not_run,
        "stages_done": sum(each.is_done for each in results),
        "passed": sorted({rule for each in results for rule in each.passed} - set(failed)),
        "failed": failed,
        "by_eye": by_eye,
        "messages": {
            language.value: "\n".join(stage_text(lab, folder, each, language) for each in results)
            for language in Language
        },
    }


if __name__ == "__main__":
    sys.exit(main(Order(*pickle.load(sys.stdin.buffer))))
