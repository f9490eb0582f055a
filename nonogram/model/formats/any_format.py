"""Read the puzzles in a file of any format. The content decides which format it is."""

import re
from importlib.util import find_spec

from common.decoding import MAX_BYTES, BadFileError, Decoded, FileProblem, decode
from nonogram.model.formats.image_kinds import image_format
from nonogram.model.formats.non import looks_like_non, read_non
from nonogram.model.formats.picture_text import read_picture
from nonogram.model.formats.problems import FormatProblem, TaskProblem
from nonogram.model.formats.reading import PuzzleInFile, Reading
from nonogram.model.formats.stored_clues import stores_clues

# A picture's title in angle brackets, such as <Boat>, is no XML.
_XML_OPENING = re.compile(r"\s*<(?:[?!]|puzzleset\b|[a-zA-Z][^<>]*>\s*<)")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]{1,40})["']""")


def read_puzzles(data: bytes, name: str = "") -> list[PuzzleInFile]:
    """At least one, in the file's order. The name only settles what the content leaves open."""
    if image_format(data):
        check_pillow()
        from nonogram.model.formats.images import read_pixel_art

        return [PuzzleInFile(read_pixel_art(data), stores_clues=False)]
    reading = read_puzzle(data)
    text = (_decode_as_declared(data) or decode(data)).text
    return [PuzzleInFile(reading, stores_clues(reading, text))]


def check_pillow() -> None:
    if not find_spec("PIL"):
        raise BadFileError(TaskProblem.NO_PILLOW)


def read_puzzle(data: bytes) -> Reading:
    """A bad file raises BadFileError with a FormatProblem, PictureProblem or FileProblem."""
    text, encoding = _decode_as_declared(data) or decode(data)
    if _XML_OPENING.match(text):
        from nonogram.model.formats.webpbn import read_webpbn  # Most starts never need a parser.

        return read_webpbn(text, encoding)
    if looks_like_non(text):
        return Reading(read_non(text), encoding, format=".non")
    return read_picture(data)


def _decode_as_declared(data: bytes) -> Decoded | None:
    """Editors convert a file without touching its declaration, so that only settles a doubt."""
    found = _DECLARED_ENCODING.match(data[:1000])
    if not found or len(data) > MAX_BYTES or _is_utf8(data):
        return None
    encoding = found[1].decode()
    if encoding.upper().startswith("UTF"):
        return None
    try:
        return Decoded(decode(data.decode(encoding).encode()).text, encoding)
    except LookupError:
        raise BadFileError(FormatProblem.XML_UNKNOWN_ENCODING, encoding=encoding) from None
    except UnicodeError:
        raise BadFileError(FileProblem.BROKEN_ENCODING, encoding=encoding) from None


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
