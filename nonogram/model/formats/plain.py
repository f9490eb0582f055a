"""Write the lab's own format. Its reader is picture_text.py."""

from nonogram.model.puzzle import Puzzle


def write_plain(puzzle: Puzzle) -> bytes:
    """The picture alone, in # and dots. A puzzle that has only clues must be solved first."""
    if puzzle.picture is None:
        raise ValueError("The puzzle has no picture to write.")
    rows = ("".join(".#"[black] for black in row) for row in puzzle.picture)
    return "\n".join([*rows, ""]).encode()
