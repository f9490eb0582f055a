"""The nonogram's model: reading a picture, and the rules of the field."""

from itertools import product
from random import Random
from typing import Any

from common.language import Phrase
from course.check.checking import (
    Checks,
    Lab,
    Progress,
    doing,
    expect,
    expect_equal,
    fail,
    leave_to_the_eye,
    listed,
)
from course.check.models import leftovers, pictures
from course.check.models.pictures import BOAT, LARGE, TALL, TWO_WAYS, WIDE, Cell, Picture, clues_of

CHECKS = Checks()

# What a click makes of a cell. A right click on a black one is the student's to choose.
_AFTER = {
    "LEFT": {"WHITE": "BLACK", "BLACK": "WHITE", "DOT": "DOT"},
    "RIGHT": {"WHITE": "DOT", "DOT": "WHITE"},
}
_MARKS = {"WHITE": " ", "BLACK": "#", "DOT": "."}
_OWN_FORMAT = Phrase(
    "Your format is your own: each file opens as the picture that was meant, with its clues.",
    "Формат у вас свой: каждый файл открывается задуманным рисунком, и числа к нему верны.",
)


def _without_zero(clue: Any) -> tuple[int, ...]:
    """An empty line's clue may be () or (0,)."""
    return () if list(clue) == [0] else tuple(clue)


def _read(lab: Lab, picture: Picture, data: bytes | None = None) -> Any:
    data = data or picture.data
    if picture.file:
        name = f"puzzles/{picture.file.name}"
        doing(f"Called read_puzzle for {name}.", f"Вызвала read_puzzle для {name}.")
    else:
        doing(
            f"Called read_puzzle for a file with the text {data.decode()!r}.",
            f"Вызвала read_puzzle для файла с текстом {data.decode()!r}.",
        )
    leftovers.start_afresh()
    return lab.read_puzzle(data)


def _expect_puzzle(lab: Lab, picture: Picture, data: bytes | None = None) -> None:
    Progress.rule = "N3"
    puzzle = _read(lab, picture, data)
    got = pictures.picture_of(puzzle)
    wanted = Picture([row.ljust(max(map(len, picture.rows))) for row in picture.rows])
    expect(got == wanted, f"picture ={wanted}", f"picture ={got}")
    Progress.rule, size = "N4", (len(wanted.columns), len(wanted.rows))
    expect_equal("(width, height)", (puzzle.width, puzzle.height), size)
    Progress.rule = "N5"
    for name, lines in (("rows", wanted.rows), ("columns", wanted.columns)):
        clues = tuple(map(_without_zero, getattr(puzzle, name)))
        expect_equal(name, clues, tuple(map(tuple, clues_of(lines))))


def _check_clue_of(lab: Lab) -> None:
    for line in [" ## ", " # ## ", "## # ", " ##", "###", "#", "   ", " #  ### # ", "#" * 12]:
        cells = [each == "#" for each in line]
        doing(f"Called clue_of({cells}).", f"Вызвала clue_of({cells}).")
        leftovers.start_afresh()
        got, wanted = _without_zero(lab.clue_of(cells)), tuple(clues_of([line])[0])
        expect(got == wanted, str(wanted), str(got))


@CHECKS.add(stage=1, rule="N5")
def a_file_gives_its_picture_and_its_clues(lab: Lab) -> None:
    _check_clue_of(lab)
    Progress.rule = "N3"
    if pictures.has_own_format():
        leave_to_the_eye("N3", _OWN_FORMAT)
        # If none can be read, the first shows why.
        for picture in pictures.own_pictures(lab) or [Picture([], pictures.files()[0])]:
            got = pictures.picture_of(_read(lab, picture), picture.file)
            black = Phrase("a picture with black cells", "рисунок, в котором есть чёрные клетки")
            expect(got.cells_with("#"), black, f"picture ={got}")
            _expect_puzzle(lab, got)
        return
    for data in (BOAT.data, BOAT.data[:-1], BOAT.data.replace(b"\n", b"\r\n")):
        for symbol in "#?█":
            _expect_puzzle(lab, BOAT, data.replace(b"#", symbol.encode()))
    for picture in (Picture(["#", "", "## #", " #", "##"]), TWO_WAYS, WIDE, TALL, LARGE):
        _expect_puzzle(lab, picture)
    random = Random(1)
    for width, height in [(1, 1), (1, 4), (5, 1), (15, 14), (14, 15), (15, 15)]:
        rows = ["".join(random.choices("## ", k=width)) for _ in range(height - 1)]
        _expect_puzzle(lab, Picture(["#" * width, *rows][::-1] if width > 1 else ["#"] * height))


def states_of(lab: Lab, board: Any, cells: list[Cell]) -> dict[Cell, str]:
    """The name of each cell's state."""
    names = {getattr(lab.Cell, name): name for name in ("WHITE", "BLACK", "DOT")}
    states = {cell: board[lab.Position(*cell)] for cell in cells}
    return {cell: names.get(state, repr(state)) for cell, state in states.items()}


def expect_cells(states: dict[Cell, str], marked: dict[Cell, str]) -> None:
    """All but the marked cells are white."""
    wanted = dict.fromkeys(states, "WHITE") | marked
    if states == wanted:
        return
    wrong = [cell for cell in states if states[cell] != wanted[cell]][:6]
    is_bare = sum(state != "WHITE" for state in wanted.values()) <= 1 and len(wrong) < 6

    def in_words(cells: dict[Cell, str]) -> Phrase:
        shown = [cell for cell in cells if cells[cell] != "WHITE"] if is_bare else wrong
        parts = [
            Phrase(
                f"{cells[r, c]} in row {r}, column {c}", f"{cells[r, c]} в строке {r}, столбце {c}"
            )
            for r, c in shown
        ]
        if is_bare:
            parts.append(Phrase("the rest WHITE", "остальные — WHITE"))
        return listed(parts) if shown else Phrase("every cell is WHITE", "все клетки — WHITE")

    fail(in_words(wanted), in_words(states))


class _Player:
    """Clicks on a new board, and holds each click and the victory to the rules."""

    def __init__(self, lab: Lab, picture: Picture) -> None:
        self._lab, self._picture, self._black = lab, picture, set(picture.cells_with("#"))
        self._board = lab.Board(_read(lab, picture))
        doing(
            f"Made a board for the picture:{picture}", f"Создала поле для рисунка:{picture}", "N8"
        )
        self.states = states_of(lab, self._board, picture.cells)
        expect_cells(self.states, {})
        self._free: set[Cell] = set()  # A right click has met them black, and may have locked that.
        self._clicks: list[tuple[Cell, str]] = []
        self._expect_victory()

    def click(self, cell: Cell, button: str = "LEFT") -> None:
        was_won, before = self._is_won(), self.states[cell]
        self._clicks.append((cell, button))
        doing(*self._in_words(), rule="N12" if was_won else "N10" if button == "LEFT" else "N11")
        self._board.click(self._lab.Position(*cell), getattr(self._lab.Click, button))
        if (before, button) == ("BLACK", "RIGHT"):
            self._free.add(cell)
        states = states_of(self._lab, self._board, self._picture.cells)
        if not was_won:
            self.states[cell] = states[cell] if cell in self._free else _AFTER[button][before]
        expect_cells(states, self.states)
        self._expect_victory()

    def solve(self, but: Cell | None = None) -> None:
        for cell in self._picture.cells:
            for button in ("LEFT", "RIGHT", "LEFT") if cell != but else ():
                if (self.states[cell] == "BLACK") != (cell in self._black):
                    self.click(cell, button)

    def _in_words(self) -> tuple[str, str]:
        cell, button = self._clicks[-1]
        if all(each == cell for each, _ in self._clicks):
            clicks = listed([f"Click.{e}" for _, e in self._clicks], Phrase(", then ", ", затем "))
            return (
                f"On a new board, called click for Position{cell} with {clicks.en}.",
                f"На новом поле вызвала click для Position{cell}: {clicks.ru}.",
            )
        call, scene = f"click(Position{cell}, Click.{button})", ""
        for r, row in enumerate(self._picture.rows):
            marks = "".join(_MARKS.get(self.states[r, c], "?") for c in range(len(row)))
            scene += f"\n|{row}|  |{marks}|"
        return (
            f"Called {call}. On the left is the picture, and on the right the field before:{scene}",
            f"Вызвала {call}. Слева рисунок, справа поле до щелчка:{scene}",
        )

    def _is_won(self) -> bool:
        return {cell for cell, state in self.states.items() if state == "BLACK"} == self._black

    def _expect_victory(self) -> None:
        Progress.rule = "N12"
        expect_equal("won", bool(self._board.won), self._is_won())


@CHECKS.add(stage=2, rule="N10")
def clicks_change_cells_until_the_picture_is_found(lab: Lab) -> None:
    if not (picture := pictures.like(lab, BOAT)):
        return
    cells = picture.cells if len(picture.cells) < 50 else picture.cells[:2] + picture.cells[-2:]
    for cell in ((1, min(3, cells[-1][1])), cells[0], cells[-1]):
        for buttons in ("LEFT LEFT", "RIGHT LEFT RIGHT LEFT RIGHT"):
            player = _Player(lab, picture)
            for button in buttons.split():
                player.click(cell, button)
    # One cell is left wrong to the last, or gets a dot, which counts as white.
    for cell, first in product(cells, ("", "LEFT", "RIGHT")):
        player = _Player(lab, picture)
        if first:
            player.click(cell, first)
        player.solve(but=cell)
        if first == "LEFT":  # If it takes the black off, a right click can win too.
            player.click(cell, ("LEFT", "RIGHT")[sum(cell) % 2])
        player.solve()
        for each, button in product((cell, cells[1]), ("LEFT", "RIGHT")):
            player.click(each, button)
    if not pictures.has_own_format():
        player = _Player(lab, TWO_WAYS)
        for cell in [(0, 1), (1, 0), *(e for e in TWO_WAYS.cells_with("#") if sum(e) > 2)]:
            player.click(cell)


@CHECKS.add(stage=2, rule="N12", is_long=True)
def random_games_keep_the_rules(lab: Lab) -> None:
    random = Random(1)
    for ours, games in ((BOAT, 20), (TALL, 3), (LARGE, 1)):
        for picture in filter(None, [pictures.like(lab, ours)] * games):
            player = _Player(lab, picture)
            for cell in random.choices(picture.cells, k=60):
                player.click(cell, random.choice(("LEFT", "LEFT", "RIGHT")))
            player.solve()


@CHECKS.add(stage=1)
@CHECKS.add(stage=2)
def nothing_is_left_over(lab: Lab) -> None:
    def play(seed: int) -> object:
        if not (picture := pictures.like(lab, (BOAT, TALL)[seed % 2])):
            return None
        puzzle = lab.read_puzzle(picture.data)
        seen = [pictures.picture_of(puzzle), str(puzzle.rows), str(puzzle.columns)]
        for board in [lab.Board(puzzle)] if hasattr(lab, "Board") else []:
            for cell in picture.cells_with("#"):
                board.click(lab.Position(*cell), lab.Click.LEFT)
                seen += [str(board.won), str(states_of(lab, board, picture.cells))]
        return seen

    leftovers.check_leftovers(play)
