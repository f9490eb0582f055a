"""Open a puzzle in any format that we know. The readers are imported late, as they load slowly."""

from collections.abc import Callable, Sequence
from pathlib import Path

from common.decoding import MAX_BYTES, BadFileError
from common.files import read_file
from nonogram.controller.background.solving import solve_within
from nonogram.model.formats import image_kinds
from nonogram.model.formats.image_kinds import ImageProblem, image_format
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.reading import PuzzleInFile, Reading
from nonogram.model.formats.shades import Source
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.steps import Verdict


def open_puzzles(path: Path) -> list[PuzzleInFile]:
    from nonogram.model.formats.any_format import read_puzzles

    return read_puzzles(read_text_or_image(path, image_kinds.MAX_PIXEL_ART_BYTES), path.name)


def open_puzzle(path: Path) -> Reading:
    """The first puzzle in the file."""
    return open_puzzles(path)[0].reading


def open_puzzle_or_image(path: Path) -> Reading | Source:
    return open_puzzles_or_image(path, true_shades=False)[0]


def open_puzzles_or_image(path: Path, true_shades: bool) -> Sequence[Reading | Source]:
    """An image comes as a Source if it is no puzzle as it stands, or its shades are asked for."""
    from nonogram.model.formats.any_format import check_pillow, read_puzzles

    data = read_text_or_image(path, image_kinds.MAX_IMAGE_BYTES)
    try:
        if not (true_shades and image_format(data)):
            return [each.reading for each in read_puzzles(data, path.name)]
    except BadFileError as error:
        if error.problem is not ImageProblem.NOT_PIXEL_ART:
            raise
    check_pillow()
    from nonogram.model.formats.images import read_source

    return [read_source(data, true_shades)]


def picture_of(puzzle: Puzzle, seconds: int) -> tuple[Picture, bool]:
    """Solve it if it has only clues. With the picture comes whether there may be others."""
    if puzzle.picture is not None:
        return puzzle.picture, False
    outcome = solve_within(puzzle, seconds)
    if outcome.solution is None:
        none = outcome.verdict is Verdict.NONE
        problem = TaskProblem.NO_SOLUTION if none else TaskProblem.UNSOLVED
        raise BadFileError(problem, seconds=seconds)
    return outcome.solution, outcome.verdict is not Verdict.UNIQUE


def read_text_or_image(
    path: Path, image_limit: int, read: Callable[[Path, int], bytes] = read_file
) -> bytes:
    """An image may be far larger than any text puzzle."""
    data = read(path, MAX_BYTES)
    return read(path, image_limit) if len(data) > MAX_BYTES and image_format(data) else data


def start_of(path: Path) -> bytes:
    """As much as a text puzzle may hold, or nothing if the file cannot be read."""
    try:
        return read_file(path)[:MAX_BYTES]
    except BadFileError:
        return b""


def count_puzzles(path: Path) -> int:
    """Those that cannot be played count too. 0 for an image, or a file that does not open."""
    try:
        found = [] if is_image(path) else open_puzzles(path)
    except BadFileError:
        return 0
    place = found[0].reading.place if found else None
    return place[1] if place else len(found)


def is_image(path: Path) -> bool:
    return bool(image_format(start_of(path)))
