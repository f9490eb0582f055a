"""Watch it solve: the solver's steps are played on the board, slowly enough to follow."""

from collections import deque
from collections.abc import Callable

from common.view.window import when_destroyed
from nonogram.controller.app.game import Game
from nonogram.controller.background import jobs
from nonogram.controller.background.solving import Outcome
from nonogram.controller.background.worker import Worker
from nonogram.model.assist.hints import as_marks, decided_cells
from nonogram.model.board import Cell
from nonogram.model.solver.steps import Step, Verdict
from nonogram.view.assist import text
from nonogram.view.assist.pointing import point_out


class SolverPlayback:
    """`on_switch` is called with True when it starts, and with False when it stops."""

    def __init__(self, game: Game, on_switch: Callable[[bool], object]) -> None:
        self._game = game
        self._on_switch = on_switch
        self._worker = Worker(game.window)
        self._steps: deque[Step | Outcome] = deque()
        self._next_step: str | None = None
        puzzle = game.board.puzzle
        self._pause = min(700, 8000 // (puzzle.width + puzzle.height))  # Milliseconds.
        when_destroyed(game.window, self._cancel_next_step)

    @property
    def running(self) -> bool:
        return self._next_step is not None

    def start(self) -> None:
        game = self._game
        game.change(dict.fromkeys(decided_cells(game.board), Cell.WHITE))
        self._steps.clear()
        self._worker.start(jobs.solving_steps, game.board.puzzle, on_report=self._steps.append)
        self._on_switch(True)
        self._next_step = game.window.after(0, self._play_step)

    def stop(self) -> None:
        if self.running:
            self._cancel_next_step()
            self._end("")

    def _play_step(self) -> None:
        game, self._next_step = self._game, None  # So that its own move does not stop it.
        step = self._steps.popleft() if self._steps else None
        if isinstance(step, Outcome):
            none = step.verdict is Verdict.NONE
            self._end((text.NO_SOLUTION if none else text.VERDICTS[step.verdict])(game.language))
            return
        if step is None:
            point_out(game.window, text.THINKING(game.language))
        else:
            game.change(as_marks(step.cells))
            if game.board.won:
                self._end("")
                return
            point_out(game.window, text.explain_step(step, game.language), step.cells, step.line)
        self._next_step = game.window.after(self._pause, self._play_step)

    def _end(self, message: str) -> None:
        self._worker.cancel()
        self._on_switch(False)
        point_out(self._game.window, message)

    def _cancel_next_step(self) -> None:
        if self._next_step is not None:
            self._game.window.after_cancel(self._next_step)
            self._next_step = None
