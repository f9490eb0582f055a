"""Words on a printed page, in any alphabet that a font on this computer has."""

import unicodedata
from contextlib import suppress

from PIL import Image, ImageDraw, ImageFont
from PIL.ImageFont import FreeTypeFont

from nonogram.view.printing.pdf import BLACK, Box, Page, Stencil

# Pillow looks for these in the system's font folders. Those that have Cyrillic come first.
_FONT_FILES = [
    *("arial.ttf", "segoeui.ttf"),  # Windows
    *("Arial.ttf", "Helvetica.ttc"),  # macOS
    *("LiberationSans-Regular.ttf", "DejaVuSans.ttf", "NotoSans-Regular.ttf", "FreeSans.ttf"),
    *("msyh.ttc", "Arial Unicode.ttf", "NotoSansCJK-Regular.ttc"),  # East Asian letters
]
_DOTS = 160  # The fonts' size. That is over 800 dots an inch in a title of 14 points.
_NO_SUCH_LETTER = "\uffff"
_STAND_INS = {"×": "x", "…": "...", "’": "'"}


class NoFontError(Exception):
    """This computer has none of the fonts that we know."""


class Lettering:
    def __init__(self) -> None:
        self.missing: set[str] = set()  # Letters that no font had, and that were written as "?".
        self._fonts = _find_fonts()
        self._known: dict[tuple[FreeTypeFont, str], bool] = {}

    def write(self, page: Page, words: str, box: Box, size: float, grey: float = BLACK) -> None:
        """One line from the box's top left corner, cut with an ellipsis if it is too wide."""
        words = unicodedata.normalize("NFC", words)  # macOS keeps a file's "й" as two characters.
        font = min(self._fonts, key=lambda font: len(self._lacking(font, words)))
        dot = size / _DOTS
        if font.getlength(words) * dot > box.width:
            while words and font.getlength(words + "…") * dot > box.width:
                words = words[:-1]
            words = words.rstrip() + "…"
        for letter in self._lacking(font, words):
            words = words.replace(letter, _STAND_INS.get(letter, "?"))
            self.missing |= {letter} - _STAND_INS.keys()
        stencil = _stencil(words, font)
        place = box._replace(width=stencil.width * dot, height=stencil.height * dot)
        page.stamp(stencil, place, grey)

    def _lacking(self, font: FreeTypeFont, words: str) -> set[str]:
        """Pillow cannot be asked, but a font draws every letter that it lacks as the same box."""
        for letter in words:
            if (font, letter) not in self._known:
                is_box = _stencil(letter, font).bits == _stencil(_NO_SUCH_LETTER, font).bits
                self._known[font, letter] = letter == " " or not is_box
        return {letter for letter in words if not self._known[font, letter]}


def _find_fonts() -> list[FreeTypeFont]:
    fonts = []
    for name in _FONT_FILES:
        with suppress(OSError):
            fonts.append(ImageFont.truetype(name, _DOTS))
    with suppress(TypeError):  # Pillow has had a Latin font of its own only since 10.1.
        if isinstance(own := ImageFont.load_default(_DOTS), FreeTypeFont):
            fonts.append(own)
    if not fonts:
        raise NoFontError
    return fonts


def _stencil(words: str, font: FreeTypeFont) -> Stencil:
    margin = _DOTS // 20  # Some letters lean out of their own width.
    image = Image.new("1", (round(font.getlength(words)) + 2 * margin, round(1.3 * _DOTS)))
    ImageDraw.Draw(image).text((margin, _DOTS), words, fill=1, font=font, anchor="ls")
    return Stencil(words, *image.size, image.tobytes())
