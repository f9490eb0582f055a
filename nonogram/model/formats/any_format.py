"""Read a puzzle in any text format. The content decides which, never the file's name."""

import re

from common.decoding import MAX_BYTES, BadFileError, Decoded, FileProblem, decode
from nonogram.model.formats.non import looks_like_non, read_non
from nonogram.model.formats.picture_text import read_picture
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.formats.reading import Reading

# A picture's title in angle brackets, such as <Boat>, is no XML.
_XML_OPENING = re.compile(r"\s*<(?:[?!]|puzzleset\b|[a-zA-Z][^<>]*>\s*<)")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]{1,40})["']""")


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
