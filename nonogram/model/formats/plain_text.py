"""Text in no named format: a picture, clues, both, or several of these one after another."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby

from common.decoding import BadFileError
from nonogram.model.formats.clue_lists import read_clue_lists
from nonogram.model.formats.clue_sections import read_g, read_gno
from nonogram.model.formats.flat_list import read_flat_list
from nonogram.model.formats.labels import is_part_of_a_game
from nonogram.model.formats.number_lists import looks_like_clues, numbers_in
from nonogram.model.formats.picture_header import is_row, stated_size
from nonogram.model.formats.picture_style import SEPARATORS, Line
from nonogram.model.formats.picture_text import lines_of, read_lines
from nonogram.model.formats.picture_with_clues import read_picture_with_clues
from nonogram.model.formats.problems import ClueProblem, FormatProblem
from nonogram.model.formats.reading import PictureProblem, PuzzleInFile, check_count
from nonogram.model.formats.stored_clues import stores_clues

_DIGITS = re.compile(r"[0-9]+\s*|(?:[\s,;]*[0-9]\b)+[\s,;]*")
_END_MARK = re.compile(r"(?:^| )-1 ?$", re.MULTILINE)
_FEWEST_COLOURED_CELLS = 3  # Fewer are slips of the finger, and are pointed out as such.
_WRONG_CLUE = FormatProblem.GOAL_CONTRADICTS_ROW, FormatProblem.GOAL_CONTRADICTS_COLUMN


def read_plain_text(text: str, suffix: str) -> list[PuzzleInFile]:
    lines = lines_of(_without_end_marks(text))
    if reading := read_gno(lines) or read_g(lines):
        return [PuzzleInFile(reading, stores_clues(reading, text))]
    try:
        one = _read_one(lines, suffix)
    except BadFileError as error:
        if error.problem in (*ClueProblem, *_WRONG_CLUE, PictureProblem.PICTURE_OR_CLUES):
            several = _several_in_digits(lines)
            if several and error.problem in _WRONG_CLUE and not read_clue_lists(lines, suffix):
                return several  # Only the pictures explain every line.
            raise (BadFileError(PictureProblem.PICTURE_OR_CLUES) if several else error) from None
        if several := _read_several(lines) or _read_several_clue_lists(lines):
            return several
        if error.problem is PictureProblem.NUMBERED_TABLE or _is_wrong_label(error):
            raise
        if looks_like_clues(lines):
            raise BadFileError(ClueProblem.UNPAIRED) from None
        if _is_in_colours(lines):
            raise BadFileError(FormatProblem.COLOURS) from None
        raise
    is_bare = one.reading.assumed or one.reading.filled  # No label shows that these are clues.
    if one.stores_clues and is_bare and _several_in_digits(lines):
        raise BadFileError(PictureProblem.PICTURE_OR_CLUES)
    return [one]


def _is_wrong_label(error: BadFileError) -> bool:
    """Bare numbers above a picture, which have a line, may be clues rather than a size."""
    return error.problem is PictureProblem.SIZE_DISAGREES and "line" not in error.facts


def _without_end_marks(text: str) -> str:
    """A program that reads number after number needs a mark, such as -1, where a clue ends."""
    plain, marks = _END_MARK.subn("", text) if "-1" in text else (text, 0)
    return plain if marks > text.count("\n") / 2 and "-1" not in plain else text


def _read_one(lines: list[Line], suffix: str = "") -> PuzzleInFile:
    """A picture wins over clues that nothing but their numbers shows to be clues."""
    clues = None
    with suppress(BadFileError):
        if (clues := read_clue_lists(lines, suffix)) and not clues.assumed:
            return PuzzleInFile(clues, stores_clues=True)
    try:
        header, grid = read_lines(lines)
    except BadFileError as error:
        if error.problem in (ClueProblem.ONLY_ONES, PictureProblem.NUMBERED_TABLE):
            raise
        alone, beside = read_clue_lists(lines, suffix), read_picture_with_clues(lines)
        if alone and beside:
            raise BadFileError(PictureProblem.PICTURE_OR_CLUES) from None
        if reading := alone or beside:
            return PuzzleInFile(reading, stores_clues=True)
        if reading := read_flat_list(lines):
            return PuzzleInFile(reading, stores_clues=False)
        raise
    if clues and grid.style.filled == "1" and grid.style.space_is_empty:
        raise BadFileError(ClueProblem.ONLY_ONES)
    reading = grid.reading(header.title)
    return PuzzleInFile(reading, stores_clues(reading, "\n".join(line.text for line in lines)))


def _several_in_digits(lines: list[Line]) -> list[PuzzleInFile]:
    """Pictures of 0 and 1, if they are wider than the one cell that any list of ones is."""
    with suppress(BadFileError):
        several = _read_several(lines)
        if all(each.filled == "1" and each.puzzle.width > 1 for each, _ in several):
            return several
    return []


def _read_several(lines: list[Line]) -> list[PuzzleInFile]:
    """Nothing, unless every part is a puzzle. Beside a sound one, a part's fault is the file's."""
    parts = list(_parts(lines, _is_gap))
    has_a_strip = any(sum(map(_has_cells, part)) < 2 for part in parts)
    if len(parts) < 2 or has_a_strip or _header_fits_the_whole(parts):
        return []
    puzzles, errors = [], []
    for part in parts:
        try:
            puzzles.append(_read_one(part))
        except BadFileError as error:
            errors.append(error)
        check_count(len(puzzles))
    is_placed = errors and puzzles and "line" in errors[0].facts
    if is_placed and (errors[0].problem in _WRONG_CLUE or not looks_like_clues(lines)):
        raise errors[0]
    if errors or not _blank_lines_are_no_rows(parts, puzzles):
        return []
    first, second, *others = (each.reading.puzzle for each in puzzles)
    is_pair = not others and (first.width, first.height) == (second.width, second.height)
    if is_pair and (is_part_of_a_game(first.title) or is_part_of_a_game(second.title)):
        raise BadFileError(PictureProblem.RIVAL_PICTURES)
    return puzzles


def _read_several_clue_lists(lines: list[Line]) -> list[PuzzleInFile]:
    """Any words may part these, as their sums prove where each puzzle ends."""
    puzzles = []
    for part in _parts(lines, lambda line: numbers_in(line.text) is None):
        reading = read_clue_lists(part)
        if reading is None:
            return []
        puzzles.append(PuzzleInFile(reading, stores_clues=True))
        check_count(len(puzzles))
    return puzzles if len(puzzles) > 1 else []


def _parts(lines: list[Line], is_gap: Callable[[Line], bool]) -> Iterator[list[Line]]:
    """A title or a size with a gap below it stays with what follows."""
    part: list[Line] = []
    for gap, run in groupby(lines, is_gap):
        new = [] if gap else list(run)
        part += new
        if any(_has_cells(line) and (len(new) > 2 or not stated_size([line])) for line in new):
            yield part
            part = []
    if part and not all(line.text.lstrip().startswith(("#", "//")) for line in part):
        yield part


def _is_gap(line: Line) -> bool:
    return not line.text.strip(' "' + SEPARATORS) or bool(re.fullmatch(r"={3,}\s*", line.text))


def _has_cells(line: Line) -> bool:
    return is_row(line) or bool(numbers_in(line.text))


def _header_fits_the_whole(parts: list[list[Line]]) -> bool:
    try:
        header, _ = read_lines([line for part in parts for line in part])
    except BadFileError:
        return False
    return bool(header.size)


def _blank_lines_are_no_rows(parts: list[list[Line]], puzzles: list[PuzzleInFile]) -> bool:
    """So it is where empty cells have a symbol. A part that is all filled shows nothing."""
    symbols = [
        puzzle.stores_clues or not puzzle.reading.filled or read_lines(part)[1].style.empty
        for part, puzzle in zip(parts, puzzles, strict=True)
    ]
    full = [all(map(all, puzzle.reading.puzzle.picture or ())) for puzzle in puzzles]
    return any(symbols) and all(map(any, zip(symbols, full, strict=True)))


def _is_in_colours(lines: list[Line]) -> bool:
    """Most lines are equally long rows of digits: 0, and at least two others."""
    texts = [line.text for line in lines if line.text.strip()]
    rows = ["".join(re.sub("[,;]", "", text).split()) for text in texts if _DIGITS.fullmatch(text)]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    rows = [row for row in rows if len(row) == width]
    digits, body = set("".join(rows)), "".join(rows[1:])  # The first row may be a header.
    coloured = sum(map(body.count, "23456789"))
    is_grid = width > 2 and len(rows) > max(2, len(texts) / 2)
    return is_grid and "0" in digits and len(digits) > 2 and coloured >= _FEWEST_COLOURED_CELLS
