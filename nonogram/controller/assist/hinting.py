"""The Hint button: the first press explains, and the second fills the cells in."""

from nonogram.controller.app.game import Game
from nonogram.controller.assist.verdict import SolutionCounter
from nonogram.controller.background import jobs
from nonogram.controller.background.solving import Outcome
from nonogram.controller.background.worker import Worker
from nonogram.model.assist.hints import Hint, decided_cells, line_hint, mistake_hint
from nonogram.model.solver.steps import Verdict
from nonogram.view.assist import text
from nonogram.view.assist.pointing import point_out


class HintButton:
    def __init__(self, game: Game, verdict: SolutionCounter) -> None:
        self._game = game
        self._verdict = verdict
        self._worker = Worker(game.window)
        self._shown: Hint | None = None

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
            self._verdict.when_known(self._search_in_background)

    def _search_in_background(self, outcome: Outcome) -> None:
        game = self._game
        point_out(game.window, text.THINKING(game.language))
        arguments = game.board.puzzle, decided_cells(game.board)
        solutions = outcome.solution, outcome.other_solution
        self._worker.start(jobs.hard_hint, *arguments, *solutions, on_report=self._show)

    def _show(self, hint: Hint) -> None:
        self._worker.cancel()
        self._shown = hint
        self._game.model.accept_help()
        explanation = text.explain_hint(hint, self._game.language)
        point_out(self._game.window, explanation, hint.cells, hint.line)

    def drop(self) -> None:
        """Forget the hint: it was about the board as it stood before the last move."""
        if self._shown or self._worker.busy:
            self._shown = None
            self._worker.cancel()
            point_out(self._game.window, "")
