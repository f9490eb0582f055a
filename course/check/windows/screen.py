"""Start the student's program, and use its windows from inside its own main loop.

A check of the windows is an `async` function. At each `await` it steps aside for a moment, a
"turn", in which the program handles its events and draws.
"""

import runpy
import sys
import threading
import tkinter as tk
import types
from collections.abc import Callable, Coroutine, Generator, Sequence
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from common.language import Phrase
from course.check.checking import (
    Progress,
    Words,
    doing,
    expect,
    fail,
    joined,
    listed,
    note_progress,
)
from course.check.contracts import starts
from course.check.traps import Traps
from course.check.windows import widgets
from course.check.windows.dialogs import Dialogs

_T = TypeVar("_T")
Action = Callable[[], object]

# Waits are counted in turns. On a busy computer turns are slower, so the check waits longer.
_TURN_MILLISECONDS = 10
PATIENCE = 500
_MOST_WINDOWS = 12
_DIALOG_TURNS = 5
_OTHER_KEYS = {"Escape", "q", "Q", "F2", "F10"}  # They leave, or open the table or Tk's menu.
_Q_KEY = {"win32": 81, "darwin": 12 << 24}.get(sys.platform, 24)


@types.coroutine
def turn(action: Action | None = None) -> Generator[Action | None, None, None]:
    """The action runs outside the check, because it may open a dialog and wait for the answer."""
    yield action


def instances_of(kind: Any) -> list[Any]:
    """A list that will receive every new object of the class."""
    made, create = [], kind.__init__

    @wraps(create)
    def record(self: object, *arguments: object, **options: object) -> None:
        create(self, *arguments, **options)
        made.append(self)

    kind.__init__ = record
    return made


class Screen:
    def __init__(
        self, traps: Traps, notes: list[Any], on_pass: Callable[[object], NoReturn]
    ) -> None:
        self.traps = traps
        self.notes = notes  # What the stage's earlier checks returned.
        self.folder = Progress.folder
        self.dialogs = Dialogs(self._keep_a_dialog_open)
        self.files, self.messages = self.dialogs.files, self.dialogs.messages
        self.has_ended = False
        self.is_checking = False  # The check has the turn, and not the program.
        self._on_pass = on_pass
        self._exit_places: list[Words] = []
        self._has_acted = False
        self._turns = self._open_dialogs = 0
        self._roots, self._toplevels = instances_of(tk.Tk), instances_of(tk.Toplevel)

    def drive(self, check: Coroutine[Any, None, object], command: str) -> NoReturn:
        """Run the lab, and give the check a turn every few milliseconds."""
        self._check = check
        self._hook_into_tk()
        self._take_turn()
        try:
            _run(self.folder / "run.py", command)
        except SystemExit as error:
            self._exit_places = self.traps.places_of(error)[-1:]
        self.has_ended = True
        while True:
            self._take_turn()

    # Looking

    def windows(self) -> list[Any]:
        """Those that can be seen, with the newest last."""
        seen = []
        for window in [] if self.has_ended else [*self._roots, *self._toplevels]:
            with suppress(tk.TclError):  # It has been destroyed.
                seen += [window] * window.winfo_viewable()
        return seen

    def texts(self) -> list[str]:
        return [
            words for each in self.windows() for words in widgets.texts_in(each)
        ] + self.messages

    # Waiting

    async def soon(self, outcome: Callable[[], _T], turns: int = PATIENCE) -> _T:
        """Wait until the outcome is true, or the turns have run out, and return it."""
        for _ in range(turns):
            if self.has_ended or outcome():
                break
            await turn()
        return outcome()

    async def pause(self, turns: int = 5) -> None:
        await self.soon(lambda: False, turns)

    async def wait_for(
        self, outcome: Callable[[], _T | None], expected: Words, got: Words, turns: int = PATIENCE
    ) -> _T:
        result = await self.soon(outcome, turns)
        if self.has_ended:
            got = Phrase("the program has ended", "программа завершилась")
            if not self._has_acted:
                got = joined(
                    got,
                    Phrase(
                        ". Does it call launch or mainloop?", ". Вызван ли launch или mainloop?"
                    ),
                )
                got = listed([got, *self._exit_places], "\n")
        if not result:
            fail(expected, got)
        return result

    async def new_window(self, old: list[Any], expected: Words, turns: int = PATIENCE) -> Any:
        def newest() -> Any:
            return next((each for each in reversed(self.windows()) if each not in old), None)

        nothing = Phrase(
            "none can be seen. Is show() called?", "окно не появилось. Вызван ли show()?"
        )
        await self.wait_for(newest, expected, nothing, turns)
        await self.pause()  # It may be shown first, and filled a moment later.
        return await self.wait_for(newest, expected, nothing, turns)

    # Acting

    async def press(self, window: Any, key: str) -> None:
        await turn(lambda: send_key(window, "KeyPress", key))
        await turn(lambda: send_key(window, "KeyRelease", key))

    async def hold(
        self, window: Any, key: str, outcome: Callable[[], object], turns: int = PATIENCE
    ) -> bool:
        """Hold a key until the outcome is true. It repeats, as on a real keyboard."""
        for _ in range(turns):
            await turn(lambda: send_key(window, "KeyPress", key))
            if self.has_ended or outcome():
                break
        reached = bool(outcome())
        await turn(lambda: send_key(window, "KeyRelease", key))
        return reached

    async def press_ctrl_shift_q(self, window: Any) -> None:
        def send(key: str | int) -> None:
            shift, control = 1, 4  # The bits of an event's state.
            send_key(window, "KeyPress", "Control_L")
            send_key(window, "KeyPress", "Shift_L", control)
            send_key(window, "KeyPress", key, control | shift)

        for key in ("Q", _Q_KEY):  # A Russian layout has no Q, so name the key by its code too.
            if window in self.windows():
                await self.leave(window, partial(send, key))
        for key in ("Q", _Q_KEY, "Shift_L", "Control_L"):  # They come up in the newest window.
            for each in self.windows()[-1:]:
                await turn(partial(send_key, each, "KeyRelease", key))

    async def confirm(self, window: Any) -> None:
        """Press the window's first button, or Enter if it has none."""
        if buttons := widgets.buttons_in(window):
            await turn(buttons[0].press)
        else:
            await self.press(window, "Return")

    async def get_past(
        self,
        outcome: Callable[[], object],
        keys: Sequence[str] = ("Return",),
        buttons: Sequence[widgets.Choice] | None = None,
    ) -> bool:
        """In the newest window, try the keys and then the buttons, until the outcome is true.

        Unless it is given others, it tries the first button or menu entry that is not Exit.
        """
        windows = self.windows()
        for window in windows[-1:]:
            if (entry := widgets.entry_in(window)) and not entry.get().strip():
                entry.insert(0, "Player")
            if buttons is None:
                buttons = widgets.choices_in(window)[:1]
            presses: list[Any] = [partial(self.press, window, key) for key in keys]
            for attempt in [*presses, *(partial(turn, each.press) for each in buttons)]:
                if outcome() or self.windows() != windows:
                    break
                before = self.texts()
                await attempt()
                await self.soon(outcome, turns=5)
                if self.texts() != before:  # It has heard, and may be counting down.
                    await self.soon(lambda: outcome() or self.windows() != windows, turns=400)
        return bool(outcome())

    async def try_its_own_ways(self, outcome: Callable[[], object]) -> None:
        """When the usual ways have failed: the newest window's own keys, and a click on it."""
        for window in self.windows()[-1:]:
            keys = [key for key in [*widgets.keys_of(window), "space"] if key not in _OTHER_KEYS]
            clicks = [
                widgets.Choice("", partial(widgets.click, canvas, canvas.winfo_width() / 2, 50))
                for canvas in widgets.widgets_in(window, tk.Canvas)
            ]
            await self.get_past(outcome, keys, clicks)

    async def leave(self, window: Any, action: Action | None = None) -> None:
        """Close it, by the action or its close button. To "Are you sure?", try each answer."""
        agrees = self.dialogs.agrees
        for attempt in range(3):
            old, boxes = self.windows(), len(self.messages)
            self.dialogs.agrees = attempt == 0
            await turn(action or partial(_close, window))
            await self.soon(lambda: window not in self.windows(), turns=15)
            await self.pause()
            questions = [each for each in self.windows() if each not in old][-1:]
            for question in questions if window in self.windows() else []:
                for answer in widgets.buttons_in(question, with_cancel=True)[attempt : attempt + 1]:
                    await turn(answer.press)
                    await self.pause()
            if window not in self.windows() or not (questions or len(self.messages) > boxes):
                break
        self.dialogs.agrees = agrees

    async def close_all(self, but: Sequence[Any] = (), times: int = 6) -> None:
        """Press the close button of the newest window, until none is left."""

        def others() -> list[Any]:
            return [each for each in self.windows() if each not in but]

        for _ in range(times):
            if not (windows := await self.soon(others, turns=3 if but else 30)):
                break
            await self.leave(windows[-1])

    async def expect_the_end(self) -> None:
        ends = Phrase("the program ends", "программа завершается")
        still_runs = Phrase(
            "it goes on running. Closing a window must bring back another, or call root.quit",
            "она продолжает работать. Закрывая окно, покажите другое или вызовите root.quit",
        )
        await self.wait_for(lambda: self.has_ended, ends, still_runs)
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.main_thread():
                thread.join(5)
                outlives = Phrase(
                    "a thread goes on running. Stop it, or make it with daemon=True",
                    "остался работающий поток. Остановите его или создайте с daemon=True",
                )
                expect(not thread.is_alive(), ends, outlives)

    async def check_closing(self) -> None:
        titles = "; ".join(window.title() for window in reversed(self.windows()))
        doing(
            f"Closed the program's windows, one by one: {titles}.",
            f"Закрыла окна программы одно за другим: {titles}.",
            rule="start",
        )
        await self.close_all()
        await self.expect_the_end()

    # Getting inside

    def _take_turn(self) -> None:
        note_progress()
        self._turns += 1
        self.is_checking = True
        try:
            self._expect_few_windows()
            action = None if self._open_dialogs else self._check.send(None)
        except StopIteration as end:
            self._on_pass(end.value)
        except BaseException as error:
            self.traps.crash(error)
        self.is_checking = False
        if self._roots and not self.has_ended:
            # Unlike `after`, this timer outlives its root, and the program cannot cancel it.
            self._roots[0].tk.createtimerhandler(_TURN_MILLISECONDS, self._take_turn)
        if action and not self.has_ended:
            self._has_acted = True
            with suppress(tk.TclError):  # The action has closed its own window.
                action()

    def _expect_few_windows(self) -> None:
        expect(
            len(self.windows()) + len(self.messages) < _MOST_WINDOWS,
            Phrase("a window opens once", "окно открывается один раз"),
            Phrase(
                "windows keep opening. Is the timer stopped before the end is shown?",
                "окна открываются снова и снова. Остановлен ли таймер в конце игры?",
            ),
        )

    def _hook_into_tk(self) -> None:
        root_class: Any = tk.Tk
        create_root = root_class.__init__

        def create_and_start_turns(root: tk.Tk, *arguments: object, **options: object) -> None:
            create_root(root, *arguments, **options)
            if len(self._roots) == 1:
                root.tk.createtimerhandler(_TURN_MILLISECONDS, self._take_turn)

        root_class.__init__ = create_and_start_turns

    def _keep_a_dialog_open(self) -> None:
        """Under a real dialog the program's timers go on, while the player can do nothing else."""
        if not self.is_checking and threading.current_thread() is threading.main_thread():
            self._open_dialogs += 1
            closes_at = self._turns + _DIALOG_TURNS
            while self._turns < closes_at:
                self._roots[0].tk.dooneevent()
            self._open_dialogs -= 1


def _run(script: Path, command: str) -> None:
    """Start the lab as its author does."""
    if script.is_file() and starts(script.read_bytes(), command):
        del sys.argv[1:]
        runpy.run_path(str(script), run_name="__main__")
    else:
        module, *sys.argv[1:] = command.split()
        runpy.run_module(module, run_name="__main__", alter_sys=True)


def send_key(window: Any, kind: str, key: str | int, state: int = 0) -> None:
    # Tk drops a key that is sent to a window without the focus, and any other program can take it.
    widget = window.focus_lastfor() or window
    widget.focus_force()
    if isinstance(key, int):
        widget.event_generate(f"<{kind}>", keycode=key, state=state)
    else:
        widget.event_generate(f"<{kind}-{key}>", state=state)


def _close(window: Any) -> None:
    if handler := window.protocol("WM_DELETE_WINDOW"):
        window.tk.eval(handler)
    else:
        window.destroy()
