"""A game in progress: a board with its moves, its time, and whether that time is ranked."""

from common.model.scores import Score
from nonogram.model.app.history import History
from nonogram.model.app.line_state import ClueNumber
from nonogram.model.app.progress import SavedGame, cells_as_text, struck_as_text
from nonogram.model.app.stroke import Stroke
from nonogram.model.board import Board, Cell, Click
from nonogram.model.puzzle import Position

TICKS_PER_SECOND = 10


class GameInProgress:
    """Each kind of move returns the cells that it changed, for the view to redraw."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.history = History(board)
        self.ticks = 0
        self.assisted = False
        self.paused = False
        self.differences: set[Position] = set()  # From the author's picture, once they are shown.
        self.found_other_picture = False  # The last move met every clue, but did not win.
        self._met_clues = False
        self._stroke: Stroke | None = None

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def struck(self) -> set[ClueNumber]:
        """The numbers that the player has struck out."""
        return self.history.struck

    def tick(self) -> None:
        if not self.paused:
            self.ticks += 1

    def set_paused(self, paused: bool) -> bool:
        """Return whether that changed anything. A game that is won has no clock to stop."""
        if paused == self.paused or self.board.won:
            return False
        self.paused = paused
        self.release()
        return True

    def accept_help(self) -> None:
        self.assisted = True

    def result(self) -> Score | None:
        """A time that had help is not ranked, even after a restart."""
        return Score(self.seconds) if self.board.won and not self.assisted else None

    # Moves

    @property
    def is_locked(self) -> bool:
        return self.board.won or self.paused

    @property
    def stroke_cells(self) -> list[Position]:
        return self._stroke.cells if self._stroke else []

    def press(self, position: Position, click: Click) -> list[Position]:
        """Click a cell. That begins a stroke, which `drag` continues and `release` ends."""
        if self.is_locked or click.applied_to(self.board[position]) is self.board[position]:
            return []
        self._stroke = Stroke(self.board, position, click)
        self.history.remember([position])
        self.board.click(position, click)
        return self._end_move([position])

    def drag(self, pointer: Position) -> list[Position]:
        changed: list[Position] = []
        for position, cell in self._stroke.follow(pointer).items() if self._stroke else []:
            if self._stroke is None:  # The cell before this one met every clue.
                break
            self.history.remember([position], same_stroke=True)
            self.board.change({position: cell})
            changed += self._end_move([position])
        return changed

    def release(self) -> None:
        self._stroke = None

    def change(self, cells: dict[Position, Cell]) -> list[Position]:
        """Change cells without a click, as one move."""
        if self.is_locked or not cells:
            return []
        self.release()
        self.history.remember(cells)
        self.board.change(cells)
        return self._end_move(list(cells))

    def undo(self) -> list[Position]:
        self.release()
        return [] if self.paused else self._end_move(self.history.undo())

    def redo(self) -> list[Position]:
        self.release()
        return [] if self.paused else self._end_move(self.history.redo())

    def strike(self, number: ClueNumber) -> bool:
        """Strike a number out or back, and return whether it could be. No rule looks at these."""
        if not self.is_locked:
            self.release()
            self.history.strike(number)
        return not self.is_locked

    def _end_move(self, changed: list[Position]) -> list[Position]:
        met_before, self._met_clues = self._met_clues, self.board.meets_clues()
        self.found_other_picture = self._met_clues and not met_before and not self.board.won
        if self.board.won or self.found_other_picture:
            self.release()
        self.differences = set(filter(self.board.differs_from_picture, self.differences))
        return changed

    # After the player has found another picture

    def finish(self) -> None:
        self.board.finish()
        self.differences = set()

    def show_differences(self) -> None:
        positions = self.board.puzzle.positions()
        self.differences = set(filter(self.board.differs_from_picture, positions))

    # Starting again

    def restart(self) -> None:
        self.board.clear()
        self.history, self.ticks, self.differences = History(self.board), 0, set()
        self._end_move([])

    def saved(self) -> SavedGame:
        cells, struck = cells_as_text(self.board), struck_as_text(self.struck)
        return SavedGame(cells, self.seconds, self.assisted, struck)

    def resume(self, saved: SavedGame) -> None:
        saved.restore(self.board)
        self.history.struck = saved.struck_numbers(self.board.puzzle)
        self.ticks, self.assisted = round(saved.seconds * TICKS_PER_SECOND), saved.assisted
        self._end_move([])
