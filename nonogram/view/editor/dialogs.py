"""The dialogs for the size, the title, importing an image, Repair and a draft."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from tkinter import ttk

from common.language import Language
from common.view.dialogs import Action, Dialog
from common.view.text import CANCEL, OK, printable
from nonogram.model.formats.shades import WHITE, Size, Source, size_of
from nonogram.model.making.draft import Draft
from nonogram.model.making.repair import Repair
from nonogram.model.puzzle import MAX_SIDE, Picture
from nonogram.view.app import colours
from nonogram.view.app.field import colours_of
from nonogram.view.editor import text
from nonogram.view.editor.controls import NumberField, Tick, enable_default, style_controls
from nonogram.view.editor.preview import Preview, side_by_side

_TO_FILL, _TO_CLEAR = "#19b85a", "#ff8f85"  # Dark and light too, for the colour-blind.
_DRAFT_SIDE = 240


class _Form(Dialog):
    """A dialog whose first button works only while there is nothing to complain of."""

    def __init__(self, parent: tk.Misc, heading: str, message: str, language: Language) -> None:
        super().__init__(parent, heading, message)
        self._language = language
        style_controls(self)

    def complain(self, words: str) -> None:
        self._complaint.configure(text=words)
        enable_default(self._buttons[0], not words)

    def _add_frame(self) -> ttk.Frame:
        frame = ttk.Frame(self.body)
        frame.pack(fill="x")
        return frame

    def _add_tick(self, row: ttk.Frame, label: str, on_change: Action) -> Tick:
        tick = Tick(row, label, on_change)
        tick.pack(side="left", padx=(0, self.px(24)), pady=(self.px(6), 0))
        return tick

    def _add_ending(self, button: str, action: Action) -> None:
        self._complaint = ttk.Label(self.body, font=self.font(13), foreground=colours.ERROR)
        self._complaint.pack(anchor="w")
        self.add_button(button, action)
        self.add_button(CANCEL(self._language), self.close)

    def _open_at(self, field: NumberField) -> None:
        field.box.selection_range(0, "end")
        self.open(field.box)


class SizeDialog(_Form):
    """`on_answer` gets the size, and whether to stretch the drawing."""

    def __init__(
        self,
        parent: tk.Misc,
        size: Size,
        on_answer: Callable[[Size, bool], object],
        language: Language,
    ) -> None:
        heading, details = text.RESIZE_HEADING(language), text.RESIZE_DETAILS(language)
        super().__init__(parent, heading, details, language)
        self._on_answer = on_answer
        fields = self._add_frame()
        self._width = NumberField(self, fields, text.WIDTH(language), MAX_SIDE, self._check)
        self._height = NumberField(self, fields, text.HEIGHT(language), MAX_SIDE, self._check)
        self._width.set(size[0])
        self._height.set(size[1])
        self._stretch = self._add_tick(self._add_frame(), text.STRETCH(language), self._check)
        self._add_ending(OK(language), self._accept)
        self._open_at(self._width)

    def _check(self) -> None:
        is_valid = self._width.value and self._height.value
        self.complain("" if is_valid else text.BAD_NUMBER(self._language, limit=MAX_SIDE))

    def _accept(self) -> None:
        size, stretch = (self._width.value or 1, self._height.value or 1), self._stretch.value
        self.answer(lambda: self._on_answer(size, stretch))


class TitleDialog(Dialog):
    def __init__(
        self, parent: tk.Misc, title: str, on_answer: Callable[[str], object], language: Language
    ) -> None:
        super().__init__(parent, text.TITLE_HEADING(language), text.TITLE_DETAILS(language))
        entry = ttk.Entry(self.body, font=self.font(15))
        entry.insert(0, title)
        entry.selection_range(0, "end")
        entry.pack(fill="x", pady=self.px(4))
        self.add_button(OK(language), lambda: self.answer(partial(on_answer, entry.get())))
        self.add_button(CANCEL(language), self.close)
        self.open(entry)


class DraftDialog(Dialog):
    """Closing it means "later", because that loses nothing."""

    def __init__(
        self,
        parent: tk.Misc,
        draft: Draft,
        on_restore: Action,
        on_delete: Action,
        on_later: Action,
        language: Language,
    ) -> None:
        super().__init__(parent, text.DRAFT(language), text.DRAFT_DETAILS(language), on_later)
        name = draft.title or PurePath(draft.path or draft.image).name or text.UNTITLED(language)
        name = self.shorten(printable(name), self.font(13), self.px(180))
        width, height = size_of(picture := draft.picture)
        preview = Preview(self.body, self, _DRAFT_SIDE)
        preview.show_picture(f"{name}, {width}×{height}", picture)
        preview.pack(pady=self.px(4))
        self.add_button(text.RESTORE(language), partial(self.answer, on_restore))
        self.add_button(text.DELETE(language), partial(self.answer, on_delete))
        self.add_button(text.LATER(language), self.close)
        self.open()


class ImportDialog(_Form):
    """Its controller sets the controls, and shows the image and the result as they change."""

    def __init__(
        self,
        parent: tk.Misc,
        on_change: Action,
        on_trim: Action,
        on_import: Action,
        language: Language,
    ) -> None:
        super().__init__(parent, text.IMPORT_HEADING(language), "", language)
        self._original, self._result = side_by_side(self.body, self)
        fields, ticks = self._add_frame(), self._add_frame()
        self.width = NumberField(self, fields, text.WIDTH(language), MAX_SIDE, on_change)
        self.threshold = NumberField(self, fields, text.THRESHOLD(language), WHITE, on_change)
        self.trim = self._add_tick(ticks, text.TRIM(language), on_trim)
        self.invert = self._add_tick(ticks, text.INVERTED(language), on_change)
        self._add_ending(text.DO_IMPORT(language), on_import)

    def start(self) -> None:
        self._open_at(self.width)

    def show_source(self, source: Source) -> None:
        self._original.show_shades(text.ORIGINAL(self._language), source.shades, source.proportions)
        self.width.set_limit(source.greatest_width)

    def show_result(self, picture: Picture) -> None:
        width, height = size_of(picture)
        self._result.show_picture(text.RESULT(self._language, width=width, height=height), picture)


class RepairDialog(Dialog):
    """First the progress, and then the proposal."""

    def __init__(
        self, parent: tk.Misc, picture: Picture, on_apply: Action, language: Language
    ) -> None:
        super().__init__(parent, text.REPAIR_HEADING(language))
        self._language = language
        style_controls(self)
        self._before, self._afterwards = side_by_side(self.body, self)
        self._before.show_picture(text.NOW(language), picture)
        self._message = ttk.Label(self.body, text=text.SEARCHING(language), font=self.font(14))
        self._message.pack(anchor="w")
        self._progress = ttk.Progressbar(self.body, maximum=1)
        self._progress.pack(fill="x", pady=(self.px(8), 0))
        self._apply = self.add_button(text.APPLY(language), on_apply)
        enable_default(self._apply, False)
        self.add_button(CANCEL(language), self.close)
        self.open(focus=self)

    def show_progress(self, share: float) -> None:
        self._progress.configure(value=share)

    def show_proposal(self, proposal: Repair) -> None:
        language, picture, count = self._language, proposal.picture, len(proposal.changes)
        rows = colours_of(picture)
        for row, column in proposal.changes:
            rows[row][column] = _TO_FILL if picture[row][column] else _TO_CLEAR
        filled = sum(picture[row][column] for row, column in proposal.changes)
        caption = text.CHANGES(language, filled=filled, cleared=count - filled)
        self._before.show(caption, rows, size_of(picture))
        self._afterwards.show_picture(text.AFTERWARDS(language), picture)
        self.show_progress(1)
        message = text.PROPOSAL if count else text.NO_CHANGES
        self._message.configure(text=message(language, count=count, total=sum(map(len, picture))))
        enable_default(self._apply, count > 0)
