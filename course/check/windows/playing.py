"""What the windows of the real-time labs have in common: a running game, drawn on a canvas."""

import re
import threading
import time
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from course.check.checking import Game, Lab, Words, doing, expect, fail, joined
from course.check.windows import widgets
from course.check.windows.screen import PATIENCE, Screen, instances_of, turn

_T = TypeVar("_T")
Figures = list[tuple[float, float]]  # Numbers that a result's row shows, each with its tolerance.

_TIMED_TURNS = 100


class Playing:
    """Make it before the first `await`, so that it sees every game that the program starts."""

    def __init__(self, lab: Lab, screen: Screen) -> None:
        self.screen = screen
        self.games = instances_of(lab.Game)
        self.is_frozen = False  # Then only the check can step the game.
        self.stepped: list[Game] = []  # One entry for each step that the program has asked for.
        self._scene: Callable[[Game], object] | None = None  # To be played in the next step.
        self._scene_thread: threading.Thread | None = None
        step = lab.Game.step

        def watched_step(game: Game, *arguments: object) -> object:
            thread = threading.current_thread()
            is_the_check = screen.is_checking and thread is threading.main_thread()
            if not (is_the_check or thread is self._scene_thread):
                self.stepped.append(game)
                if self._scene:
                    self._play(self._scene, game)
                if self.is_frozen:
                    return None
            return step(game, *arguments)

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

    async def start(self, go_on: Callable[[Any], Any] | None = None) -> None:
        """Get past any windows before the game, with `go_on` or by their first button."""
        doing(
            "Started the program, and a game in it.", "Запустила программу и начала игру.", "start"
        )
        await self.screen.new_window([], Phrase("a window opens", "открывается окно"))
        for _ in range(3):
            if await self.screen.soon(lambda: self.stepped, turns=100 if self.games else 10):
                break
            for window in self.screen.windows()[-1:]:
                await (go_on or self.screen.confirm)(window)
        await self.wait_for_the_board()

    async def wait_for_the_board(self) -> None:
        await self.screen.wait_for(
            lambda: self.stepped,
            Phrase("the timer calls Game.step", "таймер вызывает Game.step"),
            Phrase("it is never called", "этот метод ни разу не вызван"),
        )

        def largest_canvas() -> Any:
            windows = self.screen.windows()
            found = [each for window in windows for each in widgets.widgets_in(window, tk.Canvas)]
            wide = [each for each in found if abs(_shape_of(each) - WIDTH / HEIGHT) < 0.1]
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
        self._behind = self.screen.windows()  # The board, and any that stay open beside it.

    def pixel_of(self, point: Vector) -> tuple[float, float]:
        zoom = self.canvas.winfo_width() / WIDTH
        return point.x * zoom, point.y * zoom

    async def ticks(self, count: int) -> None:
        """Wait until the program has asked for this many more steps, and has drawn them."""
        wanted = len(self.stepped) + count
        await self.screen.wait_for(lambda: len(self.stepped) >= wanted, *_timer_has_stopped())
        await turn()

    async def check_the_pace(self, rule: str) -> None:
        doing("Timed the game's steps.", "Засекла, как часто идут шаги игры.", rule)
        await self.expect_the_pace()

    async def expect_the_pace(self) -> None:
        """A busy computer may slow a right game down, but then it slows the turns down too."""
        await self.ticks(1)
        started, steps = time.monotonic(), len(self.stepped)
        await self.screen.pause(_TIMED_TURNS)
        seconds, steps = time.monotonic() - started, len(self.stepped) - steps
        rate = steps / seconds
        expect(
            rate < 100 and (rate > 40 or steps > 0.4 * _TIMED_TURNS),
            Phrase("60 steps a second", "60 шагов в секунду"),
            Phrase(f"about {rate:.0f} steps a second", f"шагов в секунду: около {rate:.0f}"),
        )

    async def expect_shown(self, wanted: Words, number: float) -> None:
        def is_shown() -> bool:
            return any(abs(each - number) <= 1 for each in widgets.numbers_in(self.screen.texts()))

        if not await self.screen.soon(is_shown):
            fail(
                joined(Phrase("the screen shows ", "на экране видно "), wanted),
                what_is_read(self.screen),
            )

    async def check_the_points(self, rule: str) -> None:
        doing("Set points = 731 in the model.", "Записала в модель points = 731.", rule)
        self.game.points = 731
        await self.expect_shown("731", 731)

    async def check_the_arrows(self, rule: str, name: str, value: Any, leftwards: int) -> None:
        """`value` reads what the arrows change. The left one moves it the way of `leftwards`."""
        for direction, key, side in [(-1, "Left", "влево"), (1, "Right", "вправо")]:
            doing(f"Held the {key} arrow.", f"Держала нажатой стрелку {side}.", rule)
            sign, start = -direction * leftwards, value()
            moved = await self.screen.hold(self.window, key, lambda: abs(value() - start) > 3)
            grows = Phrase("grows", "растёт") if sign > 0 else Phrase("falls", "уменьшается")
            got = f"{name}: {start:.0f} → {value():.0f}"
            expect(moved and (value() - start) * sign > 0, joined(f"{name} ", grows), got)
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
        for _ in range(5):  # It may fire when the key goes down, while it is held, or after.
            has_fired = await self.screen.hold(self.window, "space", has_shot, turns=30)
            if has_fired := has_fired or bool(await self.screen.soon(has_shot, turns=10)):
                break
        expect(
            has_fired,
            Phrase(f"a shot appears in {name}", f"в {name} появляется выстрел"),
            Phrase("there is none", "выстрела нет"),
        )

    async def finish(self, rule: str, end_game: Callable[[Game], Figures], name: str) -> Figures:
        """Play a whole game, give a name if one is asked for, and close the program."""
        await self.start()
        stored = _stored_files()
        figures = await self.end(rule, end_game)
        await self.screen.soon(
            lambda: self._asks_name() or _stored_files() != stored, turns=2 * PATIENCE
        )
        await self.screen.pause(10)  # The table may be about to open.
        if window := self._asks_name():
            await self.give_name(window, name)
            await self._check_f2_after_the_end(name)
        await self.screen.check_closing()
        return figures

    async def _check_f2_after_the_end(self, name: str) -> None:
        await self.screen.close_all(but=self._behind)
        if self.window in self.screen.windows() and self.game.ending is not None:
            if name not in " ".join(self.screen.texts()):  # Or else the board shows the table.
                doing("Saved the result, and pressed F2.", "Сохранила результат и нажала F2.")
                await self._press_f2()
            doing(
                "Saved the result, pressed F2, and closed the table.",
                "Сохранила результат, нажала F2 и закрыла таблицу.",
            )
            await self.screen.close_all(but=self._behind, times=1)
            await self.screen.pause(10)
            expect(
                not self._asks_name(),
                Phrase("the result is saved once", "результат записывают один раз"),
                Phrase(
                    "the name is asked again. Has a finished game's timer been started?",
                    "имя спрашивают снова. Не запускается ли таймер у оконченной игры?",
                ),
            )

    async def end(self, rule: str, end_game: Callable[[Game], _T]) -> _T:
        """The game ends inside the program's own call of step(), as it does in real play."""
        figures = []

        def scene(game: Game) -> None:
            figures.append(end_game(game))
            doing("Played the game to its end.", "Довела игру до конца.", rule)

        self._scene = scene
        await self.screen.wait_for(lambda: not self._scene, *_timer_has_stopped())
        return figures[0]

    async def lose(self, rule: str, lose_game: Callable[[Game], Figures]) -> Figures:
        def words() -> list[str]:
            return [re.sub(r"[\d\W]", "", each) for each in self.screen.texts()]

        await self.start()
        await self.ticks(3)
        before = words()
        figures = await self.end(rule, lose_game)
        await self.screen.wait_for(
            lambda: set(words()) - set(before) or len(words()) > len(before),
            Phrase("the player is told of the loss", "игроку сообщают о поражении"),
            Phrase("nothing new can be read", "на экране ничего нового не написано"),
        )
        await self.screen.pause()
        if window := self._asks_name():
            await self.give_name(window, "Loser")
        await self.screen.check_closing()
        return figures

    def _asks_name(self) -> Any:
        return next((each for each in self.screen.windows() if widgets.entry_in(each)), None)

    async def give_name(self, window: Any, name: str) -> None:
        label = next((each.label for each in widgets.buttons_in(window)), "Enter")
        doing(
            f"Typed the name {name}, and pressed “{label}”.",
            f"Ввела имя {name} и нажала «{label}».",
        )
        entry = widgets.entry_in(window)
        assert entry
        entry.delete(0, "end")
        entry.insert(0, name)
        entry.focus_set()
        await self.screen.confirm(window)
        await self.screen.pause(10)

    async def ask_for_the_best_ten(self, rule: str) -> list[str]:
        """Returns all that can then be read."""
        await self.start()
        self.is_frozen = True
        await self.ticks(3)
        doing("Pressed F2.", "Нажала F2.", rule)
        await self._press_f2()
        return self.screen.texts()

    async def _press_f2(self) -> None:
        before = self.screen.texts()
        await self.screen.press(self.window, "F2")
        await self.screen.wait_for(
            lambda: self.screen.texts() != before,
            Phrase("the table of results shows", "появляется таблица результатов"),
            Phrase("nothing new can be read", "на экране ничего не изменилось"),
        )
        await self.screen.pause(10)

    async def check_the_table(
        self, rule: str, worse: Figures, better: Figures, lost: Figures
    ) -> Phrase:
        """Returns what could be read."""
        texts = await self.ask_for_the_best_ten(rule)
        numbers = widgets.numbers_in(texts)

        def place(figure: tuple[float, float]) -> int | None:
            near = (n for n, each in enumerate(numbers) if abs(each - figure[0]) <= figure[1])
            return next(near, None)

        doing(
            "Played several games, restarting the program after each, and pressed F2.",
            "Сыграла несколько игр, перезапуская программу после каждой, и нажала F2.",
        )
        got = what_is_read(self.screen)
        first, second = (", ".join(str(int(n)) for n, _ in each) for each in (better, worse))
        wanted = Phrase(
            f"a row with {first}, and below it a row with {second}",
            f"строка с числами {first}, а ниже — строка с числами {second}",
        )
        places = [n for n in map(place, better + worse) if n is not None]
        expect(len(places) == len(better + worse) and places[0] < places[len(better)], wanted, got)
        for figure in lost:
            absent = Phrase(
                f"no row for the lost game, with {figure[0]:.0f}",
                f"проигранной игры (с числом {figure[0]:.0f}) в таблице нет",
            )
            expect(place(figure) is None, absent, got)
        if self.screen.windows() != self._behind:  # A table on the board has no close button.
            doing(
                "Pressed F2 in a game, and closed the table.",
                "Во время игры нажала F2 и закрыла таблицу.",
            )
            await self.screen.close_all(but=self._behind)
            self.stepped.clear()
            await self.screen.wait_for(
                lambda: self.stepped,
                Phrase("the game goes on", "игра продолжается"),
                Phrase(
                    "its timer stands. Start it in on_done", "таймер стоит. Запустите его в on_done"
                ),
            )
        return got


def _timer_has_stopped() -> tuple[Words, Words]:
    expected = Phrase("the timer goes on calling Game.step", "таймер продолжает вызывать Game.step")
    return expected, Phrase("it has stopped", "он остановился")


def what_is_read(screen: Screen) -> Phrase:
    return joined(
        Phrase("the screen says: ", "на экране: "), " | ".join(screen.texts()).replace("\n", " | ")
    )


def _shape_of(canvas: tk.Canvas) -> float:
    return canvas.winfo_width() / canvas.winfo_height()


def _stored_files() -> set[tuple[Path, int]]:
    """All that the lab may have written: in its own folder, or in the home beside it."""
    paths = [*Path.cwd().rglob("*"), *Path.home().rglob("*")]
    return {
        (path, path.stat().st_mtime_ns) for path in paths if path.suffix not in (".py", ".pyc", "")
    }
