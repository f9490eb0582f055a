"""What the windows of the real-time labs have in common: a running game, drawn on a canvas."""

import re
import sys
import threading
import time
import tkinter as tk
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from course.check.checking import Game, Lab, Words, doing, expect, fail, joined
from course.check.models.scenes import until
from course.check.windows import widgets
from course.check.windows.screen import PATIENCE, Screen, instances_of, send_key, turn

_T = TypeVar("_T")
_Playing = TypeVar("_Playing", bound="Playing")

_TIMED_TURNS = 80
_HURRY = 10  # After the end, each step is this many, so that the pause before the message is short.
_TIME, _POINTS = "(?:time|seconds|время|секунды)", "(?:points|score|очки|сч[её]т)"
_TIMER_RUNS = Phrase("the timer goes on calling Game.step", "таймер продолжает вызывать Game.step")
_IT_HAS_STOPPED = Phrase("it has stopped", "он остановился")


class Playing:
    """Make it before the first `await`, so that it sees every game that the program starts."""

    def __init__(self, lab: Lab, screen: Screen) -> None:
        self.screen = screen
        self.games = instances_of(lab.Game)
        self.is_frozen = False  # Then only the check can step the game.
        self.stepped: list[Game] = []  # One entry for each step that the program has asked for.
        self.keep_calm: Callable[[Game], object] = lambda game: None  # Before each step.
        self._scene: Callable[[Game], object] | None = None  # To be played in the next step.
        self._scene_thread: threading.Thread | None = None
        step, returned = lab.Game.step, None

        def watched_step(game: Game, *arguments: object) -> object:
            nonlocal returned
            thread, count = threading.current_thread(), 1
            is_the_check = screen.is_checking and thread is threading.main_thread()
            is_past = game.ending is not None and self.games[-1:] not in ([], [game])
            if not (is_the_check or is_past or thread is self._scene_thread):
                self.stepped.append(game)
                if game.ending is None:
                    self.keep_calm(game)
                count = 0 if self.is_frozen or self._scene else 1 if game.ending is None else _HURRY
                if self._scene:
                    self._play(self._scene, game)
            for _ in range(count):
                returned = step(game, *arguments)
            return returned

        lab.Game.step = watched_step

    def _play(self, scene: Callable[[Game], object], game: Game) -> None:
        self._scene_thread = threading.current_thread()
        try:
            scene(game)
        except BaseException as error:  # The program must not get a chance to catch it.
            self.screen.traps.crash(error)
        self._scene = self._scene_thread = None

    @property
    def game(self) -> Game:
        return self.stepped[-1]

    async def start(self: _Playing, early_keys: Iterable[str] = ()) -> _Playing:
        """An impatient player presses the `early_keys` while there is no game yet."""
        doing(
            "Started the program, and a game in it.", "Запустила программу и начала игру.", "start"
        )
        window = await self.screen.new_window([], Phrase("a window opens", "открывается окно"))
        for key in early_keys:
            if not await self.screen.soon(lambda: self.stepped, turns=10):
                await self.screen.press(window, key)
        await self.wait_for_the_board()
        return self

    async def go_on(self) -> None:
        """Get past a window that comes before the game, or a game that waits for a key."""
        await self.screen.get_past(lambda: self.stepped, keys=("Return", "Left"))

    async def wait_for_the_board(self) -> None:
        for turns in (10, 20, 50, 100, 100):
            if not await self.screen.soon(lambda: self.stepped, turns):
                await self.go_on()
                if turns >= 50 and not self.stepped:
                    await self.screen.try_its_own_ways(lambda: self.stepped)
                if turns == 100 and not self.stepped:  # It may be a window of rules.
                    await self.screen.close_all(but=self.screen.windows()[:1], times=1)
        await self.screen.wait_for(
            lambda: self.stepped,
            Phrase("the timer calls Game.step", "таймер вызывает Game.step"),
            Phrase(
                "it is never called. If the game waits for a key, name that key on the screen",
                "он ни разу не вызван. Если игра ждёт клавишу, напишите на экране, какую",
            ),
        )

        def shape_of(canvas: tk.Canvas) -> float:
            return canvas.winfo_width() / canvas.winfo_height()

        def largest_canvas() -> Any:
            windows = self.screen.windows()
            found = [each for window in windows for each in widgets.widgets_in(window, tk.Canvas)]
            wide = [each for each in found if abs(shape_of(each) - WIDTH / HEIGHT) < 0.1]
            return max(reversed(wide), key=tk.Canvas.winfo_width, default=None)

        self.canvas = await self.screen.wait_for(
            largest_canvas,
            Phrase(
                f"a Canvas shows the field of {WIDTH}×{HEIGHT}, at any scale",
                f"на холсте показано поле {WIDTH}×{HEIGHT}, в любом масштабе",
            ),
            Phrase("no canvas of that shape can be seen", "холста с такими пропорциями не видно"),
        )
        self.window = self.canvas.winfo_toplevel()
        self.behind = self.screen.windows()  # The board, and any that stay open beside it.
        # The key that has started the game may have fired too.
        await self.screen.soon(
            lambda: not any(getattr(self.game, name, None) for name in ("shot", "shells"))
        )

    def pixel_of(self, point: Vector) -> tuple[float, float]:
        zoom = self.canvas.winfo_width() / WIDTH
        return point.x * zoom, point.y * zoom

    async def ticks(self, count: int) -> None:
        """Wait until the program has asked for this many more steps, and has drawn them."""
        wanted = len(self.stepped) + count
        await self.screen.wait_for(
            lambda: len(self.stepped) >= wanted, _TIMER_RUNS, _IT_HAS_STOPPED
        )
        await turn()

    async def check_the_pace(self, rule: str, when: tuple[str, str] = ("", "")) -> None:
        """A busy computer may slow a right game down, but then it slows the turns down too."""
        doing(f"Timed the game's steps{when[0]}.", f"Засекла темп игры{when[1]}.", rule)
        for _ in range(3):  # One hitch is no fault.
            await self.ticks(2)
            started, steps = time.monotonic(), len(self.stepped)
            await self.screen.pause(_TIMED_TURNS)
            seconds, steps = time.monotonic() - started, len(self.stepped) - steps
            rate = steps / seconds
            if rate < 80 and (rate > 40 or steps > 0.4 * _TIMED_TURNS):
                return
        got = Phrase(f"about {rate:.0f} steps a second", f"шагов в секунду: около {rate:.0f}")
        twice = Phrase(". Do two timers run?", ". Не работают ли два таймера сразу?")
        fail(
            Phrase("60 steps a second", "60 шагов в секунду"),
            joined(got, twice if rate > 80 else ""),
        )

    async def expect_shown(self, wanted: Words, number: float, tolerance: float = 1) -> None:
        def is_shown() -> bool:
            numbers = widgets.numbers_in(self.screen.texts())
            return any(abs(each - number) <= tolerance for each in numbers)

        if not await self.screen.soon(is_shown):
            shows = joined(Phrase("the screen shows ", "на экране видно "), wanted)
            fail(shows, what_is_read(self.screen.texts()))

    async def check_the_points(self, rule: str) -> None:
        doing("Set points = 731 in the model.", "Записала в модель points = 731.", rule)
        self.game.points = 731
        await self.expect_shown("731", 731, tolerance=0)

    async def check_the_time(self, rule: str, steps: Iterable[None]) -> None:
        doing("Played on until seconds = 517.", "Довела игру до seconds = 517.", rule)
        until(steps, lambda: self.game.seconds >= 517)
        await self.expect_shown(Phrase("517 or 8:37", "517 или 8:37"), self.game.seconds)
        expect_right_labels(self.screen.texts(), self.game.seconds, self.game.points)

    async def check_the_arrows(self, rule: str, name: str, value: Any, leftwards: int) -> None:
        """`value` reads what the arrows change. The left one moves it the way of `leftwards`."""
        for direction, key, side in [(-1, "Left", "влево"), (1, "Right", "вправо")]:
            doing(f"Held the {key} arrow.", f"Держала нажатой стрелку {side}.", rule)
            sign, start = -direction * leftwards, value()
            for _ in range(10):  # The key repeats, but the figure must move between its repeats.
                await turn(partial(send_key, self.window, "KeyPress", key))
                await self.ticks(3)
                pressed = value()
                if moves := await self.screen.soon(lambda: value() != pressed, turns=20):
                    break
            await turn(partial(send_key, self.window, "KeyRelease", key))
            grows = Phrase("grows", "растёт") if sign > 0 else Phrase("falls", "уменьшается")
            got = f"{name}: {start:.0f} → {value():.0f}"
            expect((value() - start) * sign > 0, joined(f"{name} ", grows), got)
            expect(
                moves,
                Phrase("it moves all the while", "движение идёт всё это время"),
                Phrase(
                    "only when the key repeats. Use HeldKeys", "оно идёт рывками. Нужен HeldKeys"
                ),
            )
            doing(f"Let go of the {key} arrow.", f"Отпустила стрелку {side}.")
            await self.ticks(20)
            start = value()
            await self.ticks(10)
            expect(
                abs(value() - start) < 1,
                Phrase(f"{name} stops changing", f"{name} перестаёт меняться"),
                joined(
                    f"{name}: {start:.0f} → {value():.0f}. ",
                    Phrase("Is keys.end_step() called?", "Вызывается ли keys.end_step()?"),
                ),
            )

    async def check_space(self, rule: str, name: str, has_shot: Callable[[], object]) -> None:
        doing("Pressed nothing yet.", "Пока ничего не нажимала.", rule)
        expect(
            not has_shot(),
            Phrase("no shot", "выстрела нет"),
            Phrase(f"{name} has one", f"он есть в {name}"),
        )
        doing("Pressed Space.", "Нажала пробел.")
        games = len(self.games)
        for _ in range(5):  # It may fire when the key goes down, while it is held, or after.
            has_fired = await self.screen.hold(self.window, "space", has_shot, turns=30)
            if has_fired := has_fired or bool(await self.screen.soon(has_shot, turns=10)):
                break
        await self.screen.pause(15)
        expect(
            len(self.games) == games,
            Phrase("the same game goes on", "продолжается та же игра"),
            Phrase(
                "a new one starts. Space presses the button that has the focus",
                "начинается новая. Пробел нажимает кнопку, на которой стоит фокус",
            ),
        )
        expect(
            has_fired,
            Phrase(f"a shot appears in {name}", f"в {name} появляется выстрел"),
            Phrase("there is none", "выстрела нет"),
        )

    async def end(self, rule: str, end_game: Callable[[Game], _T]) -> _T:
        """The game ends inside the program's own call of step(), as it does in real play."""
        figures = []

        def scene(game: Game) -> None:
            figures.append(end_game(game))
            doing("Played the game to its end.", "Довела игру до конца.", rule)

        self._scene = scene
        await self.screen.wait_for(lambda: not self._scene, _TIMER_RUNS, _IT_HAS_STOPPED)
        return figures[0]

    async def announce(self, rule: str, end_game: Callable[[Game], _T]) -> _T:
        """End the game, and wait until the player is told."""

        self.screen.messages.clear()
        await self.ticks(2)
        self._old_words, windows = self._words(), self.screen.windows()
        self.note_the_buttons()
        self._old_entries = [None, *map(widgets.entry_in, windows)]
        figures = await self.end(rule, end_game)
        await self.screen.wait_for(
            lambda: self.told() or {*self.screen.windows()} - {*windows},
            Phrase("the player is told of the end", "игроку сообщают о конце игры"),
            Phrase(
                "nothing new shows. If you wait for seconds_since_ending, go on calling step()",
                "ничего нового. Если вы ждёте seconds_since_ending, продолжайте вызывать step()",
            ),
            turns=2 * PATIENCE,
        )
        await self.screen.pause()
        return figures

    def told(self) -> list[str]:
        """The words that have appeared since the end."""
        return added(self._words(), self._old_words)

    def _words(self) -> list[str]:
        lines = "\n".join(self.screen.texts()).lower().splitlines()
        return [*filter(None, (re.sub(r"[\d\W]", "", each) for each in lines))]

    async def read_on(self, outcome: Callable[[], object]) -> None:
        """After the end, a message may have to be answered, or waited out, before the outcome."""
        for _ in range(2):
            has_dialog = {*self.screen.windows()} - {*self._old_buttons}
            if not await self.screen.soon(outcome, turns=10 if has_dialog else 300):
                buttons = [b for w in self.screen.windows()[-1:] for b in self.new_buttons(w)]
                await self.screen.get_past(outcome, buttons=buttons[:1])

    def note_the_buttons(self) -> None:
        windows = self.screen.windows()
        self._old_buttons = {w: [b.label for b in widgets.buttons_in(w, True)] for w in windows}

    def new_buttons(self, window: Any) -> list[widgets.Choice]:
        """Those like Cancel come last."""
        buttons = sorted(widgets.buttons_in(window, with_cancel=True), key=widgets.is_way_back)
        return [each for each in buttons if each.label not in self._old_buttons.get(window, [])]

    def asks_name(self) -> Any:
        """The window in which an Entry has appeared since the end."""
        windows = self.screen.windows()
        return next((w for w in windows if widgets.entry_in(w) not in self._old_entries), None)

    async def give_name(self, window: Any, name: str) -> None:
        entry = widgets.entry_in(window)
        assert entry
        entry.delete(0, "end")
        entry.insert(0, name)
        entry.focus_set()
        await self.screen.press(window, "End")  # Its button may wait for a key.
        buttons = self.new_buttons(window)
        label = buttons[0].label if buttons else "Enter"
        doing(
            f"Typed the name {name}, and pressed “{label}”.",
            f"Ввела имя {name} и нажала «{label}».",
        )
        await (turn(buttons[0].press) if buttons else self.screen.press(window, "Return"))
        await self.screen.pause()


def watch_the_scoreboard(lab: Lab) -> list[bool]:
    """Gets True if common's Scoreboard keeps the results. Then the table need not be filled."""
    kind, found = type(lab.RANKING), []
    ordered = kind.ordered

    def watched(ranking: Any, scores: object) -> object:
        caller = sys._getframe(1).f_globals["__name__"]
        found.append(caller == "common.controller.scoreboard" and ranking is lab.RANKING)
        return ordered(ranking, scores)

    kind.ordered = watched
    return found


def added(texts: list[str], old: list[str]) -> list[str]:
    """The texts that are new, in their order."""
    left = Counter(old)
    new = []
    for each in texts:
        left[each] -= 1
        new += [each] * (left[each] < 0)
    return new


def expect_right_labels(texts: list[str], seconds: float, points: int) -> None:
    """Words are the student's, so only a plain swap of the two usual ones is a fault."""

    def follows(label: str, number: float) -> bool:
        found = re.findall(rf"{label}[^\d|]{{0,8}}([\d:]+)", "|".join(texts).lower())
        return any(abs(each - number) <= 1 for each in widgets.numbers_in(found))

    expect(
        not (follows(_TIME, points) and follows(_POINTS, seconds)),
        Phrase("the time and the points have their own labels", "время и очки подписаны верно"),
        what_is_read(texts),
    )


def what_is_read(texts: list[str]) -> Phrase:
    if not texts:
        return Phrase("nothing new shows on the screen", "на экране не появилось ничего нового")
    words = " | ".join(texts).replace("\n", " | ")
    return joined(Phrase("the screen says: ", "на экране: "), words)
