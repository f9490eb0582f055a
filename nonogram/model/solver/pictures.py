"""Compare solutions cell by cell."""

from nonogram.model.puzzle import Picture, Position


def cells_of(picture: Picture) -> dict[Position, bool]:
    return {Position(y, x): black for y, row in enumerate(picture) for x, black in enumerate(row)}


def differences(first: Picture | None, second: Picture | None) -> set[Position]:
    if first is None or second is None:
        return set()
    return {at for at, black in cells_of(first).items() if black != second[at.row][at.column]}
