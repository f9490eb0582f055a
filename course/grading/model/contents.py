"""Judge by its content whether a text that did not open is an attempt at a puzzle.

Students invent their own formats. So a text is passed over only if it is plainly something else,
and shows no sign of a grid.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from nonogram.model.puzzle import MAX_SIDE

_SAMPLE = 100_000  # Characters. A picture shows itself well within these.
_VALUE = "0"
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_WORD = re.compile(r"[A-ZА-ЯЁ]?[^\W\d_A-ZА-ЯЁ]+|[A-ZА-ЯЁ]+")  # camelCase is two words.
_ENCODED = re.compile(r"[A-Za-z0-9+/]{40,}")
_ROW = re.compile(r"""[^\s"'<>,;:=()\[\]{}!/]{3,}""")
_NUMBER_LINES = re.compile(r"(?:^[ \t]*[0-9][0-9 \t,;]*(?:\n|\Z)){3}", re.MULTILINE)
_EMPTY_CLUES = re.compile(r"[0-9]{1,3} [0-9]{1,3}(?: *\n0)+\s*")
_LETTERS = re.compile(r"[^\W\d_]{3}")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}")
_NEAR = 6  # Strings from one row to the next, with the markup between them.
_CELLS = re.compile(r"[#.*?@+_xXoOхХоО01█▓░■□ ]{3,}")
_SIDE = r"""\b(?:{})["'\s:=>]{{1,6}}([0-9]{{1,3}})(?![\w.%])"""
_WIDTH = re.compile(_SIDE.format("width|cols|columns|ширина"), re.IGNORECASE)
_HEIGHT = re.compile(_SIDE.format("height|rows|высота"), re.IGNORECASE)
_TITLE_WITH_SIZE = re.compile(r"[^\n]{0,30}\b[0-9]{1,2} ?[x×х] ?[0-9]{1,2} *\n")
_PUZZLE_TABLE = re.compile(
    r"blob|level|puzzle|pict|image|grid|field|matrix|cross|nono|cell|map|board|solution|width|size",
    re.IGNORECASE,
)
_TOOLS_MARKUP = re.compile(
    r"""xmlns(?::\w+)?=["'](?:urn:schemas-|https?://(?:schemas\.android|javafx|[\w.]*apache\.org"""
    r"|schemas\.microsoft\.com/(?!2003/10/Serialization)|www\.w3\.org/(?:2000/svg|1999/xhtml)))"
    r"|<!DOCTYPE html",
    re.IGNORECASE,
)


def is_attempt(text: str) -> bool:
    text = text[:_SAMPLE]
    if _TOOLS_MARKUP.search(text[:2000]):
        return False
    return is_grid_like(text) or _states_size(text) or not _is_words(text)


def is_other_database(data: bytes) -> bool:
    """SQLite keeps its tables' definitions as plain text. Most hold only players and scores."""
    if not data.startswith(b"SQLite format 3") or len(data) > _SAMPLE:
        return False
    text = "\n".join(words.decode() for words in re.findall(rb"[ -~]{3,}", data))
    return "CREATE TABLE" in text and not _PUZZLE_TABLE.search(text) and not is_grid_like(text)


def is_grid_like(text: str) -> bool:
    text = text[:_SAMPLE]
    return _has_block(text) or _has_drawn_rows(text) or _has_many_values(text)


def is_empty_clues(text: str) -> bool:
    """A size, and then 0 on every line: an editor has saved a blank board."""
    return bool(_EMPTY_CLUES.fullmatch(text[:_SAMPLE]))


def may_be_picture_in_numbers(text: str) -> bool:
    """Ragged lines of numbers are clues, unless they fit another way to write a picture."""
    lines = [
        [int(n) for n in re.findall("[0-9]{1,9}", line)] for line in text[:_SAMPLE].split("\n")
    ]
    lines = [line for line in lines if line]
    several = [line for line in lines[1:] if len(line) > 1]  # The first may be a size.
    if len(several) < 2:
        return False
    # The columns of the filled cells, the cells' coordinates, or the lengths of all runs.
    rising = all(a < b for line in several for a, b in pairwise(line))
    even = len({len(line) for line in several}) == 1 and len(several) >= len(lines) - 2
    same_sum = len({sum(line) for line in several}) == 1
    return rising or even or same_sum


def _has_block(text: str) -> bool:
    """Two lines of cell symbols, three of numbers, or four equally long ones without words."""
    lines = [line.strip() for line in text.split("\n")]
    if any(_CELLS.fullmatch(a) and _CELLS.fullmatch(b) and a != b for a, b in pairwise(lines)):
        return True
    if _NUMBER_LINES.search(text):
        return True
    lengths = (len(line) if line.isalnum() or not _LETTERS.search(line) else 0 for line in lines)
    return any(length > 2 and len(list(run)) >= 4 for length, run in groupby(lengths))


def _has_drawn_rows(text: str) -> bool:
    """Three equally long strings of two symbols close together, or a whole grid in one string."""
    if any(_changes(bits) > 3 for bits in re.findall("[01]{16,}", text)):
        return True
    seen: dict[int, list[tuple[int, str]]] = defaultdict(list)  # By length: places and rows.
    for place, row in enumerate(_ROW.findall(text)):
        symbols = set(row)
        if len(row) > 15 and 2 <= len(symbols) <= 3 and _changes(row) > 3:
            return True
        if len(symbols) == 2 and not _is_short_word(row) and not _COLOUR.fullmatch(row):
            seen[len(row)].append((place, row))
            places, rows = zip(*seen[len(row)][-3:], strict=True)
            alike = len(set(rows)) > 1 and set("".join(rows)) == symbols
            if len(rows) == 3 and alike and place - places[0] <= 2 * _NEAR:
                return True
    return False


def _has_many_values(text: str) -> bool:
    """Prose, settings and code keep bringing new words. A grid repeats a few, among its values."""
    tokens = [_VALUE if _is_value(token) else token for token in _TOKEN.findall(text)]
    in_a_list = any(len(set(stretch)) <= 2 for stretch in _stretches(tokens, 12))
    return in_a_list or any(
        len(set(stretch)) <= 8 and stretch.count(_VALUE) >= 8 for stretch in _stretches(tokens, 48)
    )


def _stretches(tokens: list[str], length: int) -> Iterator[list[str]]:
    return (tokens[at : at + length] for at in range(0, len(tokens) - length + 1, length // 4))


def _is_value(token: str) -> bool:
    if token.isdecimal():
        return len(token) <= 3 and int(token) <= MAX_SIDE
    return token.lower() in ("true", "false", "black", "white", "filled", "empty")


def _states_size(text: str) -> bool:
    """A picture may be packed or enciphered, but its size is still given."""
    width, height = _WIDTH.search(text), _HEIGHT.search(text)
    if width and height:
        return all(1 < int(side[1]) <= 100 for side in (width, height))
    return bool(_TITLE_WITH_SIZE.match(text))


def _is_words(text: str) -> bool:
    """Markup, code and settings are mostly words too. Base64 only seems to be."""
    plain = re.sub(r"(.)\1{5,}|\s", " ", text)  # Without indents and ruled lines.
    words = _WORD.findall(_ENCODED.sub(_keep_path, plain))
    letters = sum(len(word) for word in words if _is_word(word))
    return bool(words) and letters >= 0.4 * len(plain.replace(" ", "")) and _is_varied(plain)


def _keep_path(found: re.Match[str]) -> str:
    return found[0] if found[0].count("/") > len(found[0]) / 20 else ""


def _is_varied(text: str) -> bool:
    """Rows of letters, such as RGGB, take few of the alphabet."""
    letters = [letter for letter in text.lower() if letter.isalpha()]
    return len(set(letters)) >= min(10, len(letters) / 3)


def _is_word(word: str) -> bool:
    return len(set(word)) > 2 or (len(word) > 1 and bool(re.search("[aeiouyаеиоуыя]", word)))


def _is_short_word(word: str) -> bool:
    return word.isalpha() and len(word) < 4 and word.islower() and not set(word) & set("xх")


def _changes(row: str) -> int:
    return sum(a != b for a, b in pairwise(row))
