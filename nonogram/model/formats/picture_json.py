"""A picture stored as JSON: one matrix of 0 and 1 or of booleans, bare or under a key."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import accumulate, chain
from typing import Any

from common.decoding import BadFileError
from nonogram.model.formats.labels import LabelledSize
from nonogram.model.formats.picture_style import EMPTY, ROW_CHARACTERS
from nonogram.model.formats.reading import (
    Assumption,
    PictureProblem,
    Reading,
    check_size,
    tidy_title,
)
from nonogram.model.puzzle import Puzzle

_MAX_DEPTH = 20
_MOST_LISTS = 50_000  # One for each cell of the largest picture, and some to spare.
_OPENING = re.compile(r"""\s*(?:[\[{]\s*(?:[\[\]{}"]|'\w+':)|\[\s*(?:\d+|true|false)\s*,)""")
_NOT_A_SPACE = re.compile(r"\S")
_ROW = re.compile(r"[01]{2,}|[#.]{2,}|[X.]{2,}|[*.]{2,}")
_QUOTED_DIGIT = re.compile(r'(?<=[\[,])(\s*)"([0-9])"(?=\s*[,\]])')
_NUMPY_GAP = re.compile(r"(?<=[\w\]])(?<!\]\])(?=\s+[\w\[])")
_CELL_SYMBOLS = {*ROW_CHARACTERS, "2", ""}
_COLUMN_KEYS = "columns", "cols", "столбцы"
_MOST_STATES = 4  # Black, white, unknown and wrong.
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')

_Matrix = list[list[Any]]


class JsonObject(tuple[tuple[str, Any], ...]):
    """A JSON object as its pairs. A dict would silently keep only the last of two equal keys."""


def looks_like_json(text: str) -> bool:
    """A title in brackets, such as [Boat], does not."""
    return bool(_OPENING.match(text))


def picture_in(document: Any, clues: Collection[int]) -> Reading:
    """`clues` are the ids of lists that are known to be no picture."""
    pairs = pairs_in(document)
    clues = {*clues, *_clue_lists(pairs)}
    lists = [each for each in walk(document) if isinstance(each, list) and id(each) not in clues]
    in_rows, flat = _matrices(lists), _flat_matrices(lists, pairs)
    matrix = _find_picture(in_rows + flat)
    if any(_is_rival(each, matrix) for each in lists + [v for _, v in pairs if type(v) is str]):
        raise BadFileError(PictureProblem.RIVAL_PICTURES)
    if not any(map(any, matrix)):
        raise BadFileError(PictureProblem.NOTHING_FILLED)
    columns = [value for key, value in pairs if key.lower() in _COLUMN_KEYS and type(value) is list]
    rows = zip(*matrix, strict=True) if matrix in _matrices(columns) else matrix
    puzzle = Puzzle.from_picture((map(bool, row) for row in rows), title_of(pairs))
    LabelledSize(pairs).check(puzzle.width, puzzle.height)
    for key, size in pairs:
        is_pair = key == "size" and type(size) is list and list(map(type, size)) == [int, int]
        if is_pair and sorted(size) != sorted([puzzle.width, puzzle.height]):
            facts = {"width": puzzle.width, "height": puzzle.height}
            raise BadFileError(PictureProblem.SIZE_DISAGREES, size=size, **facts)
    assumed = () if matrix in in_rows else (Assumption.ROW_BY_ROW,)
    return Reading(puzzle, format="JSON", assumed=assumed)


def pairs_in(document: Any) -> list[tuple[str, Any]]:
    return [pair for value in walk(document) if isinstance(value, JsonObject) for pair in value]


def title_of(pairs: list[tuple[str, Any]]) -> str:
    titles = (value for key, value in pairs if key in ("name", "title") and isinstance(value, str))
    return tidy_title(next(titles, ""))


def parse_json(text: str) -> Any:
    """Several documents, one after another, come as a list."""
    if '"' not in text:  # Python's own way to print a list or a dict differs only in these.
        text = text.replace("'", '"').replace("True", "true").replace("False", "false")
    if not set(',"') & set(text):  # NumPy prints no commas, and 1.0 as "1.".
        text = _NUMPY_GAP.sub(",", re.sub(r"\.(?![0-9])", "", text))
    text = _QUOTED_DIGIT.sub(r"\1 \2 ", text)  # Spaces keep the place of a syntax error right.
    # The depth is checked first, because json.loads recurses once for each level.
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if max(depths, default=0) > _MAX_DEPTH:
        raise BadFileError(PictureProblem.JSON_TOO_DEEP, limit=_MAX_DEPTH)
    if len(brackets) > 2 * _MOST_LISTS:
        raise BadFileError(PictureProblem.JSON_TOO_MANY_LISTS, limit=_MOST_LISTS)
    # int() refuses thousands of digits, and any number that long is no cell anyway.
    decoder = json.JSONDecoder(object_pairs_hook=JsonObject, parse_int=lambda n: int(n[:20]))
    documents, end = [], 0
    try:
        while start := _NOT_A_SPACE.search(text, end):
            if start[0] not in "[{":
                raise json.JSONDecodeError("Extra data", text, start.start())
            document, end = decoder.raw_decode(text, start.start())
            documents.append(document)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise BadFileError(PictureProblem.JSON_SYNTAX, **place) from None
    return documents if len(documents) > 1 else documents[0]


def walk(value: Any) -> Iterator[Any]:
    """Every list and object in the document, each before those inside it."""
    if isinstance(value, list | JsonObject):
        yield value
        for inner in value if isinstance(value, list) else (inner for _, inner in value):
            yield from walk(inner)


def is_list_of_lists(value: Any) -> bool:
    return isinstance(value, list) and any(value) and all(isinstance(row, list) for row in value)


def _clue_lists(pairs: list[tuple[str, Any]]) -> set[int]:
    """The ids of lists for rows beside lists for columns: clues, even if every number is 1."""
    rows, columns = (
        {id(value) for key, value in pairs if word in key.lower() and is_list_of_lists(value)}
        for word in ("row", "col")
    )
    return rows | columns if rows and columns else set()


def _matrices(lists: list[list[Any]]) -> list[_Matrix]:
    """Their rows are lists, or strings."""
    return list(filter(is_list_of_lists, lists)) + [
        [[cell not in "0." for cell in row] for row in each]
        for each in lists
        if len(each) > 1 and all(isinstance(row, str) and _ROW.fullmatch(row) for row in each)
    ]


def _flat_matrices(lists: list[list[Any]], pairs: list[tuple[str, Any]]) -> list[_Matrix]:
    """One list of all the cells needs the width and the height beside it."""
    sides = {key: value for key, value in pairs if type(value) is int}
    width, height = sides.get("width", 0), sides.get("height", 0)
    return [
        [each[start : start + width] for start in range(0, len(each), width)]
        for each in lists
        if width > 0 and 1 < len(each) == width * height and all(cell in (0, 1) for cell in each)
    ]


def _find_picture(candidates: list[_Matrix]) -> _Matrix:
    if not candidates:
        raise BadFileError(PictureProblem.JSON_NO_MATRIX)
    # The largest candidate is the picture: if it is faulty, a clue list must not stand in for it.
    largest = max(candidates, key=lambda matrix: sum(map(len, matrix)))
    check_size(max(map(len, largest)), len(largest))
    if fault := _fault(largest):
        raise fault
    if any(matrix != largest and not _fault(matrix) for matrix in candidates):
        raise BadFileError(PictureProblem.RIVAL_PICTURES)
    return largest


def _is_rival(value: str | list[Any], picture: _Matrix) -> bool:
    """As many cells as the picture has, but other ones. A saved game may spell them in any way."""
    rows = re.split(r"\r?\n|[/|]", value) if isinstance(value, str) else value
    cells = [cell for row in rows for cell in (row if isinstance(row, str | list) else [row])]
    if len(cells) != len(picture) * len(picture[0]) or not all(map(_may_be_a_cell, cells)):
        return False
    black = [cell not in (0, None, " ", *EMPTY) for cell in cells]
    return len(set(cells)) <= _MOST_STATES and black != list(chain.from_iterable(picture))


def _may_be_a_cell(value: Any) -> bool:
    return isinstance(value, int | None) or (isinstance(value, str) and value in _CELL_SYMBOLS)


def _fault(matrix: _Matrix) -> BadFileError | None:
    width = Counter(map(len, matrix)).most_common(1)[0][0]
    for number, row in enumerate(matrix, start=1):
        for place, value in enumerate(row, start=1):
            if value not in (0, 1):  # True and False equal these too.
                return BadFileError(PictureProblem.JSON_BAD_CELL, row=number, cell=place)
        if len(row) != width:
            facts = {"row": number, "cells": len(row), "others": width}
            return BadFileError(PictureProblem.JSON_UNEVEN_ROW, **facts)
    return None
