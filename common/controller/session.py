"""One game in its window: ready, playing, paused, over."""

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random
from typing import Generic

from common.controller.arcade import Arcade, M
from common.controller.held_keys import HeldKeys
from common.controller.keyboard import Keyboard
from common.controller.timer import Timer
from common.language import Phrase
from common.model.arcade import STEPS_PER_SECOND
from common.view import arcade_text as text
from common.view.card import Card
from common.view.inspector import draw_inspection, hide_inspection
from common.view.stage import Stage
from common.view.text import TIME, clock

# In seconds after the ending. The card waits for the last explosion, and its button for the
# player's hands to stop: a click or key still in flight must not dismiss it.
_CARD_DELAY, _BUTTON_DELAY, _QUIET = 1.0, 1.6, 0.5


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDING = auto()  # The game is over, but its card has not appeared yet...
    CARD = auto()  # ...or has no button yet.
    OVER = auto()
    LEAVING = auto()  # Continue was pressed, and a key is still down.


class Session(Generic[M]):
    """Calls `on_finish` when the player goes on from the ending, and `on_abort` to give up."""

    def __init__(
        self,
        stage: Stage,
        arcade: Arcade[M],
        model: M,
        on_finish: Callable[[], object],
        on_abort: Callable[[], object],
    ) -> None:
        self.stage = stage
        self.model = model
        self.phase = Phase.READY
        self._arcade = arcade
        self._on_finish = on_finish
        self._on_abort = on_abort
        self._keys = HeldKeys()
        self._controller = arcade.player(model, self._keys)
        self._is_demo = False
        self._view = arcade.view(stage, model)
        self._card = Card(stage, arcade.look)
        self._timer = Timer(stage.window, STEPS_PER_SECOND, self.step, self.draw, on_abort)
        self._button_at = _BUTTON_DELAY
        self._inspecting = False
        self._step_began = 0.0
        self._bind(stage.window)
        self.draw()

    def wait_for_player(self, note: str = "") -> None:
        language, wording = self.stage.language, self._arcade.wording
        keys = self._worded([*wording.controls, *text.SHARED_CONTROLS])
        lines = [wording.goal(language), note]
        self._card.show(wording.title(language), lines, keys, text.START(language))

    def let_bot_play(self, random: Random) -> None:
        self._controller = self._arcade.bot(self.model, random)
        self._is_demo = True
        self._play()

    def summary(self) -> str:
        """Why the game ended, and its figures."""
        language, score = self.stage.language, self.model.result()
        figures = [(TIME, clock(self.model.seconds))]
        if score is not None:
            figures = [(each.heading, each.cell(score, language)) for each in self._arcade.columns]
        parts = [f"{name(language)}: {value}" for name, value in figures]
        lines = ["   ·   ".join(parts[start : start + 2]) for start in range(0, len(parts), 2)]
        return "\n".join([self._ending()[1](language), *lines])

    def heading(self) -> str:
        return self._ending()[0](self.stage.language)

    # Time

    def step(self) -> None:
        self._step_began = time.perf_counter()
        if self.model.ending is None:
            self._controller.step()
        self._keys.end_step()
        self.model.step()
        if self.model.ending is not None:
            self._follow_ending()

    def draw(self) -> None:
        self._view.draw(self._controller.pointer if self.model.ending is None else None)
        if self._inspecting:
            self.stage.update_idletasks()  # Repaint now, so that the frame's time includes it.
            frame = time.perf_counter() - self._step_began
            draw_inspection(self.stage, self._arcade.inspect(self.model), self.model.steps, frame)

    def _play(self) -> None:
        self.phase = Phase.PLAYING
        self._card.hide()
        self._keys.end_step()  # The Space that starts the game is not a shot.
        self.stage.configure(cursor="" if self._is_demo else self._view.cursor)
        self._timer.start()

    def _pause(self) -> None:
        if self.phase is not Phase.PLAYING:
            return
        self.phase = Phase.PAUSED
        self._timer.stop()
        self.stage.configure(cursor="")
        self._show_pause()

    def _show_pause(self) -> None:
        self._card.hide()
        if not self._inspecting:  # The card would hide what is being inspected.
            language, keys = self.stage.language, self._worded(text.PAUSE_CONTROLS)
            self._card.show(text.PAUSED(language), [], keys, text.RESUME(language))

    def _follow_ending(self) -> None:
        waited = self.model.seconds_since_ending
        if self.phase in (Phase.PLAYING, Phase.PAUSED):
            self.phase = Phase.ENDING
            self.stage.configure(cursor="")
            self._timer.start()
        elif self.phase is Phase.ENDING and waited >= _CARD_DELAY:
            self.phase = Phase.CARD
            self._card.show(self.heading(), self.summary().split("\n"), [], prompt="")
        elif self.phase is Phase.CARD and waited >= self._button_at:
            self.phase = Phase.OVER
            self._card.add_button(text.CONTINUE(self.stage.language), self._accept)
        elif self.phase is Phase.LEAVING and not self._keys.any_down:  # It would type a name.
            self._on_finish()

    def stop(self) -> None:
        self._timer.stop()

    # Input

    def _bind(self, window: tk.Misc) -> None:
        self._keys.watch(window)
        keyboard = Keyboard(window, repeats=False)
        keyboard.bind("space", self._go)
        keyboard.bind("return", self._accept)
        keyboard.bind("escape", self._cancel)
        keyboard.bind("p", lambda: self._play() if self.phase is Phase.PAUSED else self._pause())
        keyboard.bind("f3", self._toggle_inspector)
        Keyboard(window).bind("f10", self._single_step)
        self.stage.bind("<Button-1>", self._click, add=True)  # No <Double-1>: it eats fast clicks.
        self.stage.bind("<Motion>", self._point, add=True)
        window.bind("<FocusOut>", lambda _: None if self._is_demo else self._pause(), add=True)

    def _go(self) -> None:
        if self.phase in (Phase.READY, Phase.PAUSED):
            self._play()

    def _accept(self) -> None:
        self._go()
        if self.phase is Phase.OVER:
            self.phase = Phase.LEAVING

    def _cancel(self) -> None:
        if self.phase in (Phase.READY, Phase.PAUSED, Phase.OVER):
            self._on_abort()
        else:
            self._pause()

    def _point(self, event: tk.Event) -> None:
        if not self._is_demo:
            self._controller.pointer = self.stage.point_of(event)

    def _click(self, event: tk.Event) -> None:
        self._point(event)
        if self.model.ending is not None:
            self._button_at = max(self._button_at, self.model.seconds_since_ending + _QUIET)
        elif self.phase is not Phase.PLAYING:
            self._go()
        elif not self._is_demo:
            self._controller.click(self.stage.point_of(event))

    def _toggle_inspector(self) -> None:
        self._inspecting = not self._inspecting
        self._step_began = time.perf_counter()
        hide_inspection(self.stage)
        if self.phase is Phase.PAUSED:
            self._show_pause()
        self.draw()

    def _single_step(self) -> None:
        if self.phase is Phase.PAUSED:
            self._card.hide()
            self.step()
            self.draw()

    def _ending(self) -> tuple[Phrase, Phrase]:
        assert self.model.ending is not None
        return self._arcade.wording.endings[self.model.ending]

    def _worded(self, controls: Sequence[tuple[Phrase, Phrase]]) -> list[tuple[str, str]]:
        language = self.stage.language
        return [(key(language), meaning(language)) for key, meaning in controls]
