"""Whether a file stores its clues, which the assignment wants computed on reading."""

import re
from collections.abc import Sequence

from nonogram.model.clues import Clue
from nonogram.model.formats.reading import Reading

_NON_CLUES = re.compile(r"^[ \t]*(?:rows|columns)\b.*\n\s*[0-9]", re.MULTILINE | re.IGNORECASE)
_JSON_CLUES = re.compile(r'(?:clue|hint|подсказ)\w{0,20}"\s*:\s*\[[\s\[\]]*[0-9]', re.IGNORECASE)
_NUMBER = re.compile(r"[1-9][0-9]*")


def stores_clues(reading: Reading, text: str) -> bool:
    """`text` is what the reading was made from."""
    puzzle = reading.puzzle
    if puzzle.picture is None or _JSON_CLUES.search(text):
        return True
    if reading.format == ".gno":
        return "[row" in text.lower()
    if reading.format == ".non":
        return bool(_NON_CLUES.search(text))
    # Under any other key, or in a comment, the numbers themselves give the clues away.
    # But ones could be the picture's own cells, and two more numbers could be its size.
    if sum(block > 1 for clue in puzzle.rows + puzzle.columns for block in clue) <= 2:
        return False
    numbers = "".join(f"({number})" for number in _NUMBER.findall(text))
    rows, columns = _spelled(puzzle.rows), _spelled(puzzle.columns)
    return rows in numbers and columns in numbers.replace(rows, "|", 1)


def _spelled(clues: Sequence[Clue]) -> str:
    return "".join(f"({block})" for clue in clues for block in clue)
