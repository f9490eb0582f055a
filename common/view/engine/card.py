"""The card over a game that is not running: ready, paused or over."""

import sys
from collections.abc import Sequence
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import MAX_NAME_LENGTH, Score
from common.view.arcade_text import Wording
from common.view.controls.buttons import Buttons, rounded_box
from common.view.dialogs import Action
from common.view.engine import text
from common.view.engine.stage import Look, Stage
from common.view.results import SEPARATOR, figures_of, outcome_of
from common.view.scores import Column
from common.view.text import printable

_Keys = Sequence[tuple[Phrase, Phrase]]  # Each is a key, and what it does.

_WIDTH, _PADDING = 600, 22
_HIGHEST, _LOWEST = 70, 590  # The games' panels lie above and below these lines.
_KEY_ROW, _CAP_MARGIN, _KEY_GAP, _COLUMN_GAP = 32, 10, 12, 20
_BUTTON_WIDTH, _BUTTON_HEIGHT, _BUTTON_GAP = 240, 46, 16
_CORNERS = Vector(WIDTH, HEIGHT - 22), Vector(WIDTH, 20)  # Nothing flies there.


class Card:
    def __init__(
        self, stage: Stage, look: Look, wording: Wording, columns: Sequence[Column]
    ) -> None:
        self._stage = stage
        self._look = look
        self._wording = wording
        self._columns = columns
        self._buttons = Buttons(stage)
        self._bottom = 0

    def show_ready(self, note: Phrase, best: Score | None, has_sound: bool) -> None:
        language, wording = self._stage.language, self._wording
        lines = [wording.goal(language), note(language)]
        shared = [*text.SHARED_CONTROLS, *_screen_and_sound_keys(has_sound)]
        half = (len(shared) + 1) // 2
        self._begin(wording.title(language), lines, self._describe(best) if best else "")
        self._add_keys(wording.controls)
        self._add_line()
        self._add_keys(shared[:half], shared[half:])
        self._finish(text.START)

    def show_pause(self, has_sound: bool) -> None:
        self._begin(text.PAUSED(self._stage.language), [])
        self._add_keys([*text.PAUSE_CONTROLS, *_screen_and_sound_keys(has_sound)])
        self._finish(text.RESUME)

    def show_small_pause(self) -> None:
        """One line, for when the player wants to see the field. It avoids the game's own words."""
        stage = self._stage
        for corner in _CORNERS:
            self.hide()
            stage.add_note(text.PAUSED_BRIEFLY(stage.language), corner, self._look, "card")
            items = stage.find_overlapping(*stage.bbox("card"))
            if sum(str(stage.type(item)) == "text" for item in items) == 1:  # Only its own.
                return

    def show_outcome(self, model: ArcadeModel[Any], is_new_best: bool) -> None:
        language = self._stage.language
        heading, summary = outcome_of(model, self._wording, self._columns, language)
        self._begin(heading, summary.split("\n"), text.NEW_BEST(language) if is_new_best else "")
        self._finish(prompt=None)

    def add_buttons(self, on_continue: Action, on_play_again: Action) -> None:
        stage, px = self._stage, self._stage.px
        choices = (-1, text.CONTINUE, on_continue), (1, text.PLAY_AGAIN, on_play_again)
        bottom, style = self._bottom - px(_PADDING), stage.button_style(self._look, 18)
        before = set(stage.find_all())
        for side, label, action in choices:
            middle = WIDTH / 2 + side * (_BUTTON_WIDTH + _BUTTON_GAP) / 2
            left, right = px(middle - _BUTTON_WIDTH / 2), px(middle + _BUTTON_WIDTH / 2)
            box = left, bottom - px(_BUTTON_HEIGHT), right, bottom
            self._buttons.add(box, label(stage.language), style, action)
        self._buttons.focus(self._buttons.all[0])
        for item in set(stage.find_all()) - before:
            stage.addtag_withtag("card", item)

    def hide(self) -> None:
        self._stage.delete("card")
        self._buttons.all.clear()

    def _describe(self, best: Score) -> str:
        """Who holds it, and below that the first three of its figures."""
        language, name = self._stage.language, printable(best.name[:MAX_NAME_LENGTH])
        figures = SEPARATOR.join(figures_of(best, self._columns[:3], language))
        return f"{text.BEST_RESULT(language, name=name)}\n{figures}"

    def _begin(self, heading: str, lines: Sequence[str], remark: str = "") -> None:
        stage, look = self._stage, self._look
        self.hide()
        self._bottom = stage.px(_PADDING)
        self._add_text(heading, 34, look.accent, bold=True)
        for line in filter(None, lines):
            self._add_text(line, 17, look.ink)
        if remark:
            self._add_text(remark, 14, look.accent)

    def _finish(self, prompt: Phrase | None) -> None:
        """With no `prompt`, room is left for the buttons."""
        stage, look = self._stage, self._look
        if prompt:
            self._bottom += stage.px(10)
            self._add_text(prompt(stage.language), 17, look.accent, bold=True)
        else:
            self._bottom += stage.px(_BUTTON_HEIGHT + 18)
        self._bottom += stage.px(_PADDING - 10)
        self._add_background()
        drop = stage.px(_HIGHEST) + (stage.px(_LOWEST - _HIGHEST) - self._bottom) * 2 // 5
        stage.move("card", 0, drop)
        self._bottom += drop

    def _add_text(self, words: str, size: int, colour: str, bold: bool = False) -> None:
        stage = self._stage
        item = stage.create_text(stage.px(WIDTH / 2), self._bottom, text=words, anchor="n")
        stage.itemconfigure(item, font=stage.font(size, bold), fill=colour, tags="card")
        stage.itemconfigure(item, width=stage.px(_WIDTH - 2 * _PADDING), justify="center")
        self._bottom = stage.bbox(item)[3] + stage.px(10)

    def _add_keys(self, *columns: _Keys) -> None:
        """The columns stand side by side, and together they are in the middle of the card."""
        stage, px = self._stage, self._stage.px
        left = 0
        for column in filter(None, columns):
            for row, (key, meaning) in enumerate(column):
                y = self._bottom + px(_KEY_ROW * (row + 0.5))
                self._add_key(key(stage.language), meaning(stage.language), y)
            start, _, end, _ = stage.bbox("column")
            stage.move("column", left - start, 0)
            stage.dtag("column", "column")
            left += end - start + px(_COLUMN_GAP)
        stage.move("table", (px(WIDTH + _COLUMN_GAP) - left) // 2, 0)
        stage.dtag("table", "table")
        self._bottom += px(_KEY_ROW * max(map(len, columns)))

    def _add_key(self, key: str, meaning: str, y: int) -> None:
        """The key's cap ends at x = 0, and its meaning follows."""
        stage, look, px = self._stage, self._look, self._stage.px
        style = {"fill": look.ink, "tags": ("card", "table", "column")}
        name = stage.create_text(-px(_CAP_MARGIN), y, text=key, anchor="e")
        stage.itemconfigure(name, style, font=stage.font(15, bold=True))
        box = stage.bbox(name)[0] - px(_CAP_MARGIN), y - px(14), 0, y + px(14)
        cap = rounded_box(stage, box, px(8), look.button)
        stage.itemconfigure(cap, style, fill=look.button)
        stage.tag_lower(cap, name)
        words = stage.create_text(px(_KEY_GAP), y, text=meaning, anchor="w")
        stage.itemconfigure(words, style, font=stage.font(16))

    def _add_line(self) -> None:
        stage, px = self._stage, self._stage.px
        reach, y = _WIDTH / 2 - _PADDING, self._bottom + px(7)
        ends = px(WIDTH / 2 - reach), y, px(WIDTH / 2 + reach), y
        stage.create_line(ends, fill=self._look.button, width=px(1), tags="card")
        self._bottom += px(14)

    def _add_background(self) -> None:
        stage, px = self._stage, self._stage.px
        first = stage.find_withtag("card")[0]
        box = px((WIDTH - _WIDTH) / 2), 0, px((WIDTH + _WIDTH) / 2), self._bottom
        background = rounded_box(stage, box, px(28), self._look.card, "card")
        stage.itemconfigure(background, outline=self._look.hover, width=px(2))
        stage.tag_lower(background, first)


def _screen_and_sound_keys(has_sound: bool) -> _Keys:
    screen = text.MAC_FULL_SCREEN_CONTROL if sys.platform == "darwin" else text.FULL_SCREEN_CONTROL
    return [screen, text.SOUND_CONTROL] if has_sound else [screen]
