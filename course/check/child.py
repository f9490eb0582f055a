"""The process in which a student's code runs. `runner.py` starts it, and hands it a job as JSON."""

import inspect
import json
import os
import random
import sys
import threading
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
)
from course.check.traps import Traps


class _Child:
    def __init__(self, job: dict[str, Any]) -> None:
        self._job = job
        self._folder = Progress.folder = Path(job["folder"])
        self._reports = Path(job["reports"]).open("a", encoding="utf-8")  # noqa: SIM115
        self._ending = threading.Lock()  # Two threads may each find a reason to stop.
        self._waiting: list[Check] = []
        self._traps = Traps(self._folder, self._stop)

    def run(self) -> NoReturn:
        job = self._job
        os.chdir(self._folder)
        sys.path[0] = str(self._folder)
        del sys.modules["common"], sys.modules["common.language"]  # The lab has its own.
        doing("Imported the code.", "Импортировала код.", rule="contract")
        try:
            self._traps.set(forbids_tk=job["model_only"])
            checks = import_module(job["module"]).CHECKS
            lab = self._load(job["names"])
            self._waiting = [each for each in checks if each.stage == job["stage"]]
            del self._waiting[: len(job["notes"])]  # Earlier processes have run these.
            while self._waiting:
                self._check(self._waiting.pop(0), lab)
        except BaseException as error:
            self._traps.crash(error)
        os._exit(0)  # An ordinary exit would wait for the student's threads.

    def _check(self, check: Check, lab: Lab) -> None:
        doing("Made the model's objects.", "Создала объекты модели.", check.rule)
        random.seed(1)  # For a student who uses the module in place of the Random handed in.
        if inspect.iscoroutinefunction(check.function):
            from course.check.windows.screen import Screen

            doing("Started the program.", "Запустила программу.")
            screen = Screen(self._traps, self._job["notes"], self._pass)
            screen.drive(check.function(lab, screen), self._job["command"])
        try:
            check.function(lab)
        except NotYetError as error:
            self._report(Failure(Progress.rule, Progress.did, error.expected, error.got, []))
        else:
            self._report()

    def _load(self, names: list[tuple[str, list[str]]]) -> Lab:
        """Import the contract's names. A class's attributes are found missing only when used."""
        lab = SimpleNamespace()
        for path, entries in names:
            doing(f"Looked for {path}.", f"Искала файл {path}.")
            expect(
                (self._folder / path).is_file(),
                Phrase(f"there is a file {path}", f"есть файл {path}"),
                Phrase("there is no such file", "такого файла нет"),
            )
            if entries:  # A file with no names is the program, which runs only with its windows.
                doing(f"Imported {path}.", f"Импортировала {path}.")
                module = import_module(path.removesuffix(".py").replace("/", "."))
                vars(lab).update(_find(module, entry) for entry in entries)
        return lab

    def _report(self, failure: Failure | None = None, note: object = None) -> None:
        report = Report(failure, note, not self._waiting, Progress.by_eye)
        print(json.dumps(report), file=self._reports, flush=True)

    def _pass(self, note: object) -> NoReturn:
        with self._ending:
            self._report(note=note)
            os._exit(0)

    def _stop(self, expected: Words, got: Words, places: list[Words]) -> NoReturn:
        with self._ending:
            self._waiting.clear()
            self._report(Failure(Progress.rule, Progress.did, expected, got, places))
            os._exit(0)


def _find(module: object, entry: str) -> tuple[str, object]:
    """An entry is like `PIVOT`, `Gun.angle ✎`, `Game(random)` or `Game.steer(direction)`."""
    entry = entry.removesuffix(" ✎")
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
        arguments = ["self"] * bool(member) + parameters.rstrip(")").split()
        signature = inspect.signature(found)
        try:
            signature.bind(*arguments)
        except TypeError:
            raise NotYetError(wanted, f"{dotted}({', '.join(signature.parameters)})") from None
    return name, value


def _take_children_along() -> None:
    """Windows ends every process of a "job object" when its last handle closes, as ours will."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4], extended_limits = 0x2000, 9  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # -1 is this process.


if __name__ == "__main__":
    _take_children_along()
    _Child(json.load(sys.stdin)).run()
