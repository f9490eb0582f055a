"""At each tick of the timer: the controller acts, the model steps, and the views show it."""

from functools import partial
from random import Random
from typing import Generic

from common.controller.engine.arcade import Arcade, M
from common.controller.engine.chores import Chores
from common.controller.held_keys import HeldKeys
from common.controller.timer import Timer
from common.model.arcade import STEPS_PER_SECOND
from common.model.scores import Score
from common.view.dialogs import Action
from common.view.engine.inspector import Inspector
from common.view.engine.speed_button import SpeedButton
from common.view.engine.stage import Stage
from common.view.sound.speaker import Speaker


class GameLoop(Generic[M]):
    """Call `load` before all else. `on_ending` is called after each step of a game that is over."""

    def __init__(
        self, stage: Stage, arcade: Arcade[M], speaker: Speaker, on_ending: Action, on_error: Action
    ) -> None:
        self.is_demo = False
        self.has_sound = False
        self.speed_button = SpeedButton(stage, arcade.look, arcade.fast_forward)
        self.inspector = Inspector(stage)
        self._stage = stage
        self._arcade = arcade
        self._speaker = speaker
        self._on_ending = on_ending
        self._has_stepped = False
        self._chores = Chores(stage)
        self._timer = Timer(stage.window, STEPS_PER_SECOND, self._tick, self.draw, on_error)
        self._keys = HeldKeys()
        self._keys.watch(stage.window)

    def load(self, model: M, best: Score | None) -> None:
        """Put a new game on the stage. `best` is the result to beat."""
        self.model, self.best = model, best
        self.controller = self._arcade.player(model, self._keys)
        self._soundtrack = self._arcade.soundtrack(model)
        self.speed_button.remove()
        self._make_view()

    def _make_view(self) -> None:
        self._stage.delete("all")
        self._view = self._arcade.view(self._stage, self.model)
        if self.best:
            self._view.show_best(self.best)
        if self.model.ending is None:
            self.speed_button.add()
        self._chores.add(self._stage.sprites.paint_next)

    def let_bot_play(self, random: Random) -> None:
        self.controller = self._arcade.bot(self.model, random)
        self.is_demo = True
        self._chores.add(self.open_sound)  # It takes a while, and the picture comes first.

    def open_sound(self) -> None:
        if not self.has_sound and self._speaker.is_available:
            self.has_sound = True
            for sound in self._soundtrack.sounds:
                self._chores.add(partial(self._speaker.prepare, sound))

    def rescale(self, scale: float, draw_card: Action) -> None:
        """Draw all anew at another size. The game's clock stands still meanwhile."""
        stage, was_running = self._stage, self._timer.running
        self._timer.stop()
        stage.rescale(scale)
        self._make_view()
        self.draw()
        draw_card()
        stage.update_idletasks()
        if self.controller.pointer and self._view.cursor == "none" and not self.is_demo:
            self.controller.pointer = stage.mouse()  # The field has moved under the crosshair.
        if was_running:
            self._timer.start()

    def start(self) -> None:
        self._keys.end_step()  # The Space that starts the game is not a shot.
        is_aiming = not self.is_demo and self.model.ending is None
        self._stage.configure(cursor=self._view.cursor if is_aiming else "")
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._stage.configure(cursor="")

    def _tick(self) -> None:
        """Fast-forward takes more steps, never longer ones, so the game itself is the same."""
        self.inspector.begin_frame()
        for _ in range(self.speed_button.speed):
            self.step()

    def step(self) -> None:
        self._has_stepped = True
        if self.model.ending is None:
            self.controller.step()
        self._keys.end_step()
        self.model.step()
        if self.model.ending is not None:
            self._on_ending()

    def draw(self) -> None:
        self._view.draw(self.controller.point_to_mark() if self.model.ending is None else None)
        if self.has_sound and self._has_stepped:  # A game that waits for its player is silent.
            self._speaker.play(self._soundtrack.new_sounds())
        if self.inspector.is_on:
            self.inspector.draw(partial(self._arcade.inspect, self.model), self.model.steps)
