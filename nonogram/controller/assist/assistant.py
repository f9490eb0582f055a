"""Add the solver's buttons to a game's panel."""

from collections.abc import Callable, Collection

from common.view.dialogs import ChoiceDialog
from common.view.text import CANCEL
from nonogram.controller.assist.hinting import Hinting
from nonogram.controller.assist.verdict import BoardVerdict
from nonogram.controller.assist.watching import Watching
from nonogram.controller.commands.solving import Outcome
from nonogram.controller.game import Game
from nonogram.model.assist.hints import cells_of, differences
from nonogram.model.board import Cell
from nonogram.model.puzzle import Picture, Position
from nonogram.model.solver.steps import Verdict
from nonogram.view.assist import text
from nonogram.view.assist.pointing import point_out
from nonogram.view.panel import Command


class Assistant:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._verdict = BoardVerdict(game)
        self._hinting = Hinting(game, self._verdict)
        self._watching = Watching(game, self._relabel)
        self._pointing = False
        game.after_move.append(self._stop_pointing)
        language = game.language
        game.window.panel.add_gap()
        game.add_commands(Command(text.HINT(language), self._hint, ("h",)))
        (self._watch_button,) = game.add_commands(
            Command(text.WATCH(language), self._watch, ("f5",))
        )
        game.add_commands(Command(text.SHOW_SOLUTION(language), self._show_solution, ("f6",)))
        game.add_commands(Command(text.FILL_ALL_BUT_ONE(language), self._fill_all_but_one, ("f7",)))

    def _hint(self) -> None:
        self._watching.stop()
        self._hinting.press()

    def _watch(self) -> None:
        if self._watching.running:
            self._watching.stop()
        else:
            self._take_over(self._watching.start)

    def _relabel(self, watching: bool) -> None:
        self._watch_button.set_label((text.STOP if watching else text.WATCH)(self._game.language))

    def _show_solution(self) -> None:
        def show(solution: Picture) -> None:
            self._game.change(self._cells(solution))
            outcome = self._verdict.outcome
            if outcome and (disputed := differences(solution, outcome.other_solution)):
                self._point_out(text.SECOND_SOLUTION(self._game.language), disputed)

        self._with_solution(show)

    def _fill_all_but_one(self) -> None:
        def fill(solution: Picture) -> None:
            cells = self._cells(solution)
            last = next(position for position, cell in cells.items() if cell is Cell.BLACK)
            self._game.change(cells | {last: Cell.WHITE})
            self._point_out(text.LAST_CELL(self._game.language), [last])

        self._with_solution(fill)

    def _with_solution(self, action: Callable[[Picture], None]) -> None:
        def use(outcome: Outcome) -> None:
            if solution := outcome.solution:
                self._take_over(lambda: action(solution))
            else:
                none = outcome.verdict is Verdict.NONE
                reason = text.NO_SOLUTION if none else text.NOT_SOLVED_YET
                self._point_out(reason(self._game.language), [])

        if picture := self._game.board.puzzle.picture:
            self._take_over(lambda: action(picture))
        else:
            self._verdict.when_known(use)

    def _take_over(self, action: Callable[[], None]) -> None:
        """These buttons overwrite the board, so they ask first unless it is blank."""
        game, language = self._game, self._game.language

        def go_ahead() -> None:
            if game.board.won:
                game.restart()
            game.assisted = True
            action()

        self._watching.stop()
        if game.board.won or game.board.is_blank:
            go_ahead()
        else:
            choices = [(text.REPLACE(language), go_ahead), (CANCEL(language), None)]
            question, details = text.REPLACE_QUESTION(language), text.REPLACE_DETAILS(language)
            ChoiceDialog(game.window, question, details, choices)

    @staticmethod
    def _cells(solution: Picture) -> dict[Position, Cell]:
        cells = cells_of(solution).items()
        return {position: Cell.BLACK if black else Cell.WHITE for position, black in cells}

    def _point_out(self, message: str, cells: Collection[Position]) -> None:
        self._pointing = True
        point_out(self._game.window, message, cells)

    def _stop_pointing(self) -> None:
        if self._pointing:
            self._pointing = False
            point_out(self._game.window, "")
