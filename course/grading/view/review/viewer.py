"""One of a student's files, large: its picture with the clues, its image, or its text."""

import textwrap
import tkinter as tk
from collections.abc import Collection

from common.language import Language
from common.view.text import printable
from common.view.window import Window
from course.grading.model.entries import Entry, Skip, Solved
from course.grading.model.review.files import part_of
from course.grading.model.review.review import reading_of
from course.grading.view import wording
from course.grading.view.review import text
from course.grading.view.text import QUOTED, REASONS
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.view.app import colours
from nonogram.view.app.cell_image import fill_image
from nonogram.view.app.field import colours_of
from nonogram.view.clues import ColumnClues, RowClues
from nonogram.view.field import Lines
from nonogram.view.files.picture_text import how_it_was_read
from nonogram.view.geometry import Layout

_MARGIN, _LINE = 12, 16


class Viewer(tk.Canvas):
    def __init__(self, window: Window, size: tuple[int, int], language: Language) -> None:
        super().__init__(window, width=size[0], height=size[1], background=colours.WHITE)
        self.configure(highlightthickness=0, takefocus=True)
        self._window = window
        self._size = size
        self._language = language
        self._font = str(self.tk.call("font", "actual", "TkFixedFont", "-family")), -window.px(13)
        self._file: object = None
        self._image: tk.PhotoImage | None = None  # Tk shows an image only while Python holds it.
        self._lines: list[tuple[str, bool]] = []  # Each with whether it is marked.
        self._first_line = self._top = 0

    def show_message(self, words: str) -> None:
        self._clear(None)
        self._say(words)

    def show_text(self, heading: str, words: str, marked: Collection[int] = ()) -> None:
        """It opens at the first of the `marked` lines, which count from 1."""
        if (heading, words, marked) != self._file:
            self._clear((heading, words, marked))
            self._draw_caption(heading, "")
            self._lines = self._wrapped(words, marked)
            self.scroll(next((n - 2 for n, line in enumerate(self._lines) if line[1]), 0))

    def show_file(self, file: Entry | Skip) -> None:
        if file is self._file:
            return
        self._clear(file)
        path = wording.short_path(file.path, file.student) + wording.number_of(file)
        self._draw_caption(path, " · ".join(self._facts(file)))
        if reading := reading_of(file):
            self._draw_puzzle(reading.puzzle, picture_of(file))
        elif file.details.thumbnail:
            self._image = tk.PhotoImage(master=self, data=file.details.thumbnail)
            if (zoom := min(self._room()) // max(self._image.width(), self._image.height())) > 1:
                self._image = self._image.zoom(zoom)
            self.create_image(self._middle(), image=self._image)
        elif words := file.details.text:
            self._lines = self._wrapped(words, ())
            self.scroll(0)
        else:
            self._say(text.NOTHING_TO_SHOW(self._language))

    def scroll(self, lines: int) -> None:
        px = self._window.px
        shown = max(1, self._room()[1] // px(_LINE))
        self._first_line = max(0, min(self._first_line + lines, len(self._lines) - shown))
        self.delete("line")
        for number, (line, is_marked) in enumerate(self._lines[self._first_line :][:shown]):
            point = px(_MARGIN), self._top + number * px(_LINE)
            if is_marked:
                box = 0, point[1], self._size[0], point[1] + px(_LINE)
                self.create_rectangle(box, fill=colours.MARK_PAPER, width=0, tags="line")
            self.create_text(
                point, text=line, anchor="nw", font=self._font, fill=colours.INK, tags="line"
            )
        if len(self._lines) > shown:  # A bar that shows which part this is.
            share, x = self._room()[1] / len(self._lines), self._size[0] - px(5)
            top = self._top + self._first_line * share
            bottom = top + shown * share
            self.create_line(x, top, x, bottom, width=px(4), fill=colours.DIMMED, tags="line")

    def _clear(self, file: object) -> None:
        self.delete("all")
        self._file, self._image, self._lines = file, None, []
        self._first_line = self._top = 0

    def _say(self, words: str) -> None:
        font = self._window.font(14)
        width = self._room()[0]
        self.create_text(self._middle(), text=words, font=font, fill=colours.FADED_INK, width=width)

    def _draw_caption(self, path: str, facts: str) -> None:
        window, px = self._window, self._window.px
        left, width = px(_MARGIN), self._size[0] - 2 * px(_MARGIN)
        bold = window.font(13, bold=True)
        # The end of a path says the most, so it is cut at the start.
        path = window.shorten(path[::-1], bold, width)[::-1]
        self.create_text(left, px(8), text=path, anchor="nw", font=bold, fill=colours.INK)
        self._top = px(27 if facts else 32)
        if facts:
            self._write_above(window.shorten(facts, window.font(12), round(width * 2.7)))
        self.create_line(0, self._top, self._size[0], self._top, fill=colours.FAINT_LINE)
        self._top += px(8)

    def _write_above(self, words: str) -> None:
        """The file gets the room that is left under these words."""
        px, font = self._window.px, self._window.font(12)
        item = self.create_text(px(_MARGIN), self._top, text=words, anchor="nw", font=font)
        self.itemconfigure(item, fill=colours.FADED_INK, width=self._room()[0])
        self._top = self.bbox(item)[3] + px(6)

    def _facts(self, file: Entry | Skip) -> list[str]:
        language = self._language
        if isinstance(file, Skip):
            kind = text.PARTS.get(part_of(file), REASONS[file.reason])
            size = file.details.image_size
            return [kind(language), *([wording.size_of(size)] if size else [])]
        if not isinstance(file, Solved):
            return wording.remarks(file, language)
        title = file.reading.puzzle.title
        return [
            *([QUOTED(language, title=printable(title))] if title else []),
            how_it_was_read(file.reading, language),
            wording.verdict_words(file, language),
            *wording.remarks(file, language),
        ]

    def _draw_puzzle(self, puzzle: Puzzle, picture: Picture | None) -> None:
        """With the plain lab's own classes, since that is what a student's program should show."""
        layout = Layout(puzzle, self._room(), self._window.scale)
        if layout.size[0] > self._room()[0] or layout.size[1] > self._room()[1]:
            self._write_above(text.TOO_LARGE_FOR_CLUES(self._language))
            if picture:
                self._image = fitted_image(self, picture, self._room())
                self.create_image(self._middle(), image=self._image)
            return
        self.addtag_all("caption")
        if picture:
            size = layout.cell * puzzle.width, layout.cell * puzzle.height
            self._image = picture_image(self, picture, size)
            self.create_image(layout.point(0, 0), image=self._image, anchor="nw")
        Lines(self, layout, puzzle).draw()
        RowClues(self, layout, puzzle.rows).draw()
        ColumnClues(self, layout, puzzle.columns).draw()
        x, y = self._middle()
        self.move("!caption", x - layout.size[0] // 2, y - layout.size[1] // 2)

    def _wrapped(self, words: str, marked: Collection[int]) -> list[tuple[str, bool]]:
        letter = int(self.tk.call("font", "measure", self._font, "0"))
        columns, lines = max(2, self._room()[0] // letter), []
        for number, line in enumerate(map(printable, words.expandtabs(4).rstrip().split("\n")), 1):
            indent = " " * min(len(line) - len(line.lstrip()), columns // 2)
            parts = textwrap.wrap(line, columns, subsequent_indent=indent) or [""]
            lines += [(part, number in marked) for part in parts]
        return lines

    def _room(self) -> tuple[int, int]:
        margin = self._window.px(_MARGIN)
        return self._size[0] - 2 * margin, max(1, self._size[1] - self._top - margin)

    def _middle(self) -> tuple[int, int]:
        return self._size[0] // 2, self._top + self._room()[1] // 2


def picture_of(file: Entry | Skip) -> Picture | None:
    if isinstance(file, Solved):
        return file.picture
    reading = reading_of(file)
    return reading.puzzle.picture if reading else None


def picture_image(master: tk.Misc, picture: Picture, size: tuple[int, int]) -> tk.PhotoImage:
    image = tk.PhotoImage(master=master)
    fill_image(image, colours_of(picture), size)
    return image


def fitted_image(master: tk.Misc, picture: Picture, room: tuple[int, int]) -> tk.PhotoImage:
    cell = min(room[0] / len(picture[0]), room[1] / len(picture))
    size = max(1, round(cell * len(picture[0]))), max(1, round(cell * len(picture)))
    return picture_image(master, picture, size)
