"""The class on the left. On the right the selected student: their notes, files, items and mark."""

import tkinter as tk
from collections.abc import Sequence

from common.language import Language
from common.view.controls.buttons import Box, Buttons, ButtonStyle, rounded_box
from common.view.text import printable
from common.view.window import Window
from course.grading.model.checklist import Status
from course.grading.model.entries import Refused, Skip, Solved, pending_among
from course.grading.model.review.files import Part, part_of
from course.grading.model.review.review import Review
from course.grading.model.student import Result, checked_count, items_of, standing_of
from course.grading.view import wording
from course.grading.view.review import text
from course.grading.view.review.rows import RowList
from course.grading.view.review.viewer import Viewer, fitted_image, picture_of
from course.grading.view.text import (
    CHANGED_SINCE,
    PROGRESS,
    REASONS,
    STANDINGS,
    STORES_CLUES,
    VERDICTS,
)
from nonogram.view.app import colours
from nonogram.view.app.panel import Command

_LARGEST = 1340, 760
_CLASS_WIDTH, _FILES_WIDTH, _ITEMS_WIDTH, _MARGIN = 250, 200, 236, 14
_COUNTS_HEIGHT, _SAVING_HEIGHT, _HEADER_HEIGHT, _FOOTER_HEIGHT = 62, 84, 98, 108
_NOTE_LINES, _THUMBNAIL, _TALLEST_ITEM = 3, 34, 50
_AMBER = "#8a5200"

# The sign, which tells a result without its colour; the ink and the paper of its badge.
# Only the instructor's own mark is filled in, and only it has a tick or a cross.
_LOOKS = {
    Result.PASS: ("✓", colours.WHITE, colours.SOLVED),
    Result.FAIL: ("×", colours.WHITE, colours.ERROR),
    Status.IN_ORDER: ("+", colours.SOLVED, "#dcefe2"),
    Status.NOT_IN_ORDER: ("−", colours.ERROR, colours.ERROR_PAPER),
    Status.LOOK: ("?", _AMBER, colours.MARK_PAPER),
    None: ("", colours.FADED_INK, colours.CLUE_PAPER),
}
_BOXES = {True: ("✓", colours.SOLVED), False: ("×", colours.ERROR), None: ("", colours.WHITE)}
_FILE_SIGNS = {Part.WORDS: "Aa", Part.SOURCE: "{ }"}


class ReviewWindow(Window):
    def __init__(
        self,
        root: tk.Tk,
        review: Review,
        name: str,
        marking: Sequence[Command],
        saving: Sequence[Command],
        language: Language,
    ) -> None:
        super().__init__(root, text.TITLE(language, name=name))
        self._review = review
        self._language = language
        px = self.px
        width, height = (
            min(px(most), room) for most, room in zip(_LARGEST, self.room(), strict=True)
        )
        self.configure(background=colours.PAPER, width=width, height=height)

        left = px(_CLASS_WIDTH)
        self._counts = self._canvas(0, 0, left, px(_COUNTS_HEIGHT), colours.PANEL)
        size = left, height - px(_COUNTS_HEIGHT + _SAVING_HEIGHT)
        dark = colours.PANEL, colours.PANEL_HOVER
        self.students = RowList(self, size, px(28), dark, self._draw_student)
        self.students.frame.place(x=0, y=px(_COUNTS_HEIGHT))
        self._make_saving(height - px(_SAVING_HEIGHT), saving)

        self._width = width - left
        self._header = self._canvas(left, 0, self._width, px(_HEADER_HEIGHT), colours.PAPER)
        middle = height - px(_HEADER_HEIGHT + _FOOTER_HEIGHT)
        light = colours.PAPER, colours.HIGHLIGHT
        self.files = RowList(self, (px(_FILES_WIDTH), middle), px(47), light, self._draw_file)
        self.files.frame.place(x=left + px(8), y=px(_HEADER_HEIGHT))
        x = left + px(_FILES_WIDTH + 12)
        items_x = width - px(_ITEMS_WIDTH + _MARGIN)
        self.viewer = Viewer(self, (items_x - px(10) - x, middle), language)
        self.viewer.place(x=x, y=px(_HEADER_HEIGHT))
        top, size = px(_HEADER_HEIGHT), (width - items_x, middle - px(26))
        self._items_heading = self._canvas(items_x, top, size[0], px(26), colours.PAPER)
        self._item_height = min(px(_TALLEST_ITEM), size[1] // len(text.CHECKLIST_ROWS))
        self.items = RowList(self, size, self._item_height, light, self._draw_item)
        self.items.frame.place(x=items_x, y=top + px(26))

        self.typed_note = tk.StringVar(self)
        self.note = tk.Entry(self, textvariable=self.typed_note, font=self.font(14), relief="flat")
        self._footer = self._make_footer(left, height - px(_FOOTER_HEIGHT), marking)
        self._message = self._write(self._footer, px(_MARGIN), px(95), "", 12, colours.FADED_INK)

    def show_selection(self) -> None:
        self.say("")
        self.draw(reveal=True)

    def draw(self, reveal: bool = False) -> None:
        review = self._review
        note = review.student.mark.note
        if note.split() != self.typed_note.get().split():  # A space that was just typed stays.
            self.typed_note.set(note)
        self._draw_counts()
        self.students.set_rows(len(review.students), review.selected, reveal)
        self._draw_header()
        self.items.set_rows(len(text.CHECKLIST_ROWS), -1, reveal=False)
        self.files.set_rows(len(review.files), review.selected_file, reveal)
        if review.file:
            self.viewer.show_file(review.file)
        else:
            words = text.NO_FILES if review.is_checked else text.WAITING
            self.viewer.show_message(words(self._language))

    def say(self, words: str) -> None:
        """In place of the list of keys, until the next move."""
        ink = colours.ACCENT if words else colours.FADED_INK
        room = self._width - 2 * self.px(_MARGIN)
        words = self.shorten(words or text.KEYS(self._language), self.font(12), room)
        self._footer.itemconfigure(self._message, text=words, fill=ink)

    def show_warning(self, command: Command) -> None:
        """A button above the list of students, which stays for as long as the window is open."""
        px = self.px
        canvas = self._canvas(0, px(36), px(_CLASS_WIDTH), px(26), colours.PANEL)
        box = px(8), 0, px(_CLASS_WIDTH - 8), px(24)
        self._add_button(canvas, Buttons(canvas), box, command, _AMBER)

    def edit_note(self) -> None:
        self.note.focus_set()
        self.note.icursor("end")

    # The class

    def _draw_counts(self) -> None:
        review, language, canvas, px = self._review, self._language, self._counts, self.px
        done, total = len(review.checked.keys() - {None}), len(review.students)
        left = text.UNDECIDED(language, n=review.unmarked)
        heading = text.ALL_DECIDED(language) if review.finished and not review.unmarked else left
        canvas.delete("all")
        self._write(canvas, px(_MARGIN), px(23), heading, 17, colours.PANEL_INK, bold=True)
        progress = PROGRESS(language, done=done, total=total)
        pending = len(pending_among(review.found))
        if review.finished and pending:
            progress = text.VERDICTS_PENDING(language, n=pending)
        self._write(canvas, px(_MARGIN), px(45), progress, 12, colours.PANEL_FADED)

    def _draw_student(self, index: int, y: int) -> None:
        student, canvas, px = self._review.students[index], self.students, self.px
        is_checked = student.folder in self._review.checked
        sign, ink, paper = _LOOKS[standing_of(student) if is_checked else None]
        x, half = px(23), px(9 if is_checked else 2)
        canvas.create_oval(x - half, y - half, x + half, y + half, fill=paper, outline=paper)
        canvas.create_text(x, y, text=sign, font=self.font(12, bold=True), fill=ink)
        ink = colours.PANEL_INK if is_checked else colours.PANEL_FADED
        self._write(canvas, px(40), y, printable(student.name), 13, ink, canvas.right)

    # The selected student

    def _draw_header(self) -> None:
        review, language, canvas, px = self._review, self._language, self._header, self.px
        student, left, right = review.student, px(_MARGIN), self._width - px(_MARGIN)
        is_checked = review.is_checked
        words = wording.standing_words(student, language) if is_checked else text.WAITING(language)
        _, ink, paper = _LOOKS[standing_of(student) if is_checked else None]
        start = right - self.text_width(words, self.font(13, bold=True)) - px(24)
        canvas.delete("all")
        # Tk repaints only the items' boxes, and an underscore may hang below its own.
        canvas.create_rectangle(0, 0, self._width, px(_HEADER_HEIGHT), fill=colours.PAPER, width=0)
        rounded_box(canvas, (start, px(11), right, px(35)), px(12), paper)
        self._write(canvas, start + px(12), px(23), words, 13, ink, bold=True)
        name = printable(student.name)
        self._write(canvas, left, px(23), name, 19, colours.INK, start - px(8), bold=True)
        notes = list(wording.student_notes(student, language)) if is_checked else []
        if student.checklist.has_two_sizes:
            sizes = wording.listed(
                [wording.size_of(size) for size in student.checklist.sizes], language
            )
            notes.insert(0, text.MEETS_CHECKLIST(language, sizes=sizes))
        if (old := review.old_mark).note and not student.mark.note:
            notes.insert(0, text.OLD_NOTE(language, note=printable(old.note)))
        if old.result and not student.mark.result:
            notes.insert(0, CHANGED_SINCE(language, result=STANDINGS[old.result](language)))
        self._items_heading.delete("all")
        words = text.CHECKLIST(language, n=checked_count(student) if is_checked else 0)
        self._write(self._items_heading, 0, px(12), words, 13, colours.INK, bold=True)
        lines = [*notes[: _NOTE_LINES - 1], " ".join(notes[_NOTE_LINES - 1 :])]
        for number, line in enumerate(lines):
            self._write(canvas, left, px(49 + 17 * number), line, 13, colours.INK, right)

    def _draw_item(self, index: int, y: int) -> None:
        review, canvas, px = self._review, self.items, self.px
        key, phrase = list(text.CHECKLIST_ROWS.items())[index]
        items, half = items_of(review.student), self._item_height // 2 - px(2)
        paper = colours.WHITE if key in items else colours.CLUE_PAPER
        rounded_box(canvas, (0, y - half, canvas.right, y + half), px(6), paper)
        if key in items:
            sign, fill = _BOXES[items[key] if review.is_checked else None]
            box = rounded_box(canvas, (px(9), y - px(9), px(27), y + px(9)), px(4), fill)
            canvas.itemconfigure(box, outline=fill if sign else colours.HEAVY_LINE)
            self._write(canvas, px(12), y, sign, 13, colours.WHITE, bold=True)
        font = self.font(13 if self._item_height == px(_TALLEST_ITEM) else 11)
        label = canvas.create_text(px(36), y, text=phrase(self._language).capitalize(), anchor="w")
        canvas.itemconfigure(label, font=font, fill=colours.INK, width=canvas.right - px(58))
        self._write(canvas, canvas.right - px(17), y, key.upper(), 11, colours.FADED_INK, bold=True)

    def _draw_file(self, index: int, y: int) -> None:
        file, canvas, px = self._review.files[index], self.files, self.px
        x, half = px(12 + _THUMBNAIL / 2), px(_THUMBNAIL / 2)
        box = x - half, y - half, x + half, y + half
        canvas.create_rectangle(box, fill=colours.WHITE, outline=colours.THIN_LINE)
        if image := self._thumbnail(file, 2 * half - px(3)):
            canvas.images.append(image)
            canvas.create_image(x, y, image=image)
        else:
            sign, font = _FILE_SIGNS.get(part_of(file), "?"), self.font(14, bold=True)
            canvas.create_text(x, y, text=sign, font=font, fill=colours.DIMMED)
        left, name = x + half + px(8), wording.name_of(file)
        self._write(canvas, left, y - px(8), name, 13, colours.INK, canvas.right)
        self._write(canvas, left, y + px(9), self._kind(file), 11, colours.FADED_INK, canvas.right)

    def _thumbnail(self, file: Solved | Refused | Skip, side: int) -> tk.PhotoImage | None:
        if picture := picture_of(file):
            return fitted_image(self, picture, (side, side))
        if file.details.thumbnail:
            image = tk.PhotoImage(master=self, data=file.details.thumbnail)
            return image.subsample(-(-max(image.width(), image.height()) // side))
        return None

    def _kind(self, file: Solved | Refused | Skip) -> str:
        language = self._language
        if isinstance(file, Skip):  # What follows a comma does not fit, and is in the viewer.
            return text.PARTS.get(part_of(file), REASONS[file.reason])(language).split(",")[0]
        if isinstance(file, Refused):
            return (STORES_CLUES if file.details.stores_clues else VERDICTS[None])(language)
        size = wording.size_of(file.size)
        return f"{size}, {STORES_CLUES(language)}" if file.stores_clues else size

    # The buttons

    def _make_saving(self, top: int, commands: Sequence[Command]) -> None:
        px = self.px
        canvas = self._canvas(0, top, px(_CLASS_WIDTH), px(_SAVING_HEIGHT), colours.PANEL)
        buttons = Buttons(canvas)
        for number, command in enumerate(commands):
            y = px(8 + 36 * number)
            box = px(8), y, px(_CLASS_WIDTH - 8), y + px(30)
            self._add_button(canvas, buttons, box, command, colours.PANEL_BUTTON)

    def _make_footer(self, left: int, top: int, commands: Sequence[Command]) -> tk.Canvas:
        px, label = self.px, text.NOTE(self._language)
        canvas = self._canvas(left, top, self._width, px(_FOOTER_HEIGHT), colours.PAPER)
        x, right = px(_MARGIN), self._width - px(_MARGIN)
        self._write(canvas, x, px(24), label, 13, colours.INK)
        start = x + self.text_width(label, self.font(13)) + px(6)
        self._write(canvas, start, px(24), "N", 11, colours.FADED_INK, bold=True)
        start += px(20)
        self.note.configure(background=colours.WHITE, foreground=colours.INK, highlightthickness=1)
        self.note.configure(highlightbackground=colours.THIN_LINE, highlightcolor=colours.ACCENT)
        self.note.configure(insertbackground=colours.INK)
        self.note.place(x=left + start, y=top + px(10), width=right - start, height=px(28))
        self.note.lift()

        buttons, gap = Buttons(canvas), px(6)
        needs = [self.text_width(f"{c.label}  {self._key(c)}", self.font(13)) for c in commands]
        spare = (right - x - sum(needs) - gap * (len(commands) - 1)) // len(commands)
        fills = [colours.SOLVED, colours.ERROR, *[colours.PANEL_BUTTON] * (len(commands) - 3)]
        for command, need, fill in zip(commands, needs, [*fills, colours.ACCENT], strict=True):
            self._add_button(canvas, buttons, (x, px(47), x + need + spare, px(79)), command, fill)
            x += need + spare + gap
        return canvas

    def _add_button(
        self, canvas: tk.Canvas, buttons: Buttons, box: Box, command: Command, fill: str
    ) -> None:
        """With its key beside its label."""
        ink, font = colours.PANEL_INK, self.font(13)
        style = ButtonStyle(font, self.px(8), fill, colours.PANEL_HOVER, ink, ink, ink)
        buttons.add(box, "", style, command.action)
        left, top, right, bottom = box
        y, key = (top + bottom) / 2, self._key(command)
        self._write(canvas, left + self.px(10), y, command.label, 13, ink)
        small = self.font(11, bold=True)
        canvas.create_text(right - self.px(10), y, text=key, anchor="e", font=small, fill="#c9d2de")

    def _key(self, command: Command) -> str:
        name = text.KEY_NAMES.get(command.keys[0])
        return name(self._language) if name else command.keys[0].title()

    def _canvas(self, x: int, y: int, width: int, height: int, colour: str) -> tk.Canvas:
        canvas = tk.Canvas(self, background=colour, highlightthickness=0)
        canvas.place(x=x, y=y, width=width, height=height)
        return canvas

    def _write(
        self,
        canvas: tk.Canvas,
        x: float,
        y: float,
        words: str,
        size: int,
        ink: str,
        right: float = 0,
        bold: bool = False,
    ) -> int:
        """One line, cut short at `right` if that is given."""
        font = self.font(size, bold)
        words = self.shorten(words, font, int(right - x)) if right else words
        return canvas.create_text(x, y, text=words, anchor="w", font=font, fill=ink)
