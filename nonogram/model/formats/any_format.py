"""Read the puzzles in a file of any format. The content decides which format it is.

A reader that few files need is imported only when one does, so that a picture opens quickly.
"""

import re
from contextlib import suppress
from importlib.util import find_spec

from common.decoding import BadFileError, FileProblem, decode
from nonogram.model.formats.image_kinds import image_format
from nonogram.model.formats.non import looks_like_non, read_non
from nonogram.model.formats.picture_json import looks_like_json
from nonogram.model.formats.problems import ClueProblem, FormatProblem, TaskProblem
from nonogram.model.formats.reading import PictureProblem, PuzzleInFile, Reading
from nonogram.model.formats.stored_clues import stores_clues

# A picture's title in angle brackets, such as <Boat>, is no XML.
_XML_OPENING = re.compile(r"\s*<(?:[?!]|puzzleset\b|[a-zA-Z][^<>]*>\s*<)")
_MAY_BE_PLAIN_TEXT = {
    FormatProblem.MISSING_PART,
    FormatProblem.REPEATED_PART,
    PictureProblem.JSON_SYNTAX,
    PictureProblem.JSON_NO_MATRIX,
}


def read_puzzles(data: bytes, name: str = "") -> list[PuzzleInFile]:
    """At least one, in the file's order. The name only settles what the content leaves open."""
    suffix = "." + name.rpartition(".")[2].lower()
    if not image_format(data):
        return _read_text(data, suffix)
    if data.startswith(b"P1"):  # This image format is also a text picture, and needs no Pillow.
        with suppress(BadFileError):
            return _read_text(data, suffix)
    check_pillow()
    from nonogram.model.formats.images import read_pixel_art

    return [PuzzleInFile(read_pixel_art(data), stores_clues=False)]


def check_pillow() -> None:
    if not find_spec("PIL"):
        raise BadFileError(TaskProblem.NO_PILLOW)


def _read_text(data: bytes, suffix: str) -> list[PuzzleInFile]:
    try:
        text, encoding = decode(data)
    except BadFileError as error:
        if error.problem is FileProblem.NOT_UNICODE and data.lstrip().startswith(b"<?xml"):
            return _read_xml_as_declared(data)
        raise
    return [
        PuzzleInFile(reading._replace(encoding=encoding), has_clues)
        for reading, has_clues in _read_decoded(text, suffix)
    ]


def _read_decoded(text: str, suffix: str) -> list[PuzzleInFile]:
    try:
        if _XML_OPENING.match(text):
            from nonogram.model.formats.webpbn import read_webpbn_set

            return read_webpbn_set(text)
        if looks_like_json(text):
            from nonogram.model.formats.json_puzzles import read_json_puzzles

            return read_json_puzzles(text)
        if looks_like_non(text):
            reading = Reading(read_non(text), format=".non")
            return [PuzzleInFile(reading, stores_clues(reading, text))]
    except BadFileError as error:
        return _read_look_alike(text, suffix, error)
    return _read_plain(text, suffix)


def _read_plain(text: str, suffix: str) -> list[PuzzleInFile]:
    from nonogram.model.formats.picture_text import lines_of, read_lines

    with suppress(BadFileError):
        header, grid = read_lines(lines_of(text))
        reading, style = grid.reading(header.title), grid.style
        # Only ones may be clues instead, and no clue has a zero between two of its numbers.
        if style.filled != "1" or (style.empty and max(map(len, reading.puzzle.rows)) > 1):
            return [PuzzleInFile(reading, stores_clues(reading, text))]
    from nonogram.model.formats.plain_text import read_plain_text

    return read_plain_text(text, suffix)


def _read_look_alike(text: str, suffix: str, error: BadFileError) -> list[PuzzleInFile]:
    """Labelled lists with no size only resemble .non, and lists in brackets JSON."""
    if error.problem not in _MAY_BE_PLAIN_TEXT:
        raise error
    try:
        return _read_plain(text, suffix)
    except BadFileError as other:
        are_bare_lists = isinstance(other.problem, ClueProblem) and error.facts == {"part": "width"}
        raise (other if are_bare_lists else error) from None


def _read_xml_as_declared(data: bytes) -> list[PuzzleInFile]:
    """XML may name an old code page, and then its parser decodes it."""
    from nonogram.model.formats.webpbn import read_webpbn_set

    try:
        return read_webpbn_set(data)
    except BadFileError as error:
        is_undecoded = error.problem is FormatProblem.XML_SYNTAX
        raise (BadFileError(FileProblem.NOT_UNICODE) if is_undecoded else error) from None
