"""Count the open puzzle's solutions in the background, and show the answer."""

from collections.abc import Callable

from nonogram.controller.app.game import Game
from nonogram.controller.background import jobs
from nonogram.controller.background.worker import Worker
from nonogram.model.puzzle import Picture
from nonogram.model.solver.steps import Conclusion, Verdict
from nonogram.view.assist import text

_DELAY_MILLISECONDS = 200  # The board is painted first.


class SolutionCounter:
    def __init__(self, game: Game) -> None:
        self.outcome: Conclusion | None = None
        self._game = game
        self._worker = Worker(game.window)
        self._waiting: Callable[[Conclusion], object] | None = None
        game.window.footer.remark(text.CHECKING(game.language))
        self._worker.start_later(_DELAY_MILLISECONDS, self._start)

    @property
    def only_answer(self) -> Picture | None:
        """The one grid that wins, as far as is known by now."""
        if self.outcome and self.outcome.verdict is Verdict.UNIQUE:
            return self.outcome.solution
        return self._game.board.puzzle.picture

    def when_known(self, action: Callable[[Conclusion], object]) -> None:
        """Act now, or when the solver is done, unless the player has moved on by then."""
        if self.outcome is not None:
            action(self.outcome)
        else:
            self._waiting = action
            self._game.window.footer.say(text.THINKING(self._game.language))

    def _start(self) -> None:
        self._worker.start(jobs.outcome_only, self._game.board.puzzle, on_report=self._show)

    def _show(self, outcome: Conclusion) -> None:
        self.outcome = outcome
        words = text.VERDICTS[outcome.verdict](self._game.language)
        if outcome.lacked_sat:
            words += text.TRY_SAT(self._game.language)
        self._game.window.footer.remark(words)
        waiting = self._waiting
        self.stop_waiting()
        if waiting:
            waiting(outcome)

    def stop_waiting(self) -> None:
        if self._waiting:
            self._waiting = None
            self._game.window.footer.say("")
