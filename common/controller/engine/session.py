"""The phases of one game in its window, and the card that each of them shows."""

from enum import Enum, auto
from typing import Generic

from common.controller.engine.arcade import Arcade, M
from common.controller.engine.focus import FocusWatch
from common.controller.engine.game_loop import GameLoop
from common.language import Phrase
from common.model.scores import Score
from common.view.dialogs import Action
from common.view.engine.card import Card
from common.view.engine.stage import Stage
from common.view.sound.speaker import Speaker

# In seconds after the ending. The card waits for the last explosion, and its buttons for the
# player's hands to stop: a click or key that is already on its way must not close it.
_CARD_DELAY, _BUTTON_DELAY, _QUIET = 1.0, 1.6, 0.5


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDING = auto()  # The game is over, but its card has not appeared yet...
    CARD = auto()  # ...or has no buttons yet.
    OVER = auto()
    LEAVING = auto()  # A button of the ending was pressed.


class Session(Generic[M]):
    """It starts and stops the `loop`. `on_finish` and `on_play_again` are the ending's buttons."""

    def __init__(
        self,
        stage: Stage,
        arcade: Arcade[M],
        speaker: Speaker,
        on_finish: Action,
        on_play_again: Action,
        on_error: Action,
    ) -> None:
        self.stage = stage
        self.phase = Phase.READY
        self.loop = GameLoop(stage, arcade, speaker, self._follow_ending, on_error)
        self.card = Card(stage, arcade.look, arcade.wording, arcade.columns)
        self._arcade = arcade
        self._on_finish = on_finish
        self._on_play_again = on_play_again
        self._note = Phrase("", "")
        self._buttons_at = _BUTTON_DELAY
        self._focus = FocusWatch(stage.window, self._pause_for_absent_player)

    @property
    def model(self) -> M:
        return self.loop.model

    def wait_for_player(self, note: Phrase) -> None:
        self._note = note
        self.loop.open_sound()
        self.show_card()

    def restart(self, model: M, best: Score | None) -> None:
        """Play a new game at once. The window stays as it is, in full screen too."""
        self._buttons_at = _BUTTON_DELAY
        self.loop.load(model, best)
        self.loop.controller.pointer = self.stage.mouse()
        self.play()
        self.loop.draw()
        self._focus.wait_a_moment()

    def rescale(self, scale: float) -> None:
        if scale != self.stage.sprites.scale:
            self.loop.rescale(scale, self.show_card)

    def play(self) -> None:
        self.phase = Phase.PLAYING
        self.card.hide()
        self.loop.start()

    def pause(self) -> None:
        if self.phase in (Phase.READY, Phase.PLAYING):
            self.phase = Phase.PAUSED
            self.loop.stop()
            self.show_card()

    def _pause_for_absent_player(self) -> None:
        if self.phase is Phase.PLAYING and not self.loop.is_demo:
            self.pause()

    def _follow_ending(self) -> None:
        waited = self.model.seconds_since_ending
        if self.phase in (Phase.PLAYING, Phase.PAUSED):
            self.phase = Phase.ENDING
            self.card.hide()
            self.loop.speed_button.remove()
            self.loop.start()
        elif self.phase is Phase.ENDING and waited >= _CARD_DELAY:
            self.phase = Phase.CARD
            self.show_card()
        elif self.phase is Phase.CARD and waited >= self._buttons_at:
            self.phase = Phase.OVER
            self.show_card()

    def delay_buttons(self) -> None:
        self._buttons_at = max(self._buttons_at, self.model.seconds_since_ending + _QUIET)

    def finish(self) -> None:
        if self.phase is Phase.OVER:
            self.phase = Phase.LEAVING
            self._on_finish()

    def play_again(self) -> None:
        """Not during play: one slip of a finger must not throw a game away."""
        if self.phase not in (Phase.READY, Phase.PLAYING, Phase.LEAVING):
            self.phase = Phase.LEAVING
            self._on_play_again()

    def freeze(self) -> None:
        """Leave only a still picture, for other windows to open over."""
        self.phase = Phase.LEAVING
        self.loop.stop()
        self.card.hide()

    def show_card(self) -> None:
        loop, best = self.loop, self.loop.best
        match self.phase:
            case Phase.READY:
                self.card.show_ready(self._note, best, loop.has_sound)
            case Phase.PAUSED if loop.inspector.is_on:
                self.card.show_small_pause()
            case Phase.PAUSED:
                self.card.show_pause(loop.has_sound)
            case Phase.CARD | Phase.OVER:
                score = None if loop.is_demo else self.model.result()
                is_best = bool(score and best and self._arcade.ranking.place(score, [best]) == 1)
                self.card.show_outcome(self.model, is_best)
        if self.phase is Phase.OVER:
            self.card.add_buttons(self.finish, self.play_again)
