"""The chooser's keys: arrows move, Tab switches between cards and commands, Return presses."""

from collections.abc import Sequence
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from nonogram.controller.app.touchpad import bind_touchpad
from nonogram.view.app.chooser import CARDS_IN_ROW, ChooserWindow
from nonogram.view.app.panel import Command

_ARROWS = {"left": -1, "right": 1, "up": -CARDS_IN_ROW, "down": CARDS_IN_ROW}
_SWIPE = 120  # Pixels on a touchpad for one row of cards.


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
