"""Write the lab's own format. Its reader is picture_text.py."""

from nonogram.model.puzzle import Picture, Puzzle

Rows = tuple[str, ...]  # A picture in # and dots.


def rows_of(picture: Picture) -> Rows:
    return tuple("".join([".#"[black] for black in row]) for row in picture)


def write_plain(puzzle: Puzzle) -> bytes:
    """The picture alone, in # and dots. A puzzle that has only clues must be solved first."""
    if puzzle.picture is None:
        raise ValueError("The puzzle has no picture to write.")
    return "\n".join([*rows_of(puzzle.picture), ""]).encode()
