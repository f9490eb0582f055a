"""All that JSON may hold: a picture, clues beside it or alone, or a list of such puzzles."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats import picture_json
from nonogram.model.formats.clue_pairing import Numbers, Sides, pairings, spells
from nonogram.model.formats.labels import (
    LabelledSize,
    are_both_labelled,
    is_part_of_a_game,
    orders,
    oriented,
)
from nonogram.model.formats.picture_json import JsonObject, is_list_of_lists, walk
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import PictureProblem, PuzzleInFile, check_count
from nonogram.model.formats.stored_clues import stores_clues
from nonogram.model.puzzle import MAX_SIDE, Puzzle

_LENGTHS = range(MAX_SIDE + 1)  # 2.0 is in it too.
_MOST_NEIGHBOURS = 6  # Among more lists than this, two might add up by chance.


class _Clues(NamedTuple):
    ids: tuple[int, ...]  # Of the two lists, and of what holds them.
    labels: tuple[str, str]
    sides: Sides  # In the file's order.

    def are_of(self, puzzle: Puzzle) -> bool:
        lines = self.sides[0] + self.sides[1]
        for columns_first in orders(*self.labels):
            first, second = (puzzle.columns, puzzle.rows) if columns_first else puzzle[:2]
            fits = list(map(len, self.sides)) == [len(first), len(second)]
            if fits and all(map(spells, lines, first + second)):
                return True
        return False


def read_json_puzzles(text: str) -> list[PuzzleInFile]:
    document = picture_json.parse_json(text)
    if {"files", "skipped_paths"} <= {key for key, _ in _named(document)}:
        raise BadFileError(PictureProblem.JSON_NO_MATRIX)  # A report of `check` on other files.
    parts = list(_parts(document))
    is_a_list = len(parts) > 1 and any(each == parts for each in walk(document))
    try:
        reading, has_clues = _read_one(document)
    except BadFileError as error:
        if len(parts) < 2 or (error.problem is ClueProblem.NOT_OF_THE_PICTURE and not is_a_list):
            raise
        return _read_levels(parts)
    if is_a_list and not has_clues:
        return _read_levels(parts)  # The other levels are no puzzles, or repeat this one.
    return [PuzzleInFile(reading, has_clues or stores_clues(reading, text))]


def _read_levels(levels: list[Any]) -> list[PuzzleInFile]:
    """Those that can be played. If any cannot, each one's place in the list is noted."""
    check_count(len(levels))
    found, errors = {}, []
    for place, level in enumerate(levels, start=1):
        try:
            found[place] = _read_one(level)
        except BadFileError as error:
            errors.append(error)
    if not errors:
        return list(found.values())
    # A matrix of nothing but ones may be one of two clue lists that do not add up.
    pictures = (reading.puzzle.picture for reading, _ in found.values())
    if all(picture and all(map(all, picture)) for picture in pictures):
        raise errors[0]
    return [
        PuzzleInFile(reading._replace(place=(place, len(levels))), has_clues)
        for place, (reading, has_clues) in found.items()
    ]


def _read_one(document: Any) -> PuzzleInFile:
    found = [clues for value in walk(document) for clues in _clues_in(value)]
    try:
        reading = picture_json.picture_in(document, [each for clues in found for each in clues.ids])
    except BadFileError as error:
        if not found or error.problem is not PictureProblem.JSON_NO_MATRIX:
            raise
    else:
        legible = [clues for clues in found if all(clues.sides)]
        if legible and not any(clues.are_of(reading.puzzle) for clues in legible):
            raise BadFileError(ClueProblem.NOT_OF_THE_PICTURE)
        return PuzzleInFile(reading, stores_clues=bool(found))
    puzzles = pairings(*found[0].sides, may_be_counted=False)
    if len(found) > 1 or not puzzles:
        raise BadFileError(ClueProblem.SEVERAL_PAIRINGS if puzzles else ClueProblem.UNPAIRED)
    pairs = picture_json.pairs_in(document)
    reading = oriented(puzzles.pop(), found[0].labels, LabelledSize(pairs))
    puzzle = reading.puzzle._replace(title=picture_json.title_of(pairs))
    return PuzzleInFile(reading._replace(puzzle=puzzle), stores_clues=True)


def _parts(value: Any) -> list[Any]:
    """The outermost values that each hold a matrix, a pair of clue lists, or a saved game."""
    named = _named(value)
    holds_matrix = isinstance(value, JsonObject) and any(_is_matrix(each) for _, each in named)
    if holds_matrix or _is_matrix(value) or any(_clues_in(value)):
        return [value]
    inner = [(key, parts) for key, each in named if (parts := _parts(each))]
    if len(inner) > 1 and any(is_part_of_a_game(key) for key, _ in inner):
        return [value]
    return [part for _, parts in inner for part in parts]


def _is_matrix(value: Any) -> bool:
    if not isinstance(value, list) or len(value) < 2:
        return False
    if all(isinstance(row, str) for row in value):
        return set("".join(value)) <= set("01#.X*")
    cells = [cell for row in value for cell in row] if is_list_of_lists(value) else []
    # A level with a few bad cells is still a level, or it would be left out with no word.
    return 2 * sum(isinstance(cell, int) or cell in (0, 1) for cell in cells) > len(cells)


def _named(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, list):
        return [("", each) for each in value]
    return list(value) if isinstance(value, JsonObject) else []


def _clues_in(value: Any) -> Iterator[_Clues]:
    """Two lists side by side that their keys, or else their sums, show to be clues."""
    lists = [(key, each) for key, each in _named(value) if _may_be_clues(each)]
    if len(lists) > (2 if isinstance(value, list) else _MOST_NEIGHBOURS):
        return
    for (first_key, first), (second_key, second) in combinations(lists, 2):
        labels, sides = (f"{first_key}:", f"{second_key}:"), (_lines(first), _lines(second))
        add_up = not any(map(_is_drawn, sides)) and pairings(*sides, may_be_counted=False)
        if add_up or are_both_labelled(*labels):
            yield _Clues((id(first), id(second), id(value)), labels, sides)


def _may_be_clues(value: Any) -> bool:
    """Even if damaged: or else the other list, if it is all ones, would pass for a picture."""
    if not is_list_of_lists(value):
        return False
    return bool(_lines(value)) or any(type(each) is int for line in value for each in line)


def _lines(value: list[list[Any]]) -> list[Numbers]:
    """No lines at all if a number is bad, so that they make no puzzle."""
    lines = [[0 if each is None else each for each in line] for line in value]  # Padding.
    is_sound = all(type(each) is not bool and each in _LENGTHS for line in lines for each in line)
    return [tuple(map(int, line)) for line in lines] if is_sound else []


def _is_drawn(matrix: list[Numbers]) -> bool:
    """Ones with zeros among them are a picture's cells."""
    cells = {cell for row in matrix for cell in row}
    return cells == {0, 1} and len(set(map(len, matrix))) == 1 and len(matrix[0]) > 1
