"""A game with the solver's buttons on its panel."""

from collections.abc import Callable, Collection

from common.view.dialogs import ChoiceDialog
from common.view.text import CANCEL
from nonogram.controller.app.game import Game
from nonogram.controller.assist.hinting import HintButton
from nonogram.controller.assist.verdict import SolutionCounter
from nonogram.controller.assist.watching import SolverPlayback
from nonogram.model.board import Cell
from nonogram.model.puzzle import Picture, Position
from nonogram.model.solver.pictures import cells_of, differences
from nonogram.model.solver.steps import Conclusion, Verdict
from nonogram.view.app.panel import Command
from nonogram.view.assist import text


class AssistedGame(Game):
    def _add_own_commands(self) -> None:
        super()._add_own_commands()
        self._verdict = SolutionCounter(self)
        self._hinting = HintButton(self, self._verdict)
        self._watching = SolverPlayback(self, self._relabel)
        self._pointing = False
        language = self.language
        hint = Command(text.HINT(language), self._hint_or_stop, ("h",))
        (self._hint_button,) = self.add_commands(hint)
        self.window.more.add_gap()
        self.add_more_commands(
            Command(text.WATCH(language), self._watch, ("f5",)),
            Command(text.SHOW_SOLUTION(language), self._show_solution, ("f6",)),
            Command(text.FILL_ALL_BUT_ONE(language), self._fill_all_but_one, ("f7",)),
        )

    def _drop_help(self) -> None:
        """Any help that shows is about the board as it was before."""
        self._hint_button.enable(not self.model.is_locked)
        self._verdict.stop_waiting()
        self._hinting.drop()
        self._watching.stop()
        if self._pointing:
            self._pointing = False
            self.window.point_out("")

    def _hint_or_stop(self) -> None:
        if self._watching.running:
            self._watching.stop()
        elif not self.model.paused:
            self._hinting.press()

    def _watch(self) -> None:
        if self._watching.running:
            self._watching.stop()
        else:
            self._overwrite_board(self._watching.start)

    def _relabel(self, watching: bool) -> None:
        self._hint_button.set_label((text.STOP if watching else text.HINT)(self.language))

    def _show_solution(self) -> None:
        def show(solution: Picture) -> None:
            self.change(_cells(solution), by_solver=True)
            outcome = self._verdict.outcome
            if outcome and (disputed := differences(solution, outcome.other_solution)):
                self._point_out(text.SECOND_SOLUTION(self.language), disputed)

        self._with_solution(show)

    def _fill_all_but_one(self) -> None:
        def fill(solution: Picture) -> None:
            cells = _cells(solution)
            last = next(position for position, cell in cells.items() if cell is Cell.BLACK)
            self.change(cells | {last: Cell.WHITE})
            self._point_out(text.LAST_CELL(self.language), [last])

        self._with_solution(fill)

    def _with_solution(self, action: Callable[[Picture], None]) -> None:
        def use(outcome: Conclusion) -> None:
            if solution := outcome.solution:
                self._overwrite_board(lambda: action(solution))
            else:
                none = outcome.verdict is Verdict.NONE
                reason = text.NO_SOLUTION if none else text.NOT_SOLVED_YET
                self._point_out(reason(self.language), [])

        if picture := self.board.puzzle.picture:
            self._overwrite_board(lambda: action(picture))
        else:
            self._verdict.when_known(use)

    def _overwrite_board(self, action: Callable[[], None]) -> None:
        """These buttons overwrite the board, so they ask first unless it is blank."""
        language = self.language

        def go_ahead() -> None:
            if self.board.won:
                self.restart()
            self.model.accept_help()
            action()

        self._watching.stop()
        if self.board.won or self.board.is_blank:
            go_ahead()
        else:
            choices = [(text.REPLACE(language), go_ahead), (CANCEL(language), None)]
            question, details = text.REPLACE_QUESTION(language), text.REPLACE_DETAILS(language)
            ChoiceDialog(self.window, question, details, choices)

    def _point_out(self, message: str, cells: Collection[Position]) -> None:
        self._pointing = True
        self.window.point_out(message, cells)


def _cells(solution: Picture) -> dict[Position, Cell]:
    return {at: Cell.BLACK if black else Cell.WHITE for at, black in cells_of(solution).items()}
