"""Run students' code from the window: the check of every lab, and one game to play by hand."""

import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.view.dialogs import ChoiceDialog
from common.view.text import printable
from common.view.window import when_destroyed
from course.grading.controller.labs import confinement
from course.grading.controller.labs.running import order_for
from course.grading.controller.review import jobs
from course.grading.model.labs.lab import Lab, NotRun
from course.grading.model.review.review import Review
from course.grading.view import lab_text
from course.grading.view.review import text
from course.grading.view.review.window import ReviewWindow
from course.grading.view.wording import cause_of
from nonogram.controller.background.worker import Worker

_POLL_MILLISECONDS, _LAST_BYTES = 300, 2000


class LabRunner:
    def __init__(
        self,
        review: Review,
        window: ReviewWindow,
        language: Language,
        on_labs: Callable[[dict[Path, Lab]], object],
    ) -> None:
        self._review, self._window, self._language = review, window, language
        self._on_labs = on_labs
        self._worker = Worker(window)
        self._may_run = review.inputs.is_trusted or bool(confinement.sandbox())
        self._has_asked = False
        self._game: confinement.LabProcess | None = None
        self._next_poll = ""
        when_destroyed(window, self._end_game)
        self._check_labs()

    def run_the_rest(self) -> None:
        """Those that wait for the instructor's consent."""
        if not self._may_run:
            self._ask(self._check_labs, is_for_all=True)

    def play(self) -> None:
        student, language = self._review.student, self._language
        if not (student.lab and student.lab.folder):
            self._window.say(text.NO_GAME(language))
        elif not self._may_run:
            self._ask(self._start_game, is_for_all=False)
        else:
            self._start_game()

    def _check_labs(self) -> None:
        inputs = replace(self._review.inputs, is_trusted=self._may_run)
        self._worker.start(jobs.check_class_labs, inputs, self._language, on_report=self._take)

    def _take(self, labs: dict[Path, Lab]) -> None:
        self._on_labs(labs)
        waits = any(lab.run.not_run is NotRun.NOT_TRUSTED for lab in labs.values())
        if waits and not self._has_asked:
            self._has_asked = True
            self.run_the_rest()

    def _ask(self, then: Callable[[], object], is_for_all: bool) -> None:
        """To agree to one game is not to agree to the whole class."""

        def agree() -> None:
            self._may_run = is_for_all
            then()

        language, why = self._language, [lab_text.NOT_CONFINED]
        if is_for_all and confinement.shares_the_screen():
            why.append(lab_text.SHARED_SCREEN)
        choices = [(text.DO_NOT_RUN(language), None), (text.RUN_ANYWAY(language), agree)]
        heading = (text.RUN_ALL if is_for_all else text.RUN_ONE)(language)
        ChoiceDialog(self._window, heading, "\n\n".join(each(language) for each in why), choices)

    def _start_game(self) -> None:
        student, language = self._review.student, self._language
        assert student.lab
        self._end_game()
        try:
            order = order_for("play", student.folder, student.lab, language)
        except BadFileError as error:
            self._window.say(cause_of(error, language))
            return
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115  (`_end_game` closes it.)
        self._game = confinement.LabProcess(order, confinement.sandbox(), self._errors)
        self._window.say(text.GAME_STARTS(language, name=printable(student.name)))
        self._watch_game(self._game.process)

    def _watch_game(self, game: subprocess.Popen[bytes]) -> None:
        if game.poll() is None:
            self._next_poll = self._window.after(_POLL_MILLISECONDS, self._watch_game, game)
            return
        self._errors.seek(max(0, self._errors.seek(0, 2) - _LAST_BYTES))
        last_line = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        died = text.GAME_DIED(self._language, n=game.returncode, words=printable(last_line))
        self._window.say(died if game.returncode else "")
        self._end_game()

    def _end_game(self) -> None:
        if self._game:
            self._window.after_cancel(self._next_poll or "none")
            self._game.close()
            self._errors.close()
            self._game = None
