"""Read the files that the students were given."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from common.decoding import BadFileError
from nonogram.controller.app.bundled import bundled_files, open_bundled
from nonogram.controller.grading.checking import check_files
from nonogram.controller.grading.search import search
from nonogram.model.grading._given import Given, keys_of
from nonogram.model.grading.entries import Solved

_SECONDS = 1  # To solve a file that holds only clues.


def read_given(folders: Sequence[Path]) -> Given:
    """Those in the instructor's `folders`, and our bundled puzzles."""
    files = check_files(search(folders, students=folders), _SECONDS, lambda *_: None)
    pictures = [file.picture for file in files if isinstance(file, Solved)]
    for path in bundled_files():
        with suppress(BadFileError):  # Somebody may have added a file of another kind.
            pictures.append(open_bundled(path).picture)
    return Given(keys_of(filter(None, pictures)), frozenset(file.details.digest for file in files))
