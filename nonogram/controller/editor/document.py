"""The drawing's file: opening, importing, saving, and never losing work without a question."""

import os
from collections.abc import Callable
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.view.dialogs import Action, ChoiceDialog, MessageDialog
from common.view.file_dialogs import ask_to_open, ask_to_save
from common.view.text import CANCEL, SAVE, printable
from common.view.window import when_destroyed
from nonogram.controller.disk import opening, saving
from nonogram.controller.disk.outputs import is_same_file
from nonogram.controller.disk.saves import Saves
from nonogram.controller.editor.importing import Importing
from nonogram.controller.editor.rescue import rescue
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.shades import Source
from nonogram.model.making.drawing import Drawing, blank_picture
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.view.app.text import CANNOT_OPEN, OPEN_TITLE
from nonogram.view.editor import text
from nonogram.view.editor.window import EditorWindow
from nonogram.view.files.refusals import ONE_OF_SEVERAL, explain

NEW_SIZE = 15, 15
_SECONDS_TO_SOLVE = 5  # For a file with only clues. The window waits meanwhile.


class Document:
    """`on_load` is called when another picture has taken the drawing's place."""

    def __init__(
        self,
        window: EditorWindow,
        drawing: Drawing,
        saves: Saves,
        on_load: Callable[[], object],
        language: Language,
    ) -> None:
        self._window = window
        self._drawing = drawing
        self._saves = saves
        self._on_load = on_load
        self._language = language
        self._path: Path | None = None
        self._image: Path | None = None  # What was imported.
        self._saved: Puzzle | None = None  # What the file holds.
        self._title = ""
        self._is_discarded = False
        when_destroyed(window, self._rescue)

    @property
    def _name(self) -> str:
        path = self._path or self._image
        return printable(path.name) if path else text.UNTITLED(self._language)

    @property
    def title(self) -> str:
        path = self._path or self._image
        return self._title or (printable(path.stem) if path else self._name)

    @property
    def _is_unsaved(self) -> bool:
        saved = self._saved.picture if self._saved else None
        return not self._drawing.is_blank and self._drawing.picture != saved

    def show_name(self) -> None:
        self._window.show_name(self._name, self._is_unsaved)

    def after_asking(self, action: Action) -> None:
        """Do what would lose the drawing, once it is saved or the user has let it go."""

        def discard() -> None:
            self._is_discarded = True
            action()
            self._is_discarded = False  # A dialog may have been cancelled, and the drawing stays.

        if not self._is_unsaved:
            action()
            return
        language = self._language
        choices: list[tuple[str, Action | None]] = [
            (SAVE(language), lambda: self.save(then=action)),
            (text.DISCARD(language), discard),
            (CANCEL(language), None),
        ]
        details = text.SAVE_DETAILS(language, name=self._name)
        ChoiceDialog(self._window, text.SAVE_QUESTION(language), details, choices)

    # Opening. The caller asks about unsaved work first.

    def new(self, path: Path | None = None) -> None:
        self._load(blank_picture(NEW_SIZE), "", path)

    def ask_and_open(self, as_image: bool) -> None:
        title = (text.IMPORT_HEADING if as_image else OPEN_TITLE)(self._language)
        if path := ask_to_open(self._window, title, self._folder(), self._language):
            self.open(path, as_image)

    def open(self, path: Path, as_image: bool = False) -> None:
        """Unless told `as_image`, only an image that is no puzzle goes through the preview."""
        try:
            opened = opening.open_puzzle_or_image(path)
            if isinstance(opened, Source):
                self._import(path, opened)
                return
            picture, in_doubt = opening.picture_of(opened, _SECONDS_TO_SOLVE)
        except BadFileError as error:
            self._tell(CANNOT_OPEN(self._language), path, error)
            return
        if as_image:
            self._import(path, Source.from_picture(picture, opened.title))
            return
        saved = opened._replace(picture=picture)
        if opening.is_image(path) and not saving.is_as_we_write_it(path, saved):
            self._load(picture, opened.title, image=path, saved=saved)
        else:
            self._load(picture, opened.title, path, saved=saved)
        self._window.footer.say(ONE_OF_SEVERAL(self._language) if in_doubt else "")

    def _import(self, path: Path, source: Source) -> None:
        def load(picture: Picture) -> None:
            self._load(picture, source.title, image=path)

        Importing(self._window, source, load, self._language)

    def _load(
        self,
        picture: Picture,
        title: str,
        path: Path | None = None,
        image: Path | None = None,
        saved: Puzzle | None = None,
    ) -> None:
        self._title, self._path, self._image, self._saved = title, path, image, saved
        self._drawing.start_over(picture)
        self._on_load()

    # Saving

    def save(self, then: Action = lambda: None) -> None:
        path, saved, language = self._path, self._saved, self._language
        if path is None or not saving.is_writable_format(path):
            self.save_as(then)
        elif not os.path.lexists(path) or (saved and saving.is_as_we_write_it(path, saved)):
            self._write(path, then)
        else:  # Somebody else's way of writing, or it has been changed since we read it.
            choices: list[tuple[str, Action | None]] = [
                (text.SAVE_AS(language), lambda: self.save_as(then)),
                (text.REPLACE(language), lambda: self._write(path, then)),
                (CANCEL(language), None),
            ]
            details = text.OTHER_FORM_DETAILS(language, extension=path.suffix)
            ChoiceDialog(self._window, text.OTHER_FORM(language, name=self._name), details, choices)

    def save_as(self, then: Action = lambda: None) -> None:
        language, origin = self._language, self._path or self._image
        stem = origin.stem if origin else text.FILE_NAME(language)
        keeps_suffix = self._path and saving.is_writable_format(self._path)
        suffix = origin.suffix if origin and keeps_suffix else ".txt"
        title = text.SAVE_TITLE(language, extensions=saving.EXTENSIONS)
        suggested = saving.free_name(self._folder(), stem, suffix)
        if path := ask_to_save(self._window, title, suggested, language):
            self._write(path, then)

    def _write(self, path: Path, then: Action) -> None:
        language, puzzle = self._language, self._drawing.puzzle._replace(title=self._title)
        try:
            if self._image and is_same_file(path, self._image):
                raise BadFileError(TaskProblem.IS_THE_IMAGE)
            saving.save_puzzle(path, puzzle)
        except BadFileError as error:
            self._tell(text.NOT_SAVED(language), path, error)
            return
        self._path, self._saved = path, puzzle
        self._saves.add_recent_file(path)
        self.show_name()
        self._window.footer.say(text.SAVED(language, path=printable(str(path))))
        then()

    def _rescue(self) -> None:
        if self._is_unsaved and not self._is_discarded:
            rescue(self._drawing.puzzle, self._saves, self._language)

    def _folder(self) -> Path:
        origin = self._path or self._image
        return origin.absolute().parent if origin else Path.cwd()

    def _tell(self, heading: str, path: Path, error: BadFileError) -> None:
        cause = explain(error, self._language)
        MessageDialog(self._window, self._language, heading, f"{printable(path.name)}\n{cause}")
