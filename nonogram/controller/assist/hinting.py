"""The Hint button: the first press explains, and the second fills the cells in."""

from nonogram.controller.app.game import Game
from nonogram.controller.assist.verdict import SolutionCounter
from nonogram.controller.background import jobs
from nonogram.controller.background.worker import Worker
from nonogram.model.assist import hints
from nonogram.model.assist.hints import Hint, Reason
from nonogram.model.puzzle import Picture
from nonogram.model.solver.steps import Conclusion, Verdict
from nonogram.view.assist import text


class HintButton:
    def __init__(self, game: Game, verdict: SolutionCounter) -> None:
        self._game = game
        self._verdict = verdict
        self._worker = Worker(game.window)
        self._shown: Hint | None = None
        self._found: Picture | None = None  # The solution that fitted the player's marks last.

    def press(self) -> None:
        if self._game.board.won or self._worker.busy:
            return
        if self._shown and self._shown.cells:
            self._game.change(self._shown.cells)
        elif self._verdict.only_answer is None:  # The file has only clues.
            self._verdict.when_known(lambda _: self._find())
        else:
            self._find()

    def _find(self) -> None:
        """A hint builds only on marks that are known to fit some solution."""
        game, outcome = self._game, self._verdict.outcome
        puzzle, known = game.board.puzzle, hints.decided_cells(game.board)
        solutions = self._solutions()
        if outcome and outcome.verdict is Verdict.NONE:
            game.window.point_out(text.NO_SOLUTION(game.language))
        elif fitting := [each for each in solutions if not hints.marks_unlike(each, known)]:
            self._advise(fitting[0])
        elif outcome and outcome.verdict is Verdict.UNIQUE:
            self._show(hints.against_mark(known, hints.marks_unlike(solutions[0], known)[0]))
        else:
            game.window.point_out(text.THINKING(game.language))
            self._worker.start(jobs.checked_marks, puzzle, known, solutions, on_report=self._use)

    def _solutions(self) -> list[Picture]:
        """All that are known by now, the author's first."""
        pictures = [self._game.board.puzzle.picture, self._found]
        if outcome := self._verdict.outcome:
            pictures += [outcome.solution, outcome.other_solution]
        return list(filter(None, pictures))

    def _use(self, answer: Hint | Picture) -> None:
        if isinstance(answer, Hint):
            self._show(answer)
        else:
            self._found = answer
            self._advise(answer)

    def _advise(self, solution: Picture) -> None:
        game = self._game
        puzzle, known = game.board.puzzle, hints.decided_cells(game.board)

        def look_harder(_: Conclusion) -> None:
            game.window.point_out(text.THINKING(game.language))
            other = next((each for each in self._solutions() if each != solution), None)
            self._worker.start(jobs.hard_hint, puzzle, known, solution, other, on_report=self._show)

        if hint := hints.line_hint(puzzle, known):
            self._show(hint)
        else:
            self._verdict.when_known(look_harder)

    def _show(self, hint: Hint) -> None:
        self._worker.cancel()
        self._shown = hint
        if hint.reason is not Reason.CANNOT_TELL:
            self._game.model.accept_help()
        explanation = text.explain_hint(hint, self._game.language)
        self._game.window.point_out(explanation, hint.cells, hint.line)

    def drop(self) -> None:
        """Forget the hint: it was about the board as it stood before the last move."""
        if self._shown or self._worker.busy:
            self._shown = None
            self._worker.cancel()
            self._game.window.point_out("")
