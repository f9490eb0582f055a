"""Catch what would hang or end the child process, and say where in the student's code it is."""

import builtins
import io
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from common.language import Phrase
from course.check.causes import Line, cause_of, is_own, what_this_system_lacks
from course.check.checking import NotYetError, Progress, Words, joined

_BUSY_SECONDS, _WAITING_SECONDS = 4, 20  # A loop keeps the processor busy, and a deadlock does not.
_MOST_OUTPUT = 1_000_000  # Characters within one call.
_SHOWN_LINES, _KEPT_OUTPUT = 8, 4000

Stop = Callable[[Words, Words, list[Words]], NoReturn]  # It takes: expected, got, and the places.


class Traps:
    """Each trap ends the process at once, since a student's `except` could swallow an error."""

    def __init__(self, folder: Path, stop: Stop) -> None:
        self._folder = folder
        self._stop = stop
        self._forbids_tk = False
        self._has_time_limit = True
        self._spare_memory = bytes(2**25)  # With none left, not even the report could be made.
        self._real = sys.stdout, sys.stderr, builtins.input, sys.breakpointhook
        self.output = _Sink(self._flood)
        self.allowed_error: BaseException | None = None  # A check may raise one on purpose.

    def set(self, forbids_tk: bool, skips_breakpoints: bool) -> None:
        self._forbids_tk = forbids_tk
        if not forbids_tk:
            with suppress(ImportError):
                self._set_in_tk()
        sys.meta_path.insert(0, self)
        sys.stdout = sys.stderr = self.output
        builtins.input = self._input
        sys.breakpointhook = (lambda *_: None) if skips_breakpoints else self._breakpoint
        threading.excepthook = lambda caught: self._crash_in_thread(caught.exc_value)
        threading.Thread(target=self._watch, daemon=True).start()

    def lift(self, original: str) -> None:
        """Give the code the terminal, and as much time as it likes."""
        # An editor opens the files that pdb names, and an edit of the copy would be lost.
        debugger: Any = import_module("bdb").Bdb
        canonic, copy = debugger.canonic, str(self._folder)
        debugger.canonic = lambda pdb, file: canonic(pdb, file.replace(copy, original, 1))
        self._has_time_limit = False
        sys.stdout, sys.stderr, builtins.input, sys.breakpointhook = self._real
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # As the parent writes.

    def stop_here(self, expected: Words, got: Words) -> NoReturn:
        self._stop(expected, got, self._places(_lines(_stack(sys._getframe()))))

    def crash(self, error: BaseException) -> NoReturn:
        self._spare_memory = b""
        if isinstance(error, NotYetError):
            self._stop(error.expected, error.got, [])
        places = self.places_of(error)
        expected = Phrase("the code runs without errors", "код выполняется без ошибок")
        got: Words = f"{type(error).__name__}: {error}"
        if cause := cause_of(error, self._folder):
            Progress.rule = "contract"  # The rule in hand has nothing to do with it.
            got, places = cause[0], self._places([cause[1]])
        elif lack := what_this_system_lacks(error):
            Progress.rule, got = "system", lack
        elif isinstance(error, MemoryError):
            got = Phrase(
                "it has used up about 1 GB of memory. Does a list grow without end?",
                "он занял около 1 ГБ памяти. Не растёт ли какой-то список без конца?",
            )
        elif isinstance(error, SyntaxError):
            places = self._places([(error.filename or "", error.lineno or 0)]) or places
            got = Phrase("a syntax error: ", "синтаксическая ошибка: ")
            got = joined(got, f"{type(error).__name__}: {error.msg}")
        elif isinstance(error, SystemExit):
            got = Phrase(
                "the code ended the whole program with sys.exit or exit",
                "код завершил всю программу вызовом sys.exit или exit",
            )
        elif not places:  # The check itself tripped over what the code gave it.
            expected = Phrase(
                "the names, arguments and types are those of the guide",
                "имена, аргументы и типы такие же, как в руководстве",
            )
        self._stop(expected, got, places)

    def places_of(self, error: BaseException) -> list[Words]:
        frames = traceback.walk_tb(error.__traceback__)
        return self._places((frame.f_code.co_filename, number or 0) for frame, number in frames)

    def find_spec(self, name: str, _path: Sequence[str] | None, _target: object = None) -> None:
        """Python asks this about every import."""
        if name.partition(".")[0] == "tkinter" and self._forbids_tk:
            Progress.rule = "MVC"
            self.stop_here(
                Phrase("the model does not import tkinter", "модель не импортирует tkinter"),
                Phrase(
                    "it does. Move windows to the view, and mainloop to lab.py",
                    "импортирует. Перенесите окна в представление, а mainloop — в lab.py",
                ),
            )

    def _set_in_tk(self) -> None:
        widget_class: Any = import_module("tkinter").Misc
        mainloop, report = widget_class.mainloop, widget_class._report_exception

        def guarded_mainloop(widget: object, threshold: int = 0) -> None:
            if any(map(_is_an_import, _stack(sys._getframe()))):
                self.stop_here(
                    Phrase(
                        "an import only defines names", "при импорте модуль только определяет имена"
                    ),
                    Phrase(
                        "it calls mainloop, so the import never ends. Leave that to lab.py",
                        "он вызывает mainloop, и импорт не кончается. Вызывайте его в lab.py",
                    ),
                )
            mainloop(widget, threshold)

        def report_exception(widget: object) -> None:
            """Tk calls this for an exception in a callback."""
            error = sys.exc_info()[1]
            if isinstance(error, TypeError) and not self.places_of(error):
                self._stop(
                    Phrase(
                        "a handler for bind takes the event, and one for command takes nothing",
                        "обработчик для bind принимает объект события, а для command — ничего",
                    ),
                    joined(
                        f"TypeError: {error}\n",
                        Phrase("Wrap the call: ", "Оберните вызов: "),
                        "lambda event: ...",
                    ),
                    [],
                )
            if error and error is not self.allowed_error:
                self.crash(error)
            report(widget)

        widget_class.mainloop, widget_class._report_exception = guarded_mainloop, report_exception

    def _crash_in_thread(self, error: BaseException | None) -> None:
        if error and not isinstance(error, SystemExit):  # That one ends only its thread.
            self.crash(error)

    def _input(self, _prompt: object = "") -> NoReturn:
        self.stop_here(
            Phrase("nothing is asked in the console", "программа ничего не спрашивает в консоли"),
            Phrase("it waits for an answer to input()", "она ждёт ответа на input()"),
        )

    def _breakpoint(self) -> NoReturn:
        self.stop_here(
            Phrase("the code runs without stopping", "код выполняется без остановок"),
            Phrase(
                "it stops at breakpoint(). Remove that, or check with --debug",
                "он остановился на breakpoint(). Уберите вызов или проверяйте с ключом --debug",
            ),
        )

    def _flood(self) -> NoReturn:
        self.stop_here(
            Phrase("a few lines of output at most", "самое большее несколько строк вывода"),
            Phrase(
                "a flood of output, over a million characters. Is print in an endless loop?",
                "выведено больше миллиона символов. Не попал ли print в бесконечный цикл?",
            ),
        )

    def _watch(self) -> NoReturn:
        """Runs on its own thread, since the main one may never come back."""
        stuck: list[FrameType] = []
        while True:
            time.sleep(0.2)
            stack = _stack(sys._current_frames()[threading.main_thread().ident or 0])
            wall, processor = Progress.heard_at
            busy, waiting = time.process_time() - processor, time.monotonic() - wall
            share = max(busy / _BUSY_SECONDS, waiting / _WAITING_SECONDS)  # Of our patience.
            # The loop is in a call that was there at every look. Those inside it come and go.
            # The early looks do not count, since the code may not have got to the loop yet.
            is_early = share < 0.6 or not stuck
            stuck = [each for each in stack if is_early or each in stuck]
            if share > 1 and self._has_time_limit:
                self._stop(
                    Phrase("the code finishes at once", "код быстро завершается"),
                    Phrase(
                        "it is still running after several seconds: an endless loop, or a wait",
                        "за несколько секунд он не завершился: бесконечный цикл или ожидание",
                    ),
                    self._places(_lines(stuck)),
                )

    def _places(self, lines: Iterable[Line]) -> list[Words]:
        """The last few of the student's own lines. Those in common/ count if there are none."""
        inside = [(Path(name), n) for name, n in lines if Path(name).is_relative_to(self._folder)]
        # The line by which our run.py starts the lab is no more the student's than common/ is.
        inside = [each for each in inside if not _source_line(*each).startswith("runpy.run_")]
        own = [each for each in inside if is_own(str(each[0]), self._folder)]
        return [
            joined(
                path.relative_to(self._folder).as_posix(),
                Phrase(f", line {number}: ", f", строка {number}: "),
                _source_line(path, number),
            )
            for path, number in list(dict.fromkeys(own or inside))[-3:]
        ]


class _Sink(io.TextIOWrapper):
    """Keeps only the end of the output, and calls `on_flood` if there is too much of it."""

    def __init__(self, on_flood: Callable[[], object]) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8")
        self._on_flood = on_flood
        self._end = ""

    def write(self, words: str) -> int:
        self._end = (self._end + words)[-_KEPT_OUTPUT:]
        Progress.printed += len(words)
        if Progress.printed > _MOST_OUTPUT:
            self._on_flood()
        return len(words)

    def last_lines(self) -> str:
        return "\n".join(self._end.strip("\n").splitlines()[-_SHOWN_LINES:])

    def forget(self) -> None:
        self._end = ""


def _source_line(path: Path, number: int) -> str:
    """Unlike linecache, this imports nothing that the lab may have shadowed."""
    lines = path.read_bytes().splitlines() if path.is_file() else []
    return b"".join(lines[number - 1 : number]).decode("utf-8-sig", "replace").strip()


def _stack(innermost: FrameType) -> list[FrameType]:
    return [frame for frame, _ in traceback.walk_stack(innermost)][::-1]


def _is_an_import(frame: FrameType) -> bool:
    """A run.py of the student's own may start lab.py by importing it."""
    is_the_program = frame.f_globals.get("__name__", "").rpartition(".")[2] in ("__main__", "lab")
    return frame.f_code.co_name == "<module>" and not is_the_program


def _lines(frames: list[FrameType]) -> list[Line]:
    return [(frame.f_code.co_filename, frame.f_lineno or 0) for frame in frames]
