"""The drawing's file: opening, importing, saving, and never losing work without a question."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.view.dialogs import Action, ChoiceDialog, MessageDialog
from common.view.file_dialogs import ask_to_open, ask_to_save
from common.view.text import CANCEL, SAVE, printable
from nonogram.controller.app.reading import read_for_window
from nonogram.controller.background.solving import SECONDS_TO_SOLVE, solve_within
from nonogram.controller.background.waiting import wait_for
from nonogram.controller.disk import opening, saving
from nonogram.controller.disk.outputs import is_same_file, stem_for
from nonogram.controller.disk.saves import Saves
from nonogram.controller.editor.drafting import Drafting
from nonogram.controller.editor.importing import Importing
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.reading import Reading, tidy_title
from nonogram.model.formats.shades import Source
from nonogram.model.making.draft import Draft, spelled
from nonogram.model.making.drawing import Drawing, blank_picture
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.steps import Verdict
from nonogram.view.app.text import CANNOT_OPEN, OPEN_TITLE
from nonogram.view.editor import text
from nonogram.view.editor.window import EditorWindow
from nonogram.view.files.picture_text import assumption
from nonogram.view.files.refusals import ONE_OF_SEVERAL, explain

NEW_SIZE = 15, 15
_SECONDS_WITHOUT_A_DIALOG = 0.15  # Most are solved sooner than a process would start.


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
        self.own_title = ""  # The puzzle's. While it is empty, the file's name serves.
        self._is_discarded = False
        self._drafting = Drafting(window, self._draft, saves.warn_once, language)

    @property
    def _name(self) -> str:
        path = self._path or self._image
        return printable(path.name) if path else text.UNTITLED(self._language)

    @property
    def title(self) -> str:
        path = self._path or self._image
        return self.own_title or (printable(path.stem) if path else self._name)

    @property
    def _is_unsaved(self) -> bool:
        saved = (self._saved.picture, self._saved.title) if self._saved else None
        return not self._drawing.is_blank and (self._drawing.picture, self.own_title) != saved

    def show_name(self) -> None:
        """Call it after every change."""
        self._window.show_name(self._name, self._is_unsaved)
        self._window.show_title(self.own_title)
        self._drafting.follow_change()

    def set_title(self, title: str) -> None:
        self.own_title = tidy_title(title)
        self.show_name()

    def after_asking(self, action: Action) -> None:
        """Do what would lose the drawing, once it is saved or the user has let it go."""

        def discard() -> None:
            self._is_discarded = True
            action()
            self._is_discarded = False  # A dialog may have been cancelled, and the drawing stays.
            if self._window.winfo_exists():
                self._drafting.follow_change()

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
        language, refuse = self._language, partial(self._tell, CANNOT_OPEN(self._language), path)

        def use(opened: Reading | Source) -> None:
            if isinstance(opened, Source):
                self._import(path, opened)
            elif picture := opened.puzzle.picture or _quick_solution(opened.puzzle):
                self._use_puzzle(path, as_image, opened, (picture, False))
            else:
                solve = partial(opening.picture_of, opened.puzzle, SECONDS_TO_SOLVE)
                heading = text.SOLVING(language)
                details = text.SOLVING_DETAILS(language, seconds=SECONDS_TO_SOLVE)
                on_done = partial(self._use_puzzle, path, as_image, opened)
                wait_for(solve, self._window, heading, details, language, on_done, refuse)

        read_for_window(opening.open_puzzle_or_image, path, self._window, language, use, refuse)

    def _use_puzzle(
        self, path: Path, as_image: bool, reading: Reading, solution: tuple[Picture, bool]
    ) -> None:
        opened, (picture, in_doubt) = reading.puzzle, solution
        if as_image:
            self._import(path, Source.from_picture(picture, opened.title))
            return
        saved = opened._replace(picture=picture)
        if opening.is_image(path) and not saving.is_as_we_write_it(path, saved):
            self._load(picture, opened.title, image=path, saved=saved)
        else:
            self._load(picture, opened.title, path, saved=saved)
        doubt = ONE_OF_SEVERAL(self._language) if in_doubt else ""
        notes = filter(None, [assumption(reading, self._language), doubt])
        self._window.footer.say("\n".join(notes))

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
        self.own_title, self._path, self._image, self._saved = title, path, image, saved
        self._drawing.start_over(picture)
        self._on_load()

    # Saving

    def save(self, then: Action = lambda: None) -> None:
        path, saved = self._path, self._saved
        if path is None or not saving.is_writable_format(path):
            self.save_as(then)
        elif not os.path.lexists(path) or (saved and saving.is_as_we_write_it(path, saved)):
            self._write(path, then)
        else:  # Somebody else's way of writing, or it has been changed since we read it.
            self._ask_to_replace(path, opening.count_puzzles(path), then)

    def _ask_to_replace(self, path: Path, puzzles: int, then: Action) -> None:
        language = self._language
        choices: list[tuple[str, Action | None]] = [
            (text.SAVE_AS(language), lambda: self.save_as(then)),
            (text.REPLACE(language), lambda: self._write(path, then)),
            (CANCEL(language), None),
        ]
        loss = text.SEVERAL_PUZZLES if puzzles > 1 else text.OTHER_FORM_DETAILS
        details = loss(language, extension=path.suffix, count=puzzles)
        heading = text.OTHER_FORM(language, name=printable(path.name))
        ChoiceDialog(self._window, heading, details, choices)

    def save_as(self, then: Action = lambda: None) -> None:
        language, file, origin = self._language, self._path, self._path or self._image
        stem = origin.stem if origin else text.FILE_NAME(language)
        # A file that already holds this title has the name that its author chose.
        if not (file and self._saved and self._saved.title == self.own_title):
            stem = stem_for(self.own_title) or stem
        suffix = file.suffix if file and saving.is_writable_format(file) else ".txt"
        if self.own_title and suffix.lower() == ".txt":  # That format would lose the title.
            suffix = ".non"
        title = text.SAVE_TITLE(language, extensions=saving.EXTENSIONS)
        suggested = saving.free_name(self._folder(), stem, suffix)
        if path := ask_to_save(self._window, title, suggested, language):
            puzzles = opening.count_puzzles(path)
            if puzzles > 1:  # The system's dialog has asked only about "a file".
                self._ask_to_replace(path, puzzles, then)
            else:
                self._write(path, then)

    def _write(self, path: Path, then: Action) -> None:
        language, puzzle = self._language, self._drawing.puzzle._replace(title=self.own_title)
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
        message = text.SAVED(language, path=printable(str(path)))
        if puzzle.title and not saving.is_format_with_title(path):
            message += f"\n{text.TITLE_NOT_SAVED(language)}"
        self._window.footer.say(message)
        then()

    # Drafts

    def offer_drafts(self, otherwise: Action) -> None:
        self._drafting.offer(self._restore, otherwise)

    def _restore(self, draft: Draft) -> None:
        path, image = (Path(name) if name else None for name in (draft.path, draft.image))
        self._load(draft.picture, draft.title, path, image, draft.saved_puzzle)

    def _draft(self) -> Draft | None:
        if self._is_discarded or not self._is_unsaved:
            return None
        # The next editor may start in another folder.
        path, image = (str(each.absolute()) if each else "" for each in (self._path, self._image))
        cells, _ = spelled(self._drawing.puzzle)
        return Draft(cells, self.own_title, path, image, *spelled(self._saved))

    def _folder(self) -> Path:
        origin = self._path or self._image
        return origin.absolute().parent if origin else Path.cwd()

    def _tell(self, heading: str, path: Path, error: BadFileError) -> None:
        cause = explain(error, self._language)
        MessageDialog(self._window, self._language, heading, f"{printable(path.name)}\n{cause}")


def _quick_solution(puzzle: Puzzle) -> Picture | None:
    outcome = solve_within(puzzle, _SECONDS_WITHOUT_A_DIALOG, use_sat=False)
    return outcome.solution if outcome.verdict is Verdict.UNIQUE else None
