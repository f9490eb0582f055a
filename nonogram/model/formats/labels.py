"""What a file's own words say: the width, the height, and what each list or picture is.

They outrank all that a reader would otherwise assume.
"""

import re
from collections.abc import Iterable

from common.decoding import BadFileError
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.reading import CLUES, Assumption, PictureProblem, Reading
from nonogram.model.puzzle import Puzzle

WIDTH_WORDS = ("width", "w", "cols", "columns", "ширина")
HEIGHT_WORDS = ("height", "h", "rows", "высота")

_WHOLE_NUMBER = r"([0-9]{1,9})(?:\.0)?"  # JSON may spell 7 as 7.0 or "7".
# Not in the middle of a sentence, where "cell width 20" is about something else.
_LABELLED_NUMBER = r"(?:^|(?<=[0-9]))\W*([^\W\d]+)[\s:=\"]*([0-9]{1,9})"
_ROWS, _AT_THE_SIDE = r"(?i)(?<![a-z])row|строк", r"(?i)(?<![a-z])(?:left|side)|слева"
_COLUMNS, _ON_TOP = r"(?i)(?<![a-z])col(?!ou?r)|столб", r"(?i)(?<![a-z])(?:top|up)|сверху"
# With no label on the other list, a title such as "Rowboat" or "Up" must not pass for one.
_PLAIN_LABEL = (
    r"(?i)\W*(?:(?:row|col|column)s?[ _-]?(?:clue|hint|rule|number)?s?|строки|столбцы"
    r"|(?:left|side|top|up|слева|сверху)\s*[:=])\W*"
)
# This only hints at the order: to some, the horizontal numbers are those along the top.
_VERTICAL = r"(?i)vert|вертик"
_PART_OF_A_GAME = (
    r"(?i)\W*(?:solution|answer|state|progress|history|saved|current|player|решение|прогресс)"
    r"[ _]?(?:state|grid|board|game)?\W*"
)


class LabelledSize:
    """The numbers that are called a width or a height. A file may give one, both or neither."""

    def __init__(self, pairs: Iterable[tuple[str, object]]) -> None:
        texts = ((word, str(value)) for word, value in pairs if type(value) in (int, float, str))
        found = ((word.lower(), re.fullmatch(_WHOLE_NUMBER, text)) for word, text in texts)
        numbers = [(word, int(number[1])) for word, number in found if number]
        self._widths = {value: word for word, value in numbers if word in WIDTH_WORDS}
        self._heights = {value: word for word, value in numbers if word in HEIGHT_WORDS}

    @classmethod
    def in_lines(cls, lines: list[Line]) -> "LabelledSize":
        return cls(pair for line in lines for pair in re.findall(_LABELLED_NUMBER, line.text[:200]))

    def allows(self, width: int, height: int) -> bool:
        """Of several widths one is enough, as another may be in pixels."""
        return width in (self._widths or [width]) and height in (self._heights or [height])

    def check(self, width: int, height: int) -> None:
        if not self.allows(width, height):
            stated = [*self._widths.items()][:1] + [*self._heights.items()][:1]
            size = ", ".join(f"{word} {value}" for value, word in stated)
            raise BadFileError(PictureProblem.SIZE_DISAGREES, size=size, width=width, height=height)


def are_both_labelled(first: str, second: str) -> bool:
    """Whether the words above two lists call one the rows and the other the columns."""
    return {_side_of(first), _side_of(second)} == {"rows", "columns"}


def orders(first: str, second: str) -> list[bool]:
    """Whether the columns come first: a label's answer, or else both, the likelier first."""
    for label, columns_first_if in (first, "columns"), (second, "rows"):
        if are_both_labelled(first, second) or re.fullmatch(_PLAIN_LABEL, label):
            return [_side_of(label) == columns_first_if]
    return [True, False] if re.search(_VERTICAL, first) else [False, True]


def oriented(lists: Puzzle, labels: tuple[str, str], size: LabelledSize) -> Reading:
    """`lists` has the file's first list as its rows, whatever that list really is."""
    turned = Puzzle(lists.columns, lists.rows)
    choices = [turned if columns_first else lists for columns_first in orders(*labels)]
    puzzle, *others = [each for each in choices if size.allows(each.width, each.height)] or choices
    size.check(puzzle.width, puzzle.height)
    guess = Assumption.VERTICAL_IS_COLUMNS if puzzle is turned else Assumption.ROWS_FIRST
    return Reading(puzzle, format=CLUES, assumed=(guess,) if others else ())


def is_part_of_a_game(label: str) -> bool:
    """A saved game holds the solution, and beside it what the player has drawn so far."""
    return bool(re.fullmatch(_PART_OF_A_GAME, label))


def _side_of(label: str) -> str:
    """In "columns, left to right" the list's name outranks the word for a place."""
    for rows, columns in (_ROWS, _COLUMNS), (_AT_THE_SIDE, _ON_TOP):
        is_rows, is_columns = bool(re.search(rows, label)), bool(re.search(columns, label))
        if is_rows != is_columns:
            return "rows" if is_rows else "columns"
    return ""
