"""Read the files that the students were given."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import puzzles
from common.decoding import BadFileError
from common.files import read_file
from course.grading.controller.checking import check_files
from course.grading.controller.search import search
from course.grading.model.entries import Solved
from course.grading.model.given import Given, keys_of
from nonogram.model.reader import read_puzzle

_SECONDS = 1  # To solve a file that holds only clues.


def read_given(folders: Sequence[Path]) -> Given:
    """Those in the instructor's `folders`, and our bundled puzzles."""
    files = check_files(search(folders, students=folders), _SECONDS, lambda *_: None)
    pictures = [file.picture for file in files if isinstance(file, Solved)]
    for path in Path(puzzles.__file__).parent.glob("*.txt"):
        with suppress(BadFileError):  # Somebody may have added a file of another kind.
            pictures.append(read_puzzle(read_file(path)).picture)
    digests = frozenset(file.details.digest for file in files)
    return Given(keys_of(filter(None, pictures)), digests, folders)
