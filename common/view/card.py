"""The card over a game that is not running: ready, paused or over."""

from collections.abc import Sequence

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.view import arcade_text as text
from common.view.buttons import Buttons, rounded_box
from common.view.dialogs import Action
from common.view.results import Outcome
from common.view.stage import Look, Stage

_WIDTH, _PADDING, _KEY_ROW = 600, 28, 32
_BUTTON_WIDTH, _BUTTON_HEIGHT, _BUTTON_GAP = 240, 46, 16
_SMALL_PAUSE = Vector(WIDTH - 210, HEIGHT - 24)  # In a corner where nothing flies.


class Card:
    def __init__(self, stage: Stage, look: Look) -> None:
        self.more_keys: list[tuple[Phrase, Phrase]] = []  # For the ready and pause cards.
        self._stage = stage
        self._look = look
        self._buttons = Buttons(stage)
        self._bottom = 0

    def show_ready(self, wording: text.Wording, note: Phrase, best: str = "") -> None:
        language = self._stage.language
        lines = [wording.goal(language), note(language)]
        keys = [*wording.controls, *text.SHARED_CONTROLS, *self.more_keys]
        self._show(wording.title(language), lines, keys, text.START, best)

    def show_pause(self) -> None:
        keys = [*text.PAUSE_CONTROLS, *self.more_keys]
        self._show(text.PAUSED(self._stage.language), [], keys, text.RESUME)

    def show_small_pause(self) -> None:
        """One line, for when the player wants to see the field."""
        self.hide()
        words = text.PAUSED_BRIEFLY(self._stage.language)
        self._stage.add_note(words, _SMALL_PAUSE, self._look, "card")

    def show_outcome(self, outcome: Outcome, praise: str = "") -> None:
        self._show(outcome.heading, outcome.summary.split("\n"), [], None, praise)

    def add_continue_button(self, action: Action, play_again: Action | None = None) -> None:
        """With `play_again`, a button for that stands beside it."""
        stage, px = self._stage, self._stage.px
        choices = [
            (text.CONTINUE, action),
            *([(text.PLAY_AGAIN, play_again)] if play_again else []),
        ]
        bottom, style = self._bottom - px(_PADDING), stage.button_style(self._look, 18)
        before = set(stage.find_all())
        for number, (label, act) in enumerate(choices):
            middle = WIDTH / 2 + (number - (len(choices) - 1) / 2) * (_BUTTON_WIDTH + _BUTTON_GAP)
            left, right = px(middle - _BUTTON_WIDTH / 2), px(middle + _BUTTON_WIDTH / 2)
            box = left, bottom - px(_BUTTON_HEIGHT), right, bottom
            self._buttons.add(box, label(stage.language), style, act)
        self._buttons.focus(self._buttons.all[0])
        for item in set(stage.find_all()) - before:
            stage.addtag_withtag("card", item)

    def hide(self) -> None:
        self._stage.delete("card")
        self._buttons.all.clear()

    def lift(self) -> None:
        self._stage.tag_raise("card")

    def _show(
        self,
        heading: str,
        lines: Sequence[str],
        keys: Sequence[tuple[Phrase, Phrase]],
        prompt: Phrase | None,
        remark: str = "",
    ) -> None:
        """`keys` pairs a key with what it does. With no `prompt`, room is left for a button."""
        stage, look = self._stage, self._look
        self.hide()
        self._bottom = stage.px(_PADDING)
        self._add_text(heading, 34, look.accent, bold=True)
        for line in filter(None, lines):
            self._add_text(line, 17, look.ink)
        if remark:
            self._add_text(remark, 15, look.accent)
        self._bottom += stage.px(6)
        for key, meaning in keys:
            self._add_key(key(stage.language), meaning(stage.language))
        if prompt:
            self._bottom += stage.px(10)
            self._add_text(prompt(stage.language), 17, look.accent, bold=True)
        else:
            self._bottom += stage.px(_BUTTON_HEIGHT + 10)
        self._bottom += stage.px(_PADDING - 10)
        self._add_background()
        drop = (stage.px(HEIGHT) - self._bottom) * 2 // 5
        stage.move("card", 0, drop)
        self._bottom += drop

    def _add_text(self, words: str, size: int, colour: str, bold: bool = False) -> None:
        stage = self._stage
        item = stage.create_text(stage.px(WIDTH / 2), self._bottom, text=words, anchor="n")
        stage.itemconfigure(item, font=stage.font(size, bold), fill=colour, tags="card")
        stage.itemconfigure(item, width=stage.px(_WIDTH - 2 * _PADDING), justify="center")
        self._bottom = stage.bbox(item)[3] + stage.px(10)

    def _add_key(self, key: str, meaning: str) -> None:
        stage, look, px = self._stage, self._look, self._stage.px
        middle, y = px(WIDTH / 2 - 40), self._bottom + px(_KEY_ROW / 2)
        style = {"fill": look.ink, "tags": "card"}
        name = stage.create_text(middle - px(20), y, text=key, anchor="e")
        stage.itemconfigure(name, style, font=stage.font(15, bold=True))
        box = stage.bbox(name)[0] - px(10), y - px(14), middle - px(10), y + px(14)
        stage.tag_lower(rounded_box(stage, box, px(8), look.button, "card"), name)
        words = stage.create_text(middle + px(4), y, text=meaning, anchor="w")
        stage.itemconfigure(words, style, font=stage.font(16))
        self._bottom += px(_KEY_ROW)

    def _add_background(self) -> None:
        stage, px = self._stage, self._stage.px
        first = stage.find_withtag("card")[0]
        box = px((WIDTH - _WIDTH) / 2), 0, px((WIDTH + _WIDTH) / 2), self._bottom
        background = rounded_box(stage, box, px(28), self._look.card, "card")
        stage.itemconfigure(background, outline=self._look.hover, width=px(2))
        stage.tag_lower(background, first)
