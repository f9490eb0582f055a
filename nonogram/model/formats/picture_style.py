"""How a text picture is written: its two symbols, and what stands between its cells."""

import re
from collections import Counter
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats.reading import PictureProblem

_FILLED = "#*X1?@O+█▋■⬛◼◾●"
EMPTY = ".0_-·□░⬜◻◽○"
_LOOK_ALIKES = str.maketrans("xХхoОо", "XXXOOO")  # Latin and Cyrillic, of either case.
_QUOTED_FIELD = re.compile(r'(?<![^\t;, ])"[^"]?"(?![^\t;, ])')

SEPARATORS = ";,\t"  # The tab is last, because it may also be padding beside another separator.
ROW_CHARACTERS = frozenset(_FILLED + EMPTY + SEPARATORS + "xХхoОо ")


class Line(NamedTuple):
    number: int
    text: str

    def unquoted(self) -> str:
        """Some CSV writers quote every cell. Spaces take the quotes' place, so columns stay put."""
        if '"' not in self.text:
            return self.text
        return _QUOTED_FIELD.sub(lambda field: field[0].replace('"', " "), self.text)


class Style(NamedTuple):
    filled: str  # X or O stands for all of its look-alikes.
    empty: str  # "" where a space or an empty field is the empty cell.
    separator: str  # "" where the cells stand side by side.
    space_is_empty: bool

    @property
    def has_fields(self) -> bool:
        return self.separator not in ("", " ")

    @property
    def symbols(self) -> set[str]:
        """What a cell may be, as `split` gives it. An empty field is always an empty cell."""
        return {self.filled, self.empty, ""} if self.has_fields else {self.filled, self.empty}

    def split(self, line: Line) -> list[str]:
        text = self._trimmed(line).translate(_LOOK_ALIKES)
        padding = None if self.separator else " "
        return [cell.strip(padding) for cell in re.findall(self._pattern, text)] if text else []

    def locate(self, line: Line, index: int) -> tuple[int, str]:
        """The column of a line's cell, from 1, and the cell as it is written."""
        cell = list(re.finditer(self._pattern, self._trimmed(line)))[index]
        return cell.start(1) + 1, cell[1].strip() or cell[1]

    def _trimmed(self, line: Line) -> str:
        """Beside an empty symbol, separators and spaces at the end of a line are not cells."""
        return line.unquoted().rstrip(" \t" + self.separator) if self.empty else line.unquoted()

    @property
    def _pattern(self) -> str:
        if self.has_fields:
            return f"(?:^|(?<={self.separator})) *([^{self.separator}]*)"
        if self.empty:
            return r"(\S+)" if self.separator else r"(?:^\s*)?(.)"
        return "(.).?" if self.separator else "(.)"


def guess_styles(lines: list[Line]) -> list[Style]:
    """The style that explains most of these lines; then another, if that fits just as well."""
    rows = [line.unquoted() for line in lines]
    filled, empty = _symbols("".join(rows))
    for separator in SEPARATORS:
        if _mostly_true([separator in row for row in rows]):
            spaces = separator == "\t" and any(" " in row for row in rows)
            return [Style(filled, empty, separator, space_is_empty=spaces and not empty)]
    if empty:
        separator = " " if _mostly_true([" " in row.strip() for row in rows]) else ""
        return [Style(filled, empty, separator, space_is_empty=False)]
    side_by_side, spaced_out = (Style(filled, "", each, space_is_empty=True) for each in ("", " "))
    if any(row[1::2].strip() for row in rows):
        return [side_by_side]
    # Every other character is a space, and only a size can tell for sure what these spaces are.
    return [spaced_out, side_by_side] if filled == "1" else [side_by_side, spaced_out]


def _symbols(text: str) -> tuple[str, str]:
    """The filled and the empty symbol that account for most of the text."""
    counts = Counter(text.translate(_LOOK_ALIKES))
    pairs = [(filled, empty) for filled in _FILLED for empty in ["", *EMPTY]] + [("X", "O")]
    pairs = [(filled, empty) for filled, empty in pairs if counts[filled]]
    if not pairs:
        raise BadFileError(PictureProblem.NOTHING_FILLED)
    return max(pairs, key=lambda pair: counts[pair[0]] + counts[pair[1]])


def _mostly_true(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
