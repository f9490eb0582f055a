"""The chooser's keys: arrows move, Tab switches between cards and commands, Return presses."""

from collections.abc import Sequence
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from common.view.controls.later import Later
from nonogram.controller.app.touchpad import bind_touchpad
from nonogram.model.app.difficulty import difficulty_of
from nonogram.view.app.chooser import CARDS_IN_ROW, ChooserWindow
from nonogram.view.app.panel import Command

_ARROWS = {"left": -1, "right": 1, "up": -CARDS_IN_ROW, "down": CARDS_IN_ROW}
_SWIPE = 120  # Pixels on a touchpad for one row of cards.
_MILLISECONDS_TO_PAINT = 50


class Chooser:
    def __init__(self, window: ChooserWindow, commands: Sequence[Command], card: int) -> None:
        self._window = window
        self._card = card
        keyboard = Keyboard(window)
        for key, step in _ARROWS.items():
            keyboard.bind(key, partial(self._move, step))
        keyboard.bind("tab", self._switch)
        keyboard.bind("return", self._press)
        keyboard.bind("space", self._press)
        for command in commands:
            for key in command.keys:
                keyboard.bind(key, command.action)
        bind_wheel(window.shelf, window.scroll)
        bind_touchpad(window.shelf, lambda rows, _: window.scroll(rows), lambda: (_SWIPE, _SWIPE))
        self._focus_card(card)
        self._unmeasured = enumerate(window.puzzles)
        self._measuring = Later(window, self._measure_next)
        window.shelf.bind("<Expose>", self._start_measuring)

    def _start_measuring(self, _: object) -> None:
        self._window.shelf.unbind("<Expose>")
        self._measuring.start(_MILLISECONDS_TO_PAINT)

    def _measure_next(self) -> None:
        """One card at a time, after the window has opened, so that nobody waits for the solver."""
        if found := next(self._unmeasured, None):
            card, puzzle = found
            self._window.show_difficulty(card, difficulty_of(puzzle))
            self._measuring.start(1)

    def _move(self, step: int) -> None:
        if self._window.cards.focused:
            self._focus_card(self._card + step)
        else:
            self._window.panel.buttons.move_focus(1 if step > 0 else -1)

    def _switch(self) -> None:
        if self._window.cards.focused:
            self._window.cards.focus(None)
            self._window.panel.buttons.move_focus(0)
        else:
            self._focus_card(self._card)

    def _press(self) -> None:
        on_cards = self._window.cards.focused
        (self._window.cards if on_cards else self._window.panel.buttons).press_focused()

    def _focus_card(self, index: int) -> None:
        cards = self._window.cards
        if 0 <= index < len(cards.all):
            self._card = index
            self._window.panel.buttons.focus(None)
            cards.focus(cards.all[index])
            self._window.reveal(cards.all[index])
