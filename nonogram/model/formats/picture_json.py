"""A picture stored as JSON: one matrix of 0 and 1 or of booleans, bare or under a key."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from common.decoding import BadFileError
from nonogram.model.formats.reading import PictureProblem, check_size, tidy_title
from nonogram.model.puzzle import Puzzle

_MAX_DEPTH = 20
_MOST_LISTS = 50_000  # One for each cell of the largest picture, and some to spare.
_OPENING = re.compile(r'\s*(?:[\[{]\s*[\[\]{}"]|\[\s*(?:\d+|true|false)\s*,)')
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')

_Matrix = list[list[Any]]


class _Object(tuple[tuple[str, Any], ...]):
    """A JSON object as its pairs. A dict would silently keep only the last of two equal keys."""


def looks_like_json(text: str) -> bool:
    """A title in brackets, such as [Boat], does not."""
    return bool(_OPENING.match(text))


def read_json(text: str) -> Puzzle:
    document = _parse(text)
    values = list(_walk(document))
    pairs = [pair for value in values if isinstance(value, _Object) for pair in value]
    clues = _clue_lists(pairs)
    lists = [each for each in values if _is_list_of_lists(each) and id(each) not in clues]
    matrix = _find_picture(lists)
    width, height = len(matrix[0]), len(matrix)
    if not any(map(any, matrix)):
        raise BadFileError(PictureProblem.NOTHING_FILLED)
    size = [value for key, value in pairs if key in ("width", "height") and type(value) is int]
    if len(size) == 2 and sorted(size) != sorted([width, height]):
        stated = " × ".join(map(str, size))
        raise BadFileError(PictureProblem.SIZE_DISAGREES, size=stated, width=width, height=height)
    titles = (value for key, value in pairs if key in ("name", "title") and isinstance(value, str))
    return Puzzle.from_picture((map(bool, row) for row in matrix), tidy_title(next(titles, "")))


def _parse(text: str) -> Any:
    # The depth is checked first, because json.loads recurses once for each level.
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets)) > _MAX_DEPTH:
        raise BadFileError(PictureProblem.JSON_TOO_DEEP, limit=_MAX_DEPTH)
    if len(brackets) > 2 * _MOST_LISTS:
        raise BadFileError(PictureProblem.JSON_TOO_MANY_LISTS, limit=_MOST_LISTS)
    try:
        # int() refuses thousands of digits, and any number that long is no cell anyway.
        return json.loads(text, object_pairs_hook=_Object, parse_int=lambda n: int(n[:20]))
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise BadFileError(PictureProblem.JSON_SYNTAX, **place) from None


def _walk(value: Any) -> Iterator[Any]:
    """Every list and object in the document, each before those inside it."""
    if isinstance(value, list | _Object):
        yield value
        for inner in value if isinstance(value, list) else (inner for _, inner in value):
            yield from _walk(inner)


def _is_list_of_lists(value: Any) -> bool:
    return isinstance(value, list) and any(value) and all(isinstance(row, list) for row in value)


def _clue_lists(pairs: list[tuple[str, Any]]) -> set[int]:
    """The ids of lists for rows beside lists for columns: clues, even if every number is 1."""
    rows, columns = (
        {id(value) for key, value in pairs if word in key.lower() and _is_list_of_lists(value)}
        for word in ("row", "col")
    )
    return rows | columns if rows and columns else set()


def _find_picture(candidates: list[_Matrix]) -> _Matrix:
    if not candidates:
        raise BadFileError(PictureProblem.JSON_NO_MATRIX)
    # The largest candidate is the picture: if it is faulty, a clue list must not stand in for it.
    largest = max(candidates, key=lambda matrix: sum(map(len, matrix)))
    check_size(max(map(len, largest)), len(largest))
    matrices = [matrix for matrix in candidates if not _fault(matrix)]
    if len(matrices) > 1:
        raise BadFileError(PictureProblem.JSON_MANY_MATRICES, count=len(matrices))
    if fault := _fault(largest):
        raise fault
    return largest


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
