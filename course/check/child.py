"""The process in which a student's code runs. `runner.py` starts it, and hands it a job as JSON."""

import inspect
import json
import os
import random
import site
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

from common.language import Phrase
from course.check.checking import (
    Check,
    Failure,
    Lab,
    NotYetError,
    Progress,
    Report,
    Words,
    doing,
    expect,
    fail,
    signature_of,
)
from course.check.contracts import CHANGED
from course.check.files import paths_in
from course.check.finding import why_missing
from course.check.imports import Imports
from course.check.limits import set_limits
from course.check.traps import Traps


class _Child:
    def __init__(self, scratch: Path) -> None:
        self._job = json.loads((scratch / "job").read_bytes())
        self._folder = Progress.folder = scratch / "lab"
        self._reports = (scratch / "reports").open("a", encoding="utf-8")
        self._ending = threading.RLock()  # Two threads may each find a reason to stop.
        self._waiting: list[Check] = []
        self._scene = len(self._job["notes"])  # Earlier processes have run those before it.
        self._traps = Traps(self._folder, self._stop)
        set_limits(self._job["parent"], scratch, self._reports.close)

    def run(self, at_start: set[str]) -> NoReturn:
        job, imports = self._job, Imports(self._folder)
        os.chdir(self._folder)
        doing("Imported the code.", "Импортировала код.", rule="contract")
        try:
            imports.prepare()
            self._traps.set(job["model_only"], job["skips_breakpoints"])
            checks = [c for c in import_module(job["module"]).CHECKS if c.stage == job["stage"]]
            self._waiting = sorted(checks, key=lambda check: check.is_long)[self._scene :]
            imports.hand_over(at_start)
            self._start_scene()
            lab = self._load(job["names"])
            while self._waiting:
                self._check(self._waiting.pop(0), lab)
                self._start_scene()
        except BaseException as error:
            self._traps.crash(error)
        os._exit(0)  # An ordinary exit would wait for the student's threads.

    def _start_scene(self) -> None:
        self._traps.output.forget()
        Progress.rules = frozenset()
        if self._scene == self._job["replayed"]:
            del self._waiting[1:]
            self._traps.lift(self._job["original"])

    def _check(self, check: Check, lab: Lab) -> None:
        doing("Made the model's objects.", "Создала объекты модели.", check.rule)
        random.seed(self._scene)  # For a student who uses the module, and not the Random handed in.
        if not check.is_needed(self._job["notes"]):
            self._job["notes"].append(None)
            self._report()
            return
        if inspect.iscoroutinefunction(check.function):
            from course.check.windows.screen import Screen

            doing("Started the program.", "Запустила программу.")
            screen = Screen(self._traps, self._job["notes"], self._pass)
            screen.drive(check.function(lab, screen), self._job["command"])
        started, failure = time.monotonic(), None
        try:
            check.function(lab)
        except NotYetError as error:
            self._waiting = [each for each in self._waiting if not each.is_long]
            failure = self._failure(error.expected, error.got, [])
        self._report(failure, long_seconds=time.monotonic() - started if check.is_long else 0)

    def _load(self, names: list[tuple[str, list[str]]]) -> Lab:
        """Import the contract's names. A class's attributes are found missing only when used."""
        lab = SimpleNamespace()
        paths = paths_in(self._folder)
        for path, entries in names:
            doing(f"Looked for {path}.", f"Искала файл {path}.")
            if reason := why_missing(path, paths):
                fail(Phrase(f"there is a file {path}", f"есть файл {path}"), reason)
            if entries:  # A file with no names is the program, which runs only with its windows.
                doing(f"Imported {path}.", f"Импортировала {path}.")
                module = import_module(path.removesuffix(".py").replace("/", "."))
                vars(lab).update(_find(module, entry) for entry in entries)
        return lab

    def _failure(self, expected: Words, got: Words, places: list[Words]) -> Failure:
        printed = self._traps.output.last_lines()
        return Failure(Progress.rule, Progress.did, expected, got, places, printed, self._scene)

    def _report(
        self, failure: Failure | None = None, note: object = None, long_seconds: float = 0
    ) -> None:
        rules = sorted(Progress.rules | {Progress.rule})
        report = Report(failure, note, not self._waiting, Progress.by_eye, rules, long_seconds)
        print(json.dumps(report), file=self._reports, flush=True)
        self._scene += 1

    def _pass(self, note: object) -> NoReturn:
        with self._ending:
            self._report(note=note)
            os._exit(0)

    def _stop(self, expected: Words, got: Words, places: list[Words]) -> NoReturn:
        with self._ending:
            self._waiting.clear()
            self._report(self._failure(expected, got, places))
            if self._scene - 1 == self._job["replayed"]:
                _hold_the_windows()
            os._exit(0)


def _find(module: object, entry: str) -> tuple[str, object]:
    """An entry is like `PIVOT`, `Gun.angle ✎`, `Game(random)` or `Game.steer(direction)`."""
    entry = entry.removesuffix(CHANGED)
    dotted, is_called, parameters = entry.partition("(")
    name, _, member = dotted.partition(".")
    wanted = Phrase(f"it defines {entry}", f"в нём определено имя {entry}")
    expect(hasattr(module, name), wanted, Phrase(f"it has no {name}", f"имени {name} в нём нет"))
    value = getattr(module, name)
    found: Any = getattr(value, member, None) if member else value
    if not is_called:
        expect(
            not (member and inspect.isfunction(found)),
            Phrase(f"{dotted} is read without brackets", f"{dotted} читается без скобок"),
            Phrase("it is a method. Add @property", "это метод. Добавьте к нему @property"),
        )
    else:
        lacking = Phrase(f"there is no function {dotted}", f"функции {dotted} нет")
        expect(callable(found), wanted, lacking)
        arguments = (["self"] if member else []) + parameters.rstrip(")").split()
        signature = signature_of(found)
        try:
            signature.bind(*arguments)
        except TypeError:
            raise NotYetError(wanted, f"{dotted}({', '.join(signature.parameters)})") from None
    return name, value


def _hold_the_windows() -> None:
    """Until one is closed. Timers get no turn, so the scene stays as it was when it failed."""
    root = getattr(sys.modules.get("tkinter"), "_default_root", None)
    if root and threading.current_thread() is threading.main_thread():
        window_events, file_events, idle_events = 4, 8, 32  # Tcl's flags.
        with suppress(Exception):  # The root has been destroyed.
            for window in root.tk.splitlist(root.tk.call("wm", "stackorder", ".")):
                root.tk.call("wm", "protocol", window, "WM_DELETE_WINDOW", "destroy .")
            while root.tk.call("wm", "stackorder", "."):
                root.tk.dooneevent(window_events | file_events | idle_events)


def main(at_start: set[str]) -> NoReturn:
    """`at_start` names the modules that Python had loaded before it read any of ours."""
    site.setquit()  # The lab's author has exit(), even if our Python was started with -S.
    _Child(Path(sys.argv.pop())).run(at_start)
