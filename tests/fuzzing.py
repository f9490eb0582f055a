"""Fuzz a reader: `python -m tests.fuzzing READER SECONDS`, after `pip install atheris`.

Every input must give a result or an error that can be worded, within 3 s and 1 GiB.
"""

import gzip
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cannon", "common", "nonogram"]):
    from cannon.model.bubbles.layout_file import read_layout
    from cannon.view.bubbles.text import LAYOUT_PROBLEMS
    from common.decoding import BadFileError
    from common.language import Language
    from common.model.scores import Score
    from common.model.stored import StorageError, pack, unpack
    from common.view.text import clock, explain_file
    from nonogram.model.app.progress import SavedGame
    from nonogram.model.formats import non, webpbn
    from nonogram.model.formats.any_format import read_puzzles
    from nonogram.model.puzzle import MAX_SIDE
    from nonogram.view.files.refusals import explain
    from tests.nonogram.pictures import BOAT, puzzle_of

PROJECT = Path(__file__).resolve().parent.parent


def try_puzzle(data):
    try:
        puzzle = read_puzzles(data)[0].reading.puzzle
    except BadFileError as error:
        for language in Language:
            explain(error, language).encode()
    else:
        assert 1 <= min(puzzle.width, puzzle.height) <= max(puzzle.width, puzzle.height) <= MAX_SIDE
        assert any(puzzle.rows)
        puzzle.title.encode()


def try_layout(data):
    try:
        assert read_layout(data).bubbles
    except BadFileError as error:
        for language in Language:
            explain_file(error, LAYOUT_PROBLEMS, language).encode()


def try_stored(data):
    # Random bytes are hardly ever valid gzip, so the JSON inside it is fuzzed too.
    for content in (data, gzip.compress(data, 1)):
        for kind in (Score, SavedGame):
            try:
                records = unpack(content, kind)
            except StorageError:
                continue
            assert unpack(pack(records), kind) == records
            assert all(clock(record.seconds) for record in records)


def readers():
    """For each name: what to try, and the files to start from."""
    boat = puzzle_of(*BOAT, title="Лодка")
    puzzles = [boat, boat._replace(picture=None)]
    stored = [pack([Score(1.5, 2, 3, "easy", "Имя")]), pack([SavedGame("# .", 1, False)])]
    return {
        "pictures": (
            try_puzzle,
            [each.read_bytes() for each in PROJECT.glob("tests/samples/as-saved/*")],
        ),
        "readings": (
            try_puzzle,
            [each.read_bytes() for each in PROJECT.glob("tests/samples/readings/*")],
        ),
        "non": (try_puzzle, list(map(non.write_non, puzzles))),
        "xml": (try_puzzle, list(map(webpbn.write_webpbn, puzzles))),
        "layouts": (try_layout, [each.read_bytes() for each in PROJECT.glob("puzzles/bubbles/*")]),
        "stored": (try_stored, stored + list(map(gzip.decompress, stored))),
    }


def main(reader, seconds):
    attempt, seeds = readers()[reader]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        limits = [f"-max_total_time={seconds}", "-timeout=3", "-rss_limit_mb=1024"]
        atheris.Setup([sys.argv[0], corpus, *limits], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
