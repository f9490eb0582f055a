"""The puzzles that come with the game."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import puzzles
from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from common.view.text import printable
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.formats.reading import PuzzleInFile
from nonogram.model.puzzle import Puzzle
from nonogram.model.reader import read_puzzle
from nonogram.view.app.titles_text import TITLES

_FOLDER = Path(puzzles.__file__).resolve().parent


def bundled_files() -> list[Path]:
    """In the order of TITLES, then any that a student has added. Subfolders are not nonograms."""
    order = {name: place for place, name in enumerate(TITLES)}
    return sorted(_FOLDER.glob("*.txt"), key=lambda path: (order.get(path.stem, len(order)), path))


def open_bundled(path: Path) -> Puzzle:
    """Ours are in the assignment's format, whose reader is far quicker than trying them all."""
    if path.stem in TITLES:
        with suppress(BadFileError):
            return read_puzzle(read_file(path))
    return open_puzzle(path).puzzle


def title_of(puzzle: Puzzle, path: Path, language: Language) -> str:
    if path.stem in TITLES and path.resolve().parent == _FOLDER:
        return TITLES[path.stem](language)
    return puzzle.title or printable(path.stem)


def titles_of(found: Sequence[PuzzleInFile], path: Path, language: Language) -> list[str]:
    """Of a file's puzzles. Those that would have the same title are numbered."""
    titles = [title_of(each.reading.puzzle, path, language) for each in found]
    numbered = enumerate(titles, start=1)
    return [
        f"{title} ({number})" if titles.count(title) > 1 else title for number, title in numbered
    ]
