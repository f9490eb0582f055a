"""The first window: a card for each bundled puzzle, beside a panel of commands."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from common.language import Language
from common.view.controls.buttons import Box, Button, Buttons, ButtonStyle, rounded_box
from common.view.text import clock
from common.view.window import Window
from nonogram.model.app.difficulty import Difficulty
from nonogram.model.puzzle import Puzzle
from nonogram.view.app import colours, text
from nonogram.view.app.cell_image import fill_image
from nonogram.view.app.field import colours_of
from nonogram.view.app.geometry import Axis
from nonogram.view.app.panel import Command, Panel
from nonogram.view.app.scrollbar import AxisScrollbar
from nonogram.view.text import NAME

CARDS_IN_ROW = 5
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _THUMBNAIL, _HEADING_HEIGHT = 136, 164, 12, 90, 50
_MOST_ROWS = 3
_HELPED_INK = "#a85a00"


class Card(NamedTuple):
    puzzle: Puzzle
    best_time: float | None  # None until it is solved without help.
    is_solved: bool  # With help or without.
    is_begun: bool  # It has an unfinished board.
    action: Callable[[], object]


class ChooserWindow(Window):
    def __init__(
        self,
        root: tk.Tk,
        cards: Sequence[Card],
        commands: Sequence[Command],
        recent: Sequence[Command],
        language: Language,
    ) -> None:
        super().__init__(root, NAME(language))
        self.configure(background=colours.PAPER)
        self.panel = panel = Panel(self, NAME(language))
        won = [card.is_solved for card in cards]
        panel.add_text(text.SOLVED_COUNT(language, solved=sum(won), total=len(won)), 13, faded=True)
        panel.add_gap()
        for command in commands:
            panel.add_buttons(command)
        panel.add_gap()
        panel.add_text(text.RECENT(language), 14, bold=True)
        if not recent:
            panel.add_text(text.NO_RECENT(language), 13, faded=True)
        for command in recent:
            panel.add_buttons(command)
        panel.grid(row=0, column=0, rowspan=2, sticky="ns")

        self._make_heading(text.CHOOSE(language)).grid(row=0, column=1, sticky="ew")

        self._rows = Axis(max(1, -(-len(cards) // CARDS_IN_ROW)))
        self._rows.slot = self.px(_CARD_HEIGHT + _GAP)
        fitting = (self.room()[1] - self.px(_HEADING_HEIGHT + _GAP)) // self._rows.slot
        self._rows.shown = max(1, min(self._rows.total, _MOST_ROWS, fitting))
        self.shelf = tk.Canvas(
            self,
            width=self.px(CARDS_IN_ROW * (_CARD_WIDTH + _GAP) + _GAP),
            height=self._rows.shown * self._rows.slot + self.px(_GAP / 2),
            background=colours.PAPER,
            highlightthickness=0,
            yscrollincrement=self._rows.slot,
            confine=False,
        )
        self.shelf.grid(row=1, column=1, sticky="n")
        self.rowconfigure(1, weight=1)
        self.cards = Buttons(self.shelf)
        self.puzzles = [card.puzzle for card in cards]
        self._language = language
        self._details: list[int] = []  # The text under each title.
        self._thumbnails: list[tk.PhotoImage] = []  # Tk shows an image only while Python holds it.
        for index, card in enumerate(cards):
            self._draw_card(card, index)
        self._scrollbar = AxisScrollbar(self, self._rows, "vertical", self.px(14), self._show_rows)
        self._scrollbar.grid(row=0, column=2, rowspan=2, sticky="ns")
        self._show_rows()

    def show_difficulty(self, card: int, difficulty: Difficulty) -> None:
        puzzle, level = self.puzzles[card], text.DIFFICULTIES[difficulty](self._language)
        self.shelf.itemconfigure(self._details[card], text=f"{_size_of(puzzle)} · {level}")

    def scroll(self, rows: int) -> None:
        self._rows.scroll_to(self._rows.first + rows)
        self._show_rows()

    def reveal(self, card: Button) -> None:
        row = self.cards.all.index(card) // CARDS_IN_ROW
        self.scroll(row - self._rows.nearest_visible(row))

    def _show_rows(self) -> None:
        hidden = round(self.shelf.canvasy(0) / self._rows.slot)
        self.shelf.yview_scroll(self._rows.first - hidden, "units")
        self._scrollbar.draw()

    def _make_heading(self, words: str) -> tk.Canvas:
        height = self.px(_HEADING_HEIGHT)
        canvas = tk.Canvas(self, height=height, background=colours.PAPER, highlightthickness=0)
        point = self.px(_GAP + 2), self.px(_HEADING_HEIGHT / 2 + 2)
        canvas.create_text(point, text=words, anchor="w", font=self.font(20), fill=colours.INK)
        return canvas

    def _draw_card(self, card: Card, index: int) -> None:
        px, shelf, language = self.px, self.shelf, self._language
        row, column = divmod(index, CARDS_IN_ROW)
        left, top = px(_GAP + column * (_CARD_WIDTH + _GAP)), row * self._rows.slot + px(_GAP / 3)
        box: Box = left, top, left + px(_CARD_WIDTH), top + px(_CARD_HEIGHT)
        style = ButtonStyle(
            font=self.font(14, bold=True),
            radius=px(12),
            fill=colours.WHITE,
            hover=colours.HIGHLIGHT,
            ink=colours.INK,
            disabled_ink=colours.DIMMED,
            focus=colours.ACCENT,
        )
        self.cards.add(box, "", style, card.action)
        x = left + px(_CARD_WIDTH / 2)
        title = self.shorten(card.puzzle.title, style.font, px(_CARD_WIDTH - 8))
        shelf.create_text(x, top + px(117), text=title, font=style.font, fill=colours.INK)
        size, font = _size_of(card.puzzle), self.font(12)
        details = shelf.create_text(x, top + px(135), text=size, font=font, fill=colours.FADED_INK)
        self._details.append(details)
        self._draw_thumbnail(card.puzzle, card.is_solved, x, top + px(_GAP + _THUMBNAIL / 2))
        draw_result = partial(shelf.create_text, x, top + px(151), font=font)
        if card.best_time is not None:
            draw_result(text=f"✓ {clock(card.best_time)}", fill=colours.SOLVED)
        elif card.is_solved:
            draw_result(text=f"(✓) {text.WITH_HINTS(language)}", fill=_HELPED_INK)
        if card.is_begun:
            self._draw_badge(text.BEGUN(language), x, top)

    def _draw_badge(self, words: str, x: int, top: int) -> None:
        """In the top right corner of a card."""
        px, font = self.px, self.font(11, bold=True)
        right, y = x + px(_CARD_WIDTH / 2 - 6), top + px(15)
        left = right - self.text_width(words, font) - px(14)
        rounded_box(self.shelf, (left, y - px(9), right, y + px(9)), px(9), colours.ACCENT)
        self.shelf.create_text((left + right) / 2, y, text=words, font=font, fill=colours.WHITE)

    def _draw_thumbnail(self, puzzle: Puzzle, is_solved: bool, x: int, y: int) -> None:
        """The picture is the prize, so until it is solved only the grid's shape shows."""
        shelf = self.shelf
        cell = self.px(_THUMBNAIL) / max(puzzle.width, puzzle.height)
        width, height = max(1, round(cell * puzzle.width)), max(1, round(cell * puzzle.height))
        if is_solved and puzzle.picture:
            self._thumbnails.append(image := tk.PhotoImage(master=self))
            fill_image(image, colours_of(puzzle.picture, colours.PAPER), (width, height))
            shelf.create_image(x, y, image=image)
            return
        left, top, right, bottom = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        box = left, top, right, bottom
        shelf.create_rectangle(box, fill=colours.PAPER, outline=colours.THIN_LINE)
        step, line = 1 if cell >= self.px(3) else 5, colours.FAINT_LINE
        for at in range(step, puzzle.width, step):
            shelf.create_line(left + at * cell, top, left + at * cell, bottom, fill=line)
        for at in range(step, puzzle.height, step):
            shelf.create_line(left, top + at * cell, right, top + at * cell, fill=line)
        shelf.create_text(x, y, text="?", font=self.font(34, bold=True), fill=colours.DIMMED)


def _size_of(puzzle: Puzzle) -> str:
    return f"{puzzle.width}×{puzzle.height}"
