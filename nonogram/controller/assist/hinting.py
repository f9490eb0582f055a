"""The Hint button: the first press explains, and the second fills the cells in."""

from nonogram.controller.assist import jobs
from nonogram.controller.assist.verdict import BoardVerdict
from nonogram.controller.assist.worker import Worker
from nonogram.controller.commands.solving import Outcome
from nonogram.controller.game import Game
from nonogram.model.assist.hints import Hint, decided_cells, line_hint, mistake_hint
from nonogram.model.solver.steps import Verdict
from nonogram.view.assist import text
from nonogram.view.assist.pointing import point_out


class Hinting:
    def __init__(self, game: Game, verdict: BoardVerdict) -> None:
        self._game = game
        self._verdict = verdict
        self._worker = Worker(game.window)
        self._shown: Hint | None = None
        game.after_move.append(self._drop)

    def press(self) -> None:
        if self._game.board.won or self._worker.busy:
            return
        if self._shown and self._shown.cells:
            self._game.change(self._shown.cells)
        elif self._verdict.only_answer is None:  # Mistakes are found by the solver's answer.
            self._verdict.when_known(lambda _: self._find())
        else:
            self._find()

    def _find(self) -> None:
        game, outcome = self._game, self._verdict.outcome
        if outcome and outcome.verdict is Verdict.NONE:
            point_out(game.window, text.NO_SOLUTION(game.language))
            return
        puzzle, known = game.board.puzzle, decided_cells(game.board)
        hint = mistake_hint(puzzle, known, self._verdict.only_answer) or line_hint(puzzle, known)
        if hint:
            self._show(hint)
        else:
            self._verdict.when_known(self._think)

    def _think(self, outcome: Outcome) -> None:
        game = self._game
        point_out(game.window, text.THINKING(game.language))
        arguments = game.board.puzzle, decided_cells(game.board)
        solutions = outcome.solution, outcome.other_solution
        self._worker.start(jobs.hard_hint, *arguments, *solutions, on_report=self._show)

    def _show(self, hint: Hint) -> None:
        self._worker.cancel()
        self._shown = hint
        self._game.assisted = True
        explanation = text.explain_hint(hint, self._game.language)
        point_out(self._game.window, explanation, hint.cells, hint.line)

    def _drop(self) -> None:
        """A hint is about the board as it was."""
        if self._shown or self._worker.busy:
            self._shown = None
            self._worker.cancel()
            point_out(self._game.window, "")
