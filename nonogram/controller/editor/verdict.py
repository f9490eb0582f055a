"""Keep the verdict up with the drawing, without ever making the drawing wait."""

from nonogram.controller.background.worker import Worker
from nonogram.controller.editor import jobs
from nonogram.model.making.drawing import Drawing
from nonogram.model.making.fairness import Fairness, Judgement
from nonogram.view.editor.window import EditorWindow

_PAUSE_MILLISECONDS = 150  # While the pencil moves, starting a process would be wasted.


class LiveVerdict:
    def __init__(self, window: EditorWindow, drawing: Drawing) -> None:
        self._window = window
        self._drawing = drawing
        self._worker = Worker(window)

    def refresh(self) -> None:
        self._worker.cancel()
        if self._drawing.is_blank:
            self._window.show_judgement(Judgement(Fairness.BLANK))
        else:
            self._window.show_judgement(Judgement(Fairness.CHECKING))
            self._worker.start_later(_PAUSE_MILLISECONDS, self._start)

    def _start(self) -> None:
        self._worker.start(jobs.judge, self._drawing.puzzle, on_report=self._window.show_judgement)
