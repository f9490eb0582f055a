"""Clues with no picture, one a line, as students write them and as .nin, .mk and .cwd do.

A size may come first, on one line or on two. Then come the rows' clues, perhaps a blank line,
a divider or a label, and the columns' clues.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, groupby

from common.decoding import BadFileError
from nonogram.model.formats import clue_pairing as pairing
from nonogram.model.formats.clue_pairing import Numbers, Sides
from nonogram.model.formats.labels import LabelledSize, orders, oriented
from nonogram.model.formats.number_lists import NumberList, are_in_brackets, lists_in
from nonogram.model.formats.picture_header import stated_size, title_in
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.steps import ContradictionError

_WIDTH_COMES_FIRST = {".nin": True, ".mk": False, ".cwd": False}


def read_clue_lists(lines: list[Line], suffix: str = "") -> Reading | None:
    """None if the lines make no puzzle. The suffix may tell in which order a size is written."""
    lists = lists_in(lines)
    if not 0 < len(lists) <= 3:
        return None
    size = LabelledSize.in_lines(lines)
    puzzle = _only_pairing(lists, size, suffix)
    may_be_on_paper = suffix not in _WIDTH_COMES_FIRST and not are_in_brackets(lines)
    if may_be_on_paper and _is_also_on_paper(lists, size, puzzle):
        raise BadFileError(ClueProblem.AS_ON_PAPER)
    if puzzle is None:
        return None
    labels = _labels(lists, puzzle)
    reading = oriented(puzzle, labels, size)
    above = [line for line in lists[0].above if len(orders(*labels)) > 1 or line.text not in labels]
    reading = reading._replace(puzzle=reading.puzzle._replace(title=title_in(above)))
    return reading._replace(format=suffix, assumed=()) if suffix in _WIDTH_COMES_FIRST else reading


def _labels(lists: list[NumberList], puzzle: Puzzle) -> tuple[str, str]:
    """The words above the first side and above the second. The last list may hold both sides."""
    clues = sum(map(bool, puzzle.rows + puzzle.columns))
    if len(lists) == 1 or sum(map(any, lists[-1].lines)) >= clues:
        return lists[-1].label, ""
    return lists[-2].label, lists[-1].label


def _only_pairing(lists: list[NumberList], size: LabelledSize, suffix: str) -> Puzzle | None:
    """The first side is given as the rows."""
    found = _puzzles(_splits_by_size(lists, suffix))
    if not found or suffix not in _WIDTH_COMES_FIRST:  # Those formats start with a size.
        found |= _puzzles(_other_splits(lists))
    found = {
        each
        for each in found
        if size.allows(each.width, each.height) or size.allows(each.height, each.width)
    } or found
    if len(found) > 1:
        found = set(filter(_may_be_solvable, found)) or found
    if len(found) > 1:
        raise BadFileError(ClueProblem.SEVERAL_PAIRINGS)
    return found.pop() if found else None


def _is_also_on_paper(lists: list[NumberList], size: LabelledSize, puzzle: Puzzle | None) -> bool:
    """Whether the columns, if they are written downwards, make another puzzle."""
    lines = [line for each in lists for line in [*each.lines, ()]]
    may_be_a_picture = not puzzle and all(max(line, default=0) <= 1 for line in lines)
    if may_be_a_picture or (lists[1:] and orders(lists[-2].label, lists[-1].label) == [True]):
        return False
    others = _puzzles(pairing.split_as_on_paper(lines)) - {puzzle}
    return any(size.allows(each.width, each.height) and _may_be_solvable(each) for each in others)


def _puzzles(splits: Iterable[Sides]) -> set[Puzzle]:
    # One row and one column are no evidence: any two ones would add up.
    sides = (each for each in splits if sum(map(len, each)) != 2)
    return {puzzle for rows, columns in sides for puzzle in pairing.pairings(rows, columns)}


def _may_be_solvable(puzzle: Puzzle) -> bool:
    """A size or a count that is taken for a block may still add up, but seldom makes a picture."""
    from nonogram.model.solver.deductions import run_line_logic  # Late, as few files need it.

    with suppress(ContradictionError):
        run_line_logic(puzzle)
        return True
    return False


def _splits_by_size(lists: list[NumberList], suffix: str) -> Iterator[Sides]:
    """Every way in which the lists may be a size, and then two sides."""
    first, *others = (each.lines for each in lists)
    for size, rest in _headers(first, stated_size(lists[0].above)):
        parts = [part for part in (rest, *others) if any(part)]
        for height, width in _orders(size, suffix):
            if len(parts) == 1:
                yield from pairing.split_by_size(parts[0], height, width, suffix == ".cwd")
            elif len(parts) == 2:
                yield pairing.of_length(parts[0], height), pairing.of_length(parts[1], width)


def _other_splits(lists: list[NumberList]) -> Iterator[Sides]:
    """With no size, or with each list's length above it."""
    parts = [each.lines for each in lists]
    if len(stated_size(lists[0].above)) != 2:
        if len(parts) == 1:
            yield from pairing.split_without_size(parts[0])
        elif len(parts) == 2:
            yield from pairing.with_or_without_blanks(*map(pairing.trimmed, parts))
    runs = [list(run) for part in parts for is_written, run in groupby(part, bool) if is_written]
    lines = [line for run in runs for line in run]
    end = lines[0][0] + 1
    gap_fits = len(runs) == 1 or end in accumulate(map(len, runs))
    if gap_fits and len(lines[0]) == 1 and lines[end : end + 1] == [(len(lines) - end - 1,)]:
        yield lines[1:end], lines[end + 1 :]


def _headers(lines: list[Numbers], in_words: Numbers) -> Iterator[tuple[Numbers, list[Numbers]]]:
    """Each size that the lines may begin with, and the lines that are then left."""
    yield in_words if len(in_words) == 2 else (), lines
    places = [index for index, line in enumerate(lines) if line]
    first = lines[places[0]]
    yield (first * 2)[:2], lines[places[0] + 1 :]  # One number is the side of a square.
    if len(places) > 1 and len(size := first + lines[places[1]]) == 2:
        yield size, lines[places[1] + 1 :]


def _orders(size: Numbers, suffix: str) -> set[Numbers]:
    """The height and the width, in each order that is possible."""
    if not size or 0 in size:
        return set()
    if suffix in _WIDTH_COMES_FIRST:
        return {size[::-1] if _WIDTH_COMES_FIRST[suffix] else size}
    return {size, size[::-1]}
