"""The .non format: keys such as `width 5`, and under `rows` and `columns` one clue a line."""

import re
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats.parts import LONGEST_QUOTE, Inks, WrittenClue, assemble, spell
from nonogram.model.formats.picture_style import EMPTY
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.formats.reading import check_size, tidy_title
from nonogram.model.puzzle import Picture, Puzzle

_KEYS = {"title", "width", "height", "rows", "columns", "goal"}
# A word of one repeated letter, such as XXXX, is a row of a goal.
_KEY = r'(?i)\s*(?!(.)\1*\b)([a-z][a-z_-]*)(?:[\s:=]+|$|(?="))(.*)'
_COLOUR = r"(?im)^[ \t]*colou?r[ \t]+(\S+)"
_NOT_A_CLUE = r"^\s*[^\w\s]|[^\W\d]{2}"
_SIZE = r"0*([1-9][0-9]*)"

_CLUES_BEGIN = r"(?im)^[ \t]*(?:rows|columns)[ \t:]*(\d+[ \t]*)?\n\s*\d"
_SIZE_LINE = r"(?im)^[ \t]*(?:width|height)\b"
_GOAL_LINE = r'(?im)^[ \t]*goal\s*(?:["\d]|[#.]+$)'


class _Entry(NamedTuple):
    line: int
    value: str
    below: list[str]  # The lines up to the next key.


def looks_like_non(text: str) -> bool:
    """Keys alone are not enough: a plain picture may start with `rows 5` and `columns 7` too."""
    lists = list(re.finditer(_CLUES_BEGIN, text))
    has_bare_list = any(not found[1] for found in lists)
    has_colours = re.search(_COLOUR, text) and re.search(r"^rows\s*$", text, re.I | re.M)
    has_content = has_bare_list or bool(has_colours or re.search(_GOAL_LINE, text))
    return len(lists) > 1 or (has_content and bool(re.search(_SIZE_LINE, text)))


def read_non(text: str) -> Puzzle:
    inks = Inks(set(re.findall(_COLOUR, text)))
    entries = _entries(text, inks)
    width, height = _side(entries, "width", "columns"), _side(entries, "height", "rows")
    rows = _clues(entries.get("rows"), height, FormatProblem.ROW_COUNT, inks)
    columns = _clues(entries.get("columns"), width, FormatProblem.COLUMN_COUNT, inks)
    goal = None
    if "goal" in entries:
        goal = _goal(entries["goal"], width, height, bool(inks.names), bool(rows or columns))
    return assemble(rows, columns, goal, _string(entries["title"]) if "title" in entries else "")


def write_non(puzzle: Puzzle) -> bytes:
    from html import escape

    title = tidy_title(puzzle.title)
    lines = [f'title "{escape(title)}"'] if title else []
    lines += [f"width {puzzle.width}", f"height {puzzle.height}"]
    lines += ["", "rows", *(spell(clue, ",") for clue in puzzle.rows)]
    lines += ["", "columns", *(spell(clue, ",") for clue in puzzle.columns)]
    if puzzle.picture is not None:
        cells = "".join("01"[black] for row in puzzle.picture for black in row)
        lines += ["", f'goal "{cells}"']
    return "\n".join([*lines, ""]).encode()


def _entries(text: str, inks: Inks) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    below: list[str] = []
    for number, line in enumerate(text.removesuffix("\n").split("\n"), start=1):
        found = re.match(_KEY, line) if line.lstrip()[:1].isalpha() else None
        if not found or found[2] in inks.names:
            below.append(line)
            continue
        key, value, below = found[2].lower(), found[3].strip(), []
        if earlier := entries.get(key):
            # `rows 5` may give just the size, and a bare `rows` open the list further down.
            if key not in ("rows", "columns") or value or any(map(_has_clue, earlier.below)):
                raise BadFileError(FormatProblem.REPEATED_PART, line=number, part=key)
            value = earlier.value
        if key in _KEYS:
            entries[key] = _Entry(number, value, below)
    return entries


def _side(entries: dict[str, _Entry], key: str, list_key: str) -> int:
    """The height is given as `height 5`, as `rows 5`, or as both."""
    sizes = []
    for name in (key, list_key):
        entry = entries.get(name)
        if entry is None or (name == list_key and not entry.value):
            continue
        found = re.fullmatch(_SIZE, entry.value)
        if not found:
            text = entry.value[:LONGEST_QUOTE]
            raise BadFileError(FormatProblem.BAD_SIZE, line=entry.line, part=name, text=text)
        size = int(found[1][:9])  # Nine digits are enough to be over the limit.
        check_size(*((size, 0) if key == "width" else (0, size)), line=entry.line)
        sizes.append(size)
        if size != sizes[0]:
            facts = {"part": key, "size": sizes[0], "other_part": name, "other_size": size}
            raise BadFileError(FormatProblem.SIZES_DISAGREE, line=entry.line, **facts)
    if not sizes:
        raise BadFileError(FormatProblem.MISSING_PART, part=key)
    return sizes[0]


def _clues(
    entry: _Entry | None, size: int, wrong_count: FormatProblem, inks: Inks
) -> list[WrittenClue] | None:
    """One dialect writes an empty clue as 0 and ignores blank lines; the other, as a blank line."""
    if entry is None:
        return None
    below = entry.below[:size] + list(takewhile(partial(_is_of_list, inks), entry.below[size:]))
    numbers = range(entry.line + 1, entry.line + 1 + len(below))
    written = {n: text for n, text in zip(numbers, below, strict=True) if _has_clue(text)}
    if len(written) == size:
        return [inks.clue(text, number) for number, text in written.items()]
    has_zero = any(text.strip() == "0" for text in written.values())
    if has_zero or len(numbers) < size or max(written, default=0) > numbers[size - 1]:
        raise BadFileError(wrong_count, line=entry.line, count=len(written), size=size)
    return [inks.clue(written.get(number, ""), number) for number in numbers[:size]]


def _has_clue(text: str) -> bool:
    return text.lstrip()[:1] not in ("", "#")


def _is_of_list(inks: Inks, text: str) -> bool:
    """Any unknown line may follow the clues, and it ends their list."""
    return not _has_clue(text) or text.split()[0] in inks.names or not re.search(_NOT_A_CLUE, text)


def _goal(entry: _Entry, width: int, height: int, has_colours: bool, has_clues: bool) -> Picture:
    cells = "".join("".join([entry.value, *entry.below]).split())
    if cells.startswith('"'):
        cells = cells.split('"', 2)[1]
    if len(cells) != width * height:
        facts = {"count": len(cells), "width": width, "height": height}
        raise BadFileError(FormatProblem.GOAL_LENGTH, line=entry.line, **facts)
    white = "0" if "0" in cells else EMPTY
    inks = set(cells) - set(white)
    # Colours need not be declared. But plain clues beside the goal show that it has none.
    undeclared = not has_clues and ("0" not in cells or all(map(str.islower, inks)))
    if len(inks) > 1 and (has_colours or undeclared):
        raise BadFileError(FormatProblem.COLOURS, line=entry.line)
    rows = (cells[start : start + width] for start in range(0, len(cells), width))
    return tuple(tuple(cell not in white for cell in row) for row in rows)


def _string(entry: _Entry) -> str:
    from html import unescape  # Its table of entities is not worth loading for a plain picture.

    quoted = entry.value.startswith('"') and entry.value.endswith('"')
    # Python refuses to read a number of thousands of digits, as in &#999...
    return unescape((entry.value[1:-1] if quoted else entry.value)[:1000])
