"""Find the way through Duck Defense: the menu, the difficulty, the board, the name, the ranking."""

import re
import tkinter as tk
from functools import partial
from typing import Any

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Lab, Progress, doing, expect, joined
from course.check.models.duckdefense import lose_at
from course.check.windows import widgets
from course.check.windows.playing import Playing, added
from course.check.windows.screen import Screen, turn

_NEW_GAME, _HIGH_SCORES, _EXIT = range(3)
_ASKS = Phrase("a new window asks for the difficulty", "в новом окне спрашивают сложность")
_MENU_WORDS = ["нов|new|начать|start", "результат|рекорд|рейтинг|score|rank", "вых|выйти|exit|quit"]


def _menu_of(window: Any) -> list[widgets.Choice]:
    """The three choices, by their words if these are the usual ones, or else by their order."""
    buttons = widgets.buttons_in(window, with_cancel=True)
    named = [[b for b in buttons if re.search(words, b.label.lower())] for words in _MENU_WORDS]
    return [found[0] for found in named] if all(len(each) == 1 for each in named) else buttons[-3:]


class Ducks(Playing):
    def __init__(self, lab: Lab, screen: Screen) -> None:
        super().__init__(lab, screen)
        self._levels = lab.LEVELS
        self._given: list[object] = []  # What the newest Game was made with.
        create = lab.Game.__init__

        def note_the_level(game: object, *arguments: object, **named: object) -> None:
            self._given = [*arguments, *named.values()]
            create(game, *arguments, **named)

        lab.Game.__init__ = note_the_level

    async def go_on(self) -> None:
        """At the third stage, the program may have a menu or not."""
        for window in self.screen.windows()[-1:]:
            if options := widgets.options_in(window):
                await turn(options[0])
            if options or len(_menu_of(window)) != 3:
                await super().go_on()
            else:
                await turn(_menu_of(window)[_NEW_GAME].press)

    async def menu(self) -> Any:
        def newest() -> list[str]:
            return [each.label for w in self.screen.windows()[-1:] for each in _menu_of(w)]

        doing("Started the program.", "Запустила программу.", rule="D7")
        await self.screen.new_window([], Phrase("the menu opens", "открывается главное меню"))
        self._labels = newest()
        if len(newest()) != 3:  # The rules, or a title, may come first.
            await self.screen.close_all(but=self.screen.windows()[:1], times=1)
            if len(newest()) < 2:
                await self.screen.get_past(lambda: len(newest()) == 3)
        wanted = Phrase(
            "three buttons: New Game, High Scores, Exit",
            "три кнопки: новая игра, результаты, выход",
        )
        got = ", ".join(self._labels) or Phrase("no buttons", "кнопок нет")
        await self.screen.wait_for(lambda: len(newest()) == 3, wanted, got)
        self._labels = newest()
        return self.menu_again()

    def menu_again(self) -> Any:
        """It may be a new window."""
        menus = (w for w in self.screen.windows() if [b.label for b in _menu_of(w)] == self._labels)
        return next(menus, None)

    async def ask_the_level(self) -> Any:
        label, press = _menu_of(self.menu_again())[_NEW_GAME]
        doing(f"Pressed “{label}”, for a new game.", f"Нажала «{label}», чтобы начать игру.", "D8")
        self.stepped.clear()
        old = self.screen.windows()
        await turn(press)
        dialog = await self.screen.new_window(old, _ASKS)
        expect(not self.stepped, _ASKS, Phrase("the game has begun already", "игра уже началась"))
        return dialog

    async def new_game(self, level: int) -> None:
        old, dialog = self.screen.windows(), await self.ask_the_level()
        options, count = widgets.options_in(dialog), len(self._levels)
        buttons = [each.press for each in widgets.buttons_in(dialog)]
        # On a canvas, a heading may pass for a button. A real one that is no level comes last.
        has_canvas = any(widgets.widgets_in(dialog, tk.Canvas))
        choices = options or (buttons[-count:] if has_canvas else buttons[:count])
        expect(
            len(choices) >= count,
            _ASKS,
            Phrase("it does not offer all of LEVELS", "в нём есть не все уровни из LEVELS"),
        )
        name = list(self._levels)[level]
        doing(f"Chose the difficulty {name!r}.", f"Выбрала сложность {name!r}.", rule="D9")
        await turn(choices[level])
        await self.screen.pause(3)
        if options and dialog in self.screen.windows() and not self.stepped:
            await self.screen.confirm(dialog)
        await self.wait_for_the_board()
        expect(
            self.window not in (*old, dialog),
            Phrase("the board has a new window", "у игрового поля новое окно"),
            Phrase("it is drawn in one that was open before", "оно нарисовано в уже открытом окне"),
        )
        Progress.rule, gets = "D8", Phrase("Game gets ", "Game получает ")
        wanted, got = joined(gets, f"LEVELS[{name!r}]"), joined(gets, repr(self._given[0]))
        expect(self._levels[name] in self._given, wanted, got)

    async def go_back(self, window: Any) -> None:
        """Press Ctrl+Shift+Q in the window."""
        title = window.title()
        doing(
            f"Pressed Ctrl+Shift+Q in “{title}”.", f"Нажала Ctrl+Shift+Q в окне «{title}».", "D12"
        )
        await self.screen.press_ctrl_shift_q(window)
        await self.screen.wait_for(
            lambda: window not in self.screen.windows() and self.menu_again(),
            Phrase("it closes, and the menu shows", "оно закрывается, и видно главное меню"),
            Phrase(
                "it is still open, or there is no menu. Keyboard hears it on any layout",
                "окно не закрылось или меню нет. При любой раскладке клавиши слышит Keyboard",
            ),
        )

    async def click(self, place: Vector) -> None:
        x, y = map(round, self.pixel_of(place))
        await turn(partial(self.canvas.event_generate, "<Motion>", x=x, y=y))
        await turn(partial(widgets.click, self.canvas, x, y))

    async def expect_no_game(self) -> None:
        await self.screen.pause(10)
        self.stepped.clear()
        await self.screen.pause(20)
        expect(
            not self.stepped,
            Phrase("the old game stops", "прежняя игра останавливается"),
            Phrase("its timer still calls step", "её таймер всё ещё вызывает step"),
        )
        expect(
            not any(widgets.entry_in(w) for w in self.screen.windows() if w != self.menu_again()),
            Phrase("no name is asked for", "имя игрока не спрашивают"),
            Phrase("a window asks for it", "появилось окно для имени"),
        )

    async def play_and_give_name(self, level: int, seconds: int, name: str) -> bool:
        """With no name, the window that asks for one is closed. Tells whether the menu is back."""
        screen = self.screen
        await self.new_game(level)
        await self.announce("D13", lambda game: lose_at(game, seconds))
        await self.read_on(lambda: self.asks_name() or self._is_at_the_menu())
        window = await screen.wait_for(
            self.asks_name,
            Phrase("a new window with an Entry for the name", "новое окно с полем Entry для имени"),
            Phrase("none can be seen", "такого окна нет"),
        )
        asking = [w for w in screen.windows() if widgets.entry_in(w) not in self._old_entries]
        expect(
            len(asking) == 1 and window is not self.window,
            Phrase("one new window asks for the name", "имя спрашивают в одном новом окне"),
            Phrase("the board does, or several do", "спрашивают на поле или в нескольких окнах"),
        )
        Progress.rule = "D15"
        if not name:
            await screen.leave(window)
        if window := self.asks_name():  # It may insist on a name.
            await self.give_name(window, name or "Player")
        return await self.close_all_but_the_menu()

    async def close_all_but_the_menu(self) -> bool:
        for _ in range(4):
            await self.screen.close_all(but=[self.menu_again()], times=1)
            if self._is_at_the_menu():
                break
        self.screen.messages.clear()
        await self.screen.wait_for(
            lambda: self.screen.has_ended or self.menu_again(),
            Phrase("the menu is back", "снова видно главное меню"),
            Phrase("it is hidden, but the program runs", "оно скрыто, а программа работает"),
        )
        return not self.screen.has_ended

    async def open_the_ranking(self, english: str, russian: str) -> list[str]:
        doing(english, russian, "D15")
        before = self.screen.texts()
        await turn(_menu_of(self.menu_again())[_HIGH_SCORES].press)
        await self.screen.wait_for(
            lambda: self.screen.windows() and self.screen.texts() != before,
            Phrase("the ranking shows", "появляется таблица результатов"),
            Phrase("nothing new can be read", "на экране ничего не изменилось"),
        )
        await self.screen.pause(10)
        return added(self.screen.texts(), before)

    async def exit(self) -> None:
        doing("Pressed Exit.", "Нажала «Выход».", rule="D7")
        await self.screen.leave(self.menu_again(), _menu_of(self.menu_again())[_EXIT].press)
        await self.screen.expect_the_end()

    def _is_at_the_menu(self) -> bool:
        return self.screen.windows() == [self.menu_again()]
