"""Just enough PDF for worksheets. Pillow's own PDF is one picture a page, which is large or blurs.

Lengths are in points, 72 to the inch, and are measured from the top left corner as on a Canvas.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

MM = 72 / 25.4
BLACK = 0.0  # Shades of grey run from 0 to 1.

# Every PDF reader has Helvetica, so numbers need no font file. It has no Cyrillic, though.
_HELVETICA = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>"
_DIGIT_WIDTH, _DIGIT_HEIGHT = 0.556, 0.703  # As parts of the font's size.


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Stencil(NamedTuple):
    """Words as a picture of one bit a dot. A set bit is ink, and each row starts on a new byte."""

    words: str
    width: int
    height: int
    bits: bytes


class Page:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._stencils: list[Stencil] = []
        self._operations = [f"1 0 0 -1 0 {height:.2f} cm 2 J"]  # Y grows down; lines end square.

    def fill(self, boxes: Iterable[Box], grey: float) -> None:
        # As one shape, or a viewer would show seams between neighbours.
        if shape := " ".join(f"{_numbers(*box)} re" for box in boxes):
            self._operations.append(f"{grey} g {shape} f")

    def line(self, ends: tuple[float, float, float, float], width: float, grey: float) -> None:
        start, end = _numbers(*ends[:2]), _numbers(*ends[2:])
        self._operations.append(f"{grey} G {width:.2f} w {start} m {end} l S")

    def number(self, number: int, box: Box, size: float) -> None:
        """In the middle of the box, and made narrower if it would not fit."""
        natural = len(str(number)) * _DIGIT_WIDTH * size
        width = min(natural, 0.85 * box.width)
        x, y = box.left + (box.width - width) / 2, box.top + (box.height + _DIGIT_HEIGHT * size) / 2
        place = _numbers(size * width / natural, 0, 0, -size, x, y)
        self._operations.append(f"{BLACK} g BT /Digits 1 Tf {place} Tm ({number}) Tj ET")

    def stamp(self, stencil: Stencil, box: Box, grey: float) -> None:
        place = _numbers(box.width, 0, 0, -box.height, box.left, box.top + box.height)
        name = f"/Words{len(self._stencils)}"
        self._stencils.append(stencil)
        # One invisible character over the picture carries the words, for searching and copying.
        meaning = f"/Span << /ActualText <FEFF{stencil.words.encode('utf-16-be').hex()}> >>"
        carrier = _numbers(box.width / _DIGIT_WIDTH, 0, 0, -box.height * 0.8)
        baseline = _numbers(box.left, box.top + box.height * 0.8)
        self._operations += [
            f"q {grey} g {place} cm {name} Do Q",
            f"q {meaning} BDC BT 3 Tr /Digits 1 Tf {carrier} {baseline} Tm (0) Tj ET EMC Q",
        ]


def pdf_of(pages: Sequence[Page]) -> bytes:
    """A PDF is a list of numbered objects, which refer to each other as "7 0 R"."""
    objects = [b"<< /Type /Catalog /Pages 2 0 R >>", b"(the list of pages)", _HELVETICA.encode()]

    def add(body: bytes) -> str:
        objects.append(body)
        return f"{len(objects)} 0 R"

    references = []
    for page in pages:
        contents = add(_stream("", "\n".join(page._operations).encode()))
        images = " ".join(
            f"/Words{index} {add(_image(stencil))}" for index, stencil in enumerate(page._stencils)
        )
        description = (
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {_numbers(page.width, page.height)}] "
            f"/Resources << /Font << /Digits 3 0 R >> /XObject << {images} >> >> "
            f"/Contents {contents} >>"
        )
        references.append(add(description.encode()))
    objects[1] = f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(references)}] >>".encode()
    return _with_index(objects)


def _numbers(*numbers: float) -> str:
    return " ".join(f"{round(number, 2):g}" for number in numbers)


def _stream(entries: str, data: bytes) -> bytes:
    packed = zlib.compress(data)
    head = f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n"
    return head.encode() + packed + b"\nendstream"


def _image(stencil: Stencil) -> bytes:
    size = f"/Width {stencil.width} /Height {stencil.height}"
    return _stream(f"/Subtype /Image {size} /ImageMask true /Decode [1 0]", stencil.bits)


def _with_index(objects: Sequence[bytes]) -> bytes:
    """The whole file. It ends with a table of the byte at which each object starts."""
    file = bytearray(b"%PDF-1.5\n%\xff\xff\xff\xff\n")  # The second line says "this is binary".
    table = [b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)]
    for number, body in enumerate(objects, 1):
        table.append(b"%010d 00000 n \n" % len(file))
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
    return bytes(file) + b"".join(table) + trailer % (len(objects) + 1, len(file))
