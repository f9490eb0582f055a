"""Find the lists of numbers in a text, and the words that stand above each."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from nonogram.model.formats import clue_pairing as pairing
from nonogram.model.formats.clue_pairing import Numbers
from nonogram.model.formats.picture_header import MOST_WORD_LINES, is_row
from nonogram.model.formats.picture_style import Line
from nonogram.model.puzzle import MAX_SIDE

MOST_LINES = 5 * MAX_SIDE
_MOST_NUMBERS = 2 * MAX_SIDE  # In one clue, however it is padded.
_NUMBERS = re.compile(r'[\s\[\](){},;"]*(?:(?:0|[1-9][0-9]{0,2})(?:[\s\[\](){},;"]+|$))*')
_EMPTY_FIELD = re.compile(r"(?:^|[,;\t])[,;\t]1")
_BRACKET = re.compile(r"[][(){}]")
_EMPTY_CLUE = re.compile(r"[\[({]\s*[\])}]")
_NEXT_CLUE = re.compile(r"[\])}][\s,;]*[\[({]")
_LABEL_AND_CLUE = re.compile(r"(?<=[=:])(?=\s*[\[({]\s*[\[({])")  # As in `rows = [[1, 2],`.
_CLUE_AND_WORDS = re.compile(r"[\s\[({]*[\[({]\s*[0-9]")


class NumberList(NamedTuple):
    """Lines of numbers, and the words above them."""

    above: list[Line]
    lines: list[Numbers]

    @property
    def label(self) -> str:
        return self.above[-1].text if self.above else ""


@lru_cache(MOST_LINES)  # Every reader asks about the same lines.
def numbers_in(text: str) -> Numbers | None:
    """None if the line holds anything but small numbers, with separators or brackets."""
    if len(text) > 10 * MAX_SIDE or not _NUMBERS.fullmatch(text):
        return None
    return tuple(map(int, re.findall("[0-9]+", text)))


def is_drawn(line: Line) -> bool:
    """A row of a picture, as opposed to a clue or to a divider such as "#" or "---"."""
    return is_row(line) and numbers_in(line.text) is None and len(set(line.text.strip())) > 1


def lists_in(lines: list[Line]) -> list[NumberList]:
    """None at all if the lines hold a picture, prose, or a clue that cannot be told apart."""
    if len(lines) > MOST_LINES or any(len(numbers_in(t) or ()) > _MOST_NUMBERS for _, t in lines):
        return []
    lines = [Line(number, part) for number, t in lines for part in _LABEL_AND_CLUE.split(t, 1)]
    words = [line for line in lines if numbers_in(line.text) is None]
    if len(words) > MOST_WORD_LINES or _has_a_picture(words) or any(map(_hides_a_clue, lines)):
        return []
    return _lists(_without_blank_clues(lines) if are_in_brackets(lines) else lines)


def looks_like_clues(lines: list[Line]) -> bool:
    """Mostly ragged lines of small positive numbers, whether or not they can be paired."""
    texts = [line.text for line in lines[:MOST_LINES] if line.text.strip()]
    found = [numbers for text in texts if (numbers := numbers_in(text))]
    clues = [line for line in found[1:] if line == (0,) or 0 < min(line) <= max(line) <= MAX_SIDE]
    spelled = {str(number) for line in clues for number in line}
    are_rows = all(set(each) <= {"0", "1"} for each in spelled) and not spelled <= {"0", "1"}
    # An empty field before a 1 is an empty cell.
    are_rows |= spelled <= {"0", "1"} and any(map(_EMPTY_FIELD.search, texts))
    is_ragged = len(set(map(len, clues))) > 1
    return is_ragged and not are_rows and len(clues) + 1 == len(found) > len(texts) / 2


def _has_a_picture(words: list[Line]) -> bool:
    """A divider such as "###" may look like a row too, but it stands alone."""
    rows = [line.number for line in words if is_row(line)]
    return sum(map(is_drawn, words)) > 1 or any(b - a == 1 for a, b in pairwise(rows))


def _hides_a_clue(line: Line) -> bool:
    """Words may follow a clue. Two clues may share a line, as in `1 2, 3` or `[], [3]`."""
    if numbers_in(line.text) is None:
        return bool(_CLUE_AND_WORDS.match(line.text))
    gaps = {"".join(gap.split()) for gap in re.findall("(?<=[0-9])[^0-9]+(?=[0-9])", line.text)}
    is_parted_in_two_ways = len({gap.replace('"', "")[:1] for gap in gaps}) > 1
    return is_parted_in_two_ways or bool(_NEXT_CLUE.search(line.text) and _is_clue(line))


def _is_clue(line: Line) -> bool:
    """A bracket that only opens or closes a list is none, while `[]` is an empty one."""
    numbers = numbers_in(line.text)
    return numbers is not None and bool(numbers or _EMPTY_CLUE.search(line.text))


def are_in_brackets(lines: list[Line]) -> bool:
    have_brackets = [bool(_BRACKET.search(line.text)) for line in lines if _is_clue(line)]
    return 2 * sum(have_brackets) > len(have_brackets)


def _without_blank_clues(lines: list[Line]) -> list[Line]:
    """Among clues in brackets, a blank line is none. It parts the lists, if nothing else does."""
    clues = [
        index for index, line in enumerate(lines) if _is_clue(line) and _BRACKET.search(line.text)
    ]
    inner = lines[clues[0] : clues[-1]]
    if any(line.text.strip() and not _is_clue(line) for line in inner):
        return [line for line in lines if line.text.strip()]
    # Each becomes a lone bracket, which ends a list.
    return [line if line.text.strip() else line._replace(text="]") for line in lines]


def _lists(lines: list[Line]) -> list[NumberList]:
    """Words and lone brackets part them."""
    lists = [NumberList([], [])]
    for line in lines:
        numbers = numbers_in(line.text)
        if _is_clue(line):
            lists[-1].lines.append(numbers or (0,))
        elif numbers == () and not _BRACKET.search(line.text):
            lists[-1].lines.append(())
        else:
            if any(lists[-1].lines):
                lists.append(NumberList([], []))
            lists[-1].lines.clear()
            if numbers is None:
                lists[-1].above.append(line)
    return [each._replace(lines=_single_spaced(each.lines)) for each in lists if any(each.lines)]


def _single_spaced(lines: list[Numbers]) -> list[Numbers]:
    """A blank line after every clue comes from doubled line ends."""
    inner = pairing.trimmed(lines)
    return inner[::2] if len(pairing.written(inner)) > 3 and not any(inner[1::2]) else lines
