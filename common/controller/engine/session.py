"""One game in its window: ready, playing, paused, over."""

import sys
import time
import tkinter as tk
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any, Generic

from common.controller.engine.arcade import Arcade, M
from common.controller.engine.chores import Chores
from common.controller.held_keys import HeldKeys
from common.controller.keyboard import Keyboard
from common.controller.timer import Timer
from common.language import Phrase
from common.model.arcade import STEPS_PER_SECOND
from common.model.scores import Score
from common.view import arcade_text as text
from common.view.controls.later import Later
from common.view.engine.card import Card
from common.view.engine.inspector import draw_inspection, hide_inspection
from common.view.engine.session_text import MAC_FULL_SCREEN_CONTROL
from common.view.engine.speed_button import SpeedButton
from common.view.engine.stage import ArcadeView, Stage
from common.view.results import Outcome, best_in_words, outcome_of
from common.view.sound.soundtrack import Soundtrack
from common.view.sound.speaker import Speaker

# In seconds after the ending. The card waits for the last explosion, and its button for the
# player's hands to stop: a click or key still in flight must not dismiss it.
_CARD_DELAY, _BUTTON_DELAY, _QUIET = 1.0, 1.6, 0.5
# When the name's window closes, the desktop may take the keyboard from the board for a moment.
_FOCUS_MILLISECONDS = 500


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDING = auto()  # The game is over, but its card has not appeared yet...
    CARD = auto()  # ...or has no button yet.
    OVER = auto()
    LEAVING = auto()  # A button of the ending was pressed.


class Session(Generic[M]):
    """Calls `on_abort` to give up, `on_finish` after the ending, and `on_play_again` on R."""

    def __init__(
        self,
        stage: Stage,
        arcade: Arcade[M],
        model: M,
        on_finish: Callable[[], object],
        on_abort: Callable[[], object],
        *,
        on_play_again: Callable[[], object] | None = None,
        best: Score | None = None,
        speaker: Speaker | None = None,
    ) -> None:
        self.stage = stage
        self.model = model
        self.phase = Phase.READY
        self._arcade = arcade
        self._on_finish = on_finish
        self._on_abort = on_abort
        self._on_play_again = on_play_again
        self._best = best
        self._keys = HeldKeys()
        self._controller = arcade.player(model, self._keys)
        self._is_demo = False
        self._steps_a_tick = 1
        self._speed_button = SpeedButton(stage, arcade.look, self._toggle_speed)
        self._view = self._new_view()
        self._speaker = speaker
        self._soundtrack: Soundtrack[Any] | None = None  # Until the device is open.
        self._card = Card(stage, arcade.look)
        on_mac = sys.platform == "darwin"
        self._card.more_keys.append(MAC_FULL_SCREEN_CONTROL if on_mac else text.FULL_SCREEN_CONTROL)
        self._note = Phrase("", "")
        self._chores = Chores(stage)
        self._timer = Timer(stage.window, STEPS_PER_SECOND, self._tick, self.draw, on_abort)
        self._button_at = _BUTTON_DELAY
        self._inspecting = False
        self._step_began = 0.0
        self._awaits_focus = False
        self._focus_check = Later(stage, self._check_focus)
        self._bind(stage.window)
        self.draw()
        self._chores.add(stage.sprites.paint_next)

    def _new_view(self) -> ArcadeView:
        view = self._arcade.view(self.stage, self.model)
        if self._best:
            view.show_best(self._best)
        if self._can_speed_up():
            self._speed_button.add()
            self._speed_button.show(self._steps_a_tick)
        return view

    def wait_for_player(self, note: Phrase) -> None:
        self._note = note
        self._open_sound()
        self._show_card()

    def let_bot_play(self, random: Random) -> None:
        self._controller = self._arcade.bot(self.model, random)
        self._is_demo = True
        self._chores.add(self._open_sound)  # It takes a while, and the picture comes first.
        self._play()

    def restart(self, model: M, best: Score | None) -> None:
        """Play a new game at once. The window stays as it is, in full screen too."""
        self.model, self._best = model, best
        self._steps_a_tick, self._button_at = 1, _BUTTON_DELAY
        self._controller = self._arcade.player(model, self._keys)
        self._controller.pointer = self.stage.mouse()
        if self._soundtrack and self._arcade.soundtrack:
            self._soundtrack = self._arcade.soundtrack(model)
        self.stage.delete("all")
        self._view = self._new_view()
        self._play()
        self.draw()
        self._chores.add(self.stage.sprites.paint_next)  # A new layout may have other colours.
        self._awaits_focus = True
        self._focus_check.start(_FOCUS_MILLISECONDS)

    def _open_sound(self) -> None:
        speaker = self._speaker
        if speaker and self._arcade.soundtrack and not self._soundtrack and speaker.is_available:
            self._soundtrack = self._arcade.soundtrack(self.model)
            self._card.more_keys.append(text.SOUND_CONTROL)
            for sound in self._soundtrack.sounds:
                self._chores.add(partial(speaker.prepare, sound))

    def rescale(self, scale: float) -> None:
        """Draw all anew at another size. The game's clock stands still meanwhile."""
        stage, was_running = self.stage, self._timer.running
        if scale == stage.sprites.scale:
            return
        self._timer.stop()
        stage.rescale(scale)
        self._view = self._new_view()
        self.draw()
        self._show_card()
        stage.update_idletasks()
        if self._controller.pointer and self._view.cursor == "none" and not self._is_demo:
            self._controller.pointer = stage.mouse()  # The field has moved under the crosshair.
        self._chores.add(stage.sprites.paint_next)
        if was_running:
            self._timer.start()

    def outcome(self) -> Outcome:
        arcade = self._arcade
        return outcome_of(self.model, arcade.wording, arcade.columns, self.stage.language)

    # Time

    def _tick(self) -> None:
        """Fast-forward takes more steps, never longer ones, so the game itself is the same."""
        self._step_began = time.perf_counter()
        for _ in range(self._steps_a_tick):
            self.step()

    def step(self) -> None:
        if self.model.ending is None:
            self._controller.step()
        self._keys.end_step()
        self.model.step()
        if self.model.ending is not None:
            self._follow_ending()

    def draw(self) -> None:
        self._view.draw(self._controller.point_to_mark() if self.model.ending is None else None)
        if self._speaker and self._soundtrack and self.phase is not Phase.READY:
            self._speaker.play(self._soundtrack.new_sounds())
        if self._inspecting:
            self.stage.update_idletasks()  # Repaint now, so that the frame's time includes it.
            frame = time.perf_counter() - self._step_began
            draw_inspection(self.stage, self._arcade.inspect(self.model), self.model.steps, frame)
            self._card.lift()

    def _play(self) -> None:
        self.phase = Phase.PLAYING
        self._card.hide()
        self._keys.end_step()  # The Space that starts the game is not a shot.
        self.stage.configure(cursor="" if self._is_demo else self._view.cursor)
        self._timer.start()

    def _pause(self) -> None:
        if self.phase not in (Phase.READY, Phase.PLAYING):
            return
        self.phase = Phase.PAUSED
        self._timer.stop()
        self.stage.configure(cursor="")
        self._show_card()

    def _show_card(self) -> None:
        arcade, best, language = self._arcade, self._best, self.stage.language
        match self.phase:
            case Phase.READY:
                words = best_in_words(best, arcade.columns, language) if best else ""
                self._card.show_ready(arcade.wording, self._note, words)
            case Phase.PAUSED if self._inspecting:
                self._card.show_small_pause()
            case Phase.PAUSED:
                self._card.show_pause(can_restart=self._on_play_again is not None)
            case Phase.CARD | Phase.OVER:
                praise = text.NEW_BEST(language) if self._beats_the_best() else ""
                self._card.show_outcome(self.outcome(), praise)
        if self.phase is Phase.OVER:
            again = self._play_again if self._on_play_again else None
            self._card.add_continue_button(self._accept, again)

    def _beats_the_best(self) -> bool:
        score = None if self._is_demo else self.model.result()
        return bool(score and self._best and self._arcade.ranking.place(score, [self._best]) == 1)

    def _follow_ending(self) -> None:
        waited = self.model.seconds_since_ending
        if self.phase in (Phase.PLAYING, Phase.PAUSED):
            self.phase = Phase.ENDING
            self._steps_a_tick = 1
            self._speed_button.remove()
            self._card.hide()
            self.stage.configure(cursor="")
            self._timer.start()
        elif self.phase is Phase.ENDING and waited >= _CARD_DELAY:
            self.phase = Phase.CARD
            self._show_card()
        elif self.phase is Phase.CARD and waited >= self._button_at:
            self.phase = Phase.OVER
            self._show_card()

    def stop(self) -> None:
        self._timer.stop()

    def make_way(self) -> None:
        """Leave only a still picture, for other windows to open over."""
        self.stop()
        self.phase = Phase.LEAVING
        self._card.hide()

    # Input

    def _bind(self, window: tk.Misc) -> None:
        self._keys.watch(window)
        keyboard = Keyboard(window, repeats=False)
        keyboard.bind("space", self._go)
        keyboard.bind("return", self._accept)
        keyboard.bind("escape", self._cancel)
        keyboard.bind("p", self._toggle_pause)
        keyboard.bind("r", self._play_again)
        keyboard.bind("f", self._toggle_speed)
        keyboard.bind("f3", self._toggle_inspector)
        Keyboard(window).bind("f10", self._single_step)
        self.stage.bind("<Button-1>", self._click, add=True)  # No <Double-1>: it eats fast clicks.
        for event in ("<Motion>", "<Enter>"):  # The window may open under a mouse that is still.
            self.stage.bind(event, self._point, add=True)
        window.bind("<FocusOut>", lambda _: self._lose_focus(), add=True)

    def _lose_focus(self) -> None:
        if self.phase is Phase.PLAYING and not (self._is_demo or self._awaits_focus):
            self._pause()

    def _check_focus(self) -> None:
        self._awaits_focus = False
        if self.stage.focus_get() is not self.stage.window:
            self._lose_focus()

    def _go(self) -> None:
        if self.phase in (Phase.READY, Phase.PAUSED):
            self._play()

    def _accept(self) -> None:
        self._go()
        if self.phase is Phase.OVER:
            self.phase = Phase.LEAVING
            self._on_finish()

    def _play_again(self) -> None:
        """Not during play: one slip of a finger must not throw a game away."""
        if self.phase not in (Phase.READY, Phase.PLAYING, Phase.LEAVING) and self._on_play_again:
            self.phase = Phase.LEAVING
            self._on_play_again()

    def _cancel(self) -> None:
        if self.phase is Phase.READY:  # Once a game has begun, one key must not throw it away.
            self._on_abort()
        else:
            self._toggle_pause()

    def _point(self, event: tk.Event) -> None:
        if not self._is_demo:
            self._controller.pointer = self.stage.point_of(event)

    def _click(self, event: tk.Event) -> None:
        self._point(event)
        if self._speed_button.covers(event.x, event.y):
            return
        if self.model.ending is not None:
            self._button_at = max(self._button_at, self.model.seconds_since_ending + _QUIET)
        elif self.phase is not Phase.PLAYING:
            self._go()
        elif not self._is_demo:
            self._controller.click(self.stage.point_of(event))

    def _toggle_pause(self) -> None:
        if self.phase is Phase.PAUSED:
            self._play()
        else:
            self._pause()

    def _can_speed_up(self) -> bool:
        return self._arcade.fast_forward > 1 and self.model.ending is None

    def _toggle_speed(self) -> None:
        if self._can_speed_up():
            self._steps_a_tick = self._arcade.fast_forward if self._steps_a_tick == 1 else 1
            self._speed_button.show(self._steps_a_tick)

    def _toggle_inspector(self) -> None:
        self._inspecting = not self._inspecting
        self._step_began = time.perf_counter()
        hide_inspection(self.stage)
        if self.phase is Phase.PAUSED:
            self._show_card()
        self.draw()

    def _single_step(self) -> None:
        if self.phase is Phase.PAUSED:
            self._card.show_small_pause()
            self._step_began = time.perf_counter()
            self.step()
            self.draw()
