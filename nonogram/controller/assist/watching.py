"""Watch it solve: the solver's steps are played on the board, slowly enough to follow."""

from collections import deque
from collections.abc import Callable

from common.view.controls.later import Later
from nonogram.controller.app.game import Game
from nonogram.controller.background import jobs
from nonogram.controller.background.worker import Worker
from nonogram.model.assist.hints import as_marks, decided_cells
from nonogram.model.board import Cell
from nonogram.model.solver.steps import Conclusion, Step, Verdict
from nonogram.view.assist import text


class SolverPlayback:
    """`on_switch` is called with True when it starts, and with False when it stops."""

    def __init__(self, game: Game, on_switch: Callable[[bool], object]) -> None:
        self._game = game
        self._on_switch = on_switch
        self._worker = Worker(game.window)
        self._steps: deque[Step | Conclusion] = deque()
        self._next_step = Later(game.window, self._play_step)
        self.running = False
        puzzle = game.board.puzzle
        self._pause = min(700, 8000 // (puzzle.width + puzzle.height))  # Milliseconds.

    def start(self) -> None:
        game = self._game
        game.change(dict.fromkeys(decided_cells(game.board), Cell.WHITE))
        self._steps.clear()
        self._worker.start(jobs.solving_steps, game.board.puzzle, on_report=self._steps.append)
        self._on_switch(True)
        self._next_step.start(0)
        self.running = True

    def stop(self) -> None:
        if self.running:
            self._end()
            self._game.window.point_out("")

    def _play_step(self) -> None:
        game, self.running = self._game, False  # So that its own move does not stop it.
        step = self._steps.popleft() if self._steps else None
        if isinstance(step, Conclusion):
            self._end()
            none = step.verdict is Verdict.NONE
            verdict = text.NO_SOLUTION if none else text.VERDICTS[step.verdict]
            game.window.point_out(verdict(game.language))
            return
        if step is None:
            game.window.point_out(text.THINKING(game.language))
        else:
            game.change(as_marks(step.cells), by_solver=True)
            if game.board.won:  # The game has put its own words in the footer.
                game.window.sheet.mark()
                self._end()
                return
            game.window.point_out(text.explain_step(step, game.language), step.cells, step.line)
        self._next_step.start(self._pause)
        self.running = True

    def _end(self) -> None:
        self.running = False
        self._next_step.cancel()
        self._worker.cancel()
        self._on_switch(False)
