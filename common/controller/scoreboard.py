"""One stored ranking: show it, or offer a player a place in it."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from common.language import Language
from common.model.scores import MAX_NAME_LENGTH, Ranking, Score, name_problem
from common.model.stored import StorageError
from common.storage import RecordFile
from common.view import text
from common.view.dialogs import Action, ChoiceDialog
from common.view.scores import Column, NameDialog, ScoresWindow

_Links = Sequence[tuple[str, Action]]

_LOCK_SECONDS = 0.3  # A window stands still while it waits. Another game's save is quicker.


class Scoreboard:
    """`name` names the file (by default in the user's data folder), and `heading` the window."""

    def __init__(
        self,
        name: str,
        heading: str,
        ranking: Ranking,
        columns: Sequence[Column],
        language: Language,
        folder: Path | None = None,
        keeps_name: bool = False,  # Whether to suggest the name that was saved last.
    ) -> None:
        self._file = RecordFile(name, Score, self._note_damage, folder, _LOCK_SECONDS)
        self._heading = heading
        self._ranking = ranking
        self._columns = columns
        self._language = language
        self._keeps_name, self._last_name = keeps_name, ""
        self._warnings: list[str] = []  # Shown in the next window that opens.

    def show(self, parent: tk.Misc, on_done: Action | None = None, links: _Links = ()) -> None:
        """`links` are more buttons, each a label and an action, that lead to other rankings."""
        try:
            scores = self._ranking.ordered(self._file.load())
        except StorageError as error:
            reason = text.explain_storage(error, self._language)
            choices = [(text.OK(self._language), on_done), *links]
            ChoiceDialog(parent, text.SAVED_DATA(self._language), reason, choices, on_done)
        else:
            self._show_table(parent, scores, None, self._with_warnings(""), on_done, links)

    def offer(
        self,
        parent: tk.Misc,
        score: Score,
        heading: str,
        message: str,
        on_done: Action | None = None,
        with_table: bool = True,  # If False, the table is shown only when something went wrong.
    ) -> None:
        """Ask for a name, save the score and show its row. Cancel saves nothing."""

        def save(name: str) -> None:
            if problem := name_problem(name):
                reason = text.NAME_PROBLEMS[problem](self._language, limit=MAX_NAME_LENGTH)
                dialog.show_problem(reason)
                return
            try:
                scores, place = self.add(score._replace(name=name))
            except StorageError as error:  # The dialog stays, so the player can try again.
                dialog.show_problem(text.explain_storage(error, self._language))
                return
            self._last_name = name if self._keeps_name else ""
            note = self._with_warnings("" if place else self._missed())
            show_table = partial(self._show_table, parent, scores, place, note, on_done)
            dialog.answer(show_table if with_table or note else on_done)

        try:
            scores = self._ranking.ordered(self._file.load())
        except StorageError:
            scores = []  # Saving meets the same problem, and explains it in place.
        message = self._with_warnings(message)
        if self._ranking.place(score, scores):
            name = self._last_name
            dialog = NameDialog(parent, self._language, heading, message, save, on_done, name)
        elif with_table:
            self._show_table(parent, scores, None, f"{message}\n{self._missed()}", on_done)
        elif on_done:
            on_done()

    def best(self, level: str | None) -> Score | None:
        scores = (score for score in self._file.peek() if level in (None, score.level))
        return min(scores, key=self._ranking.key, default=None)

    def add(self, score: Score) -> tuple[list[Score], int | None]:
        """Returns the ranking, and the score's place if it has one."""
        scores = self._file.update(lambda stored: self._ranking.ordered([*stored, score]))
        # By identity: an older row may be equal to this one.
        places = (place for place, other in enumerate(scores, start=1) if other is score)
        return scores, next(places, None)

    def _show_table(
        self,
        parent: tk.Misc,
        scores: list[Score],
        place: int | None,
        message: str,
        on_done: Action | None,
        links: _Links = (),
    ) -> None:
        language, heading, columns = self._language, self._heading, self._columns
        ScoresWindow(parent, language, heading, columns, scores, place, message, on_done, links)

    def _missed(self) -> str:
        return text.MISSED_THE_LIST(self._language, length=self._ranking.length)

    def _note_damage(self, error: StorageError) -> None:
        self._warnings.append(text.explain_storage(error, self._language))

    def _with_warnings(self, message: str) -> str:
        warnings, self._warnings = self._warnings, []
        return "\n\n".join([message, *warnings]).strip()
