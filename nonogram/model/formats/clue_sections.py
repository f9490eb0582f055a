"""Two formats whose clues stand in marked sections: Olšák's .g, and Gnonograms' .gno."""

import re
from itertools import pairwise

from common.decoding import BadFileError
from nonogram.model.formats.clue_pairing import pairings
from nonogram.model.formats.labels import orders
from nonogram.model.formats.parts import Inks, WrittenClue, assemble
from nonogram.model.formats.picture_header import title_in
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.problems import ClueProblem, FormatProblem
from nonogram.model.formats.reading import PictureProblem, Reading, check_size
from nonogram.model.puzzle import Picture

_G_CLUE = re.compile(r"\s*(?:[0-9]+[^\s0-9,]?(?:[\s,]+|$))*")
_GNO_SECTION = re.compile(r"\s*\[(\w+)(?: [\w ]*)?\]\s*")  # The first word names it.
_GNO_EMPTY, _GNO_FILLED = "1", "2"


def read_g(lines: list[Line]) -> Reading | None:
    """Free text, then two lists, each opened by a line that starts with a colon."""
    marks = [index for index, line in enumerate(lines) if line.text.startswith(":")]
    lists = [lines[start + 1 : end] for start, end in pairwise([*marks, len(lines)][:3])]
    if len(lists) < 2 or not all(map(_is_g_list, lists)):
        return None
    for line in lines[: marks[0]]:
        if line.text.startswith(("#t", "#T")):
            raise BadFileError(FormatProblem.TRIANGLES, line=line.number)
    while len(marks) == 2 and not lists[1][-1].text.strip():
        lists[1].pop()  # With no closing colon, nothing shows that these are clues.
    check_size(len(lists[1]), len(lists[0]))
    inks = Inks()
    rows, columns = ([inks.clue(line.text, line.number) for line in each] for each in lists)
    blocks = [row.blocks for row in rows], [column.blocks for column in columns]
    if not pairings(*blocks, may_be_counted=False):
        raise BadFileError(ClueProblem.UNPAIRED)
    if orders(lines[marks[0]].text, lines[marks[1]].text) == [True]:
        rows, columns = columns, rows
    return Reading(assemble(rows, columns, None, title_in(lines[: marks[0]])), format=".g")


def _is_g_list(lines: list[Line]) -> bool:
    texts = [line.text for line in lines]
    return any(map(str.strip, texts)) and all(map(_G_CLUE.fullmatch, texts))


def read_gno(lines: list[Line]) -> Reading | None:
    sections: dict[str, list[Line]] = {}
    section: list[Line] = []
    for line in lines:
        if found := _GNO_SECTION.fullmatch(line.text):
            section = sections.setdefault(found[1].lower(), [])
        elif line.text.strip():
            section.append(line)
    if "dimensions" not in sections or sections.keys().isdisjoint({"row", "solution"}):
        return None
    size = " ".join(line.text for line in sections["dimensions"]).split()
    if len(size) != 2 or not all(re.fullmatch("[0-9]{1,9}", number) for number in size):
        raise BadFileError(FormatProblem.MISSING_PART, part="Dimensions")
    height, width = map(int, size)
    check_size(width, height)
    rows = _gno_clues(sections.get("row"), height, FormatProblem.ROW_COUNT)
    columns = _gno_clues(sections.get("column"), width, FormatProblem.COLUMN_COUNT)
    goal = _gno_solution(sections.get("solution", []), width, height)
    title = title_in(sections.get("description", [])[:1])
    return Reading(assemble(rows, columns, goal, title), format=".gno")


def _gno_clues(lines: list[Line] | None, size: int, miscount: FormatProblem) -> list[WrittenClue]:
    if lines and len(lines) != size:
        raise BadFileError(miscount, line=lines[0].number, count=len(lines), size=size)
    inks = Inks()
    return [inks.clue(line.text, line.number) for line in lines or []]


def _gno_solution(lines: list[Line], width: int, height: int) -> Picture | None:
    """None if it is absent or unfinished: a game that is saved unsolved has other numbers."""
    rows = ["".join(line.text.split()) for line in lines]
    if not rows or not set("".join(rows)) <= {_GNO_EMPTY, _GNO_FILLED}:
        return None
    if [len(row) for row in rows] != [width] * height:
        facts = {"size": f"{width} × {height}", "width": len(rows[0]), "height": len(rows)}
        raise BadFileError(PictureProblem.SIZE_DISAGREES, line=lines[0].number, **facts)
    return tuple(tuple(cell == _GNO_FILLED for cell in row) for row in rows)
