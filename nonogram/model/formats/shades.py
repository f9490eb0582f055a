"""From shades of grey to cells: scale them to a grid, then part dark from light."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from nonogram.model.puzzle import MAX_SIDE, Picture

Shades = tuple[bytes, ...]  # Rows from the top; 0 is black and 255 is white.
Size = tuple[int, int]  # Width and height.

WHITE = 255
_MIDDLE_GREY = 128


class Source(NamedTuple):
    """What a picture can be made from at any width: an image, or another picture."""

    shades: Shades
    proportions: Size  # Those of the original; the shades may have been squeezed.
    usual_width: int
    title: str = ""
    trimmed: "Source | None" = None  # Without its blank margins. Pixel art keeps them.

    @classmethod
    def from_picture(cls, picture: Picture, title: str = "") -> "Source":
        return cls(shades_of(picture), size_of(picture), len(picture[0]), title)

    @property
    def greatest_width(self) -> int:
        """At any greater one, a side would be over the limit. 0 for a very narrow strip."""
        return sum(self.height_at(width) <= MAX_SIDE for width in range(1, MAX_SIDE + 1))

    def height_at(self, width: int) -> int:
        return max(1, round(width * self.proportions[1] / self.proportions[0]))

    def at_width(self, width: int) -> Shades:
        return scaled(self.shades, (width, self.height_at(width)))


def size_of(rows: Sequence[Sequence[int]]) -> Size:
    return len(rows[0]), len(rows)


def shades_of(picture: Picture) -> Shades:
    return tuple(bytes(0 if black else WHITE for black in row) for row in picture)


def scaled(shades: Shades, size: Size) -> Shades:
    """Each cell is the average of the area that it covers, so nothing is cut off or skipped."""
    width, height = size
    rows = (_scaled_line(row, width) for row in shades)
    columns = (_scaled_line(column, height) for column in zip(*rows, strict=True))
    return tuple(map(bytes, zip(*columns, strict=True)))


def best_threshold(shades: Shades) -> int:
    """Otsu's method: the cut that leaves the darks and the lights furthest apart.

    A fixed middle grey would lose a pencil line, which darkens its cells only a little.
    """
    counts = Counter(chain.from_iterable(shades))
    all_cells, all_light = counts.total(), sum(map(sum, shades))
    best, best_spread = _MIDDLE_GREY, 0.0
    cells = light = 0
    for shade, next_shade in pairwise(sorted(counts)):
        cells += counts[shade]
        light += counts[shade] * shade
        distance = (all_light - light) / (all_cells - cells) - light / cells
        spread = cells * (all_cells - cells) * distance**2
        if spread > best_spread:
            best, best_spread = (shade + next_shade + 1) // 2, spread
    return best


def cut(shades: Shades, threshold: int | None = None, invert: bool = False) -> Picture:
    """Cells darker than the threshold are black. Without one, the best is taken."""
    if threshold is None:
        threshold = best_threshold(shades)
    return tuple(tuple((shade < threshold) != invert for shade in row) for row in shades)


def _scaled_line(line: Sequence[int], length: int) -> list[int]:
    sums = [0, *accumulate(line)]
    # The line's sum up to each new cell's edge, in parts of 1/length: an edge may split a pixel.
    edges = (divmod(index * len(line), length) for index in range(length))
    totals = [sums[whole] * length + line[whole] * part for whole, part in edges]
    totals.append(sums[-1] * length)
    return [round((end - start) / len(line)) for start, end in pairwise(totals)]
