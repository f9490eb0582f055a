"""Parse XML that we cannot trust into elements that remember their lines.

ElementTree would not do: it rejects the &copy; of real files, yet expands the entities that a
file declares, which can blow a few lines up to gigabytes. Nothing here opens a DTD.
"""

import html
from itertools import count
from xml.parsers import expat

from common.decoding import BadFileError
from nonogram.model.formats.problems import FormatProblem

_MAX_DEPTH = 20
_MAX_ELEMENTS = 100_000  # The clues of the largest puzzle take some 40,000.
_REFUSED_DECLARATIONS = {
    "<!ENTITY": FormatProblem.XML_ENTITIES,
    "<!ATTLIST": FormatProblem.XML_ATTRIBUTE_LISTS,  # Defaults are copied into every element.
}


class Element:
    __slots__ = ("_children", "_pieces", "_tag", "attributes", "line")  # There may be very many.

    def __init__(self, tag: str, attributes: dict[str, str], line: int) -> None:
        self.attributes = attributes
        self.line = line
        self._tag = tag
        self._children: list[Element] = []
        self._pieces: list[str] = []

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self._children if child._tag == tag]


def parse_xml(text: str | bytes) -> Element:
    """The document, whose only child is the root element."""
    # Nothing may precede <?xml, but a pasted file often starts with a blank line.
    body = text.lstrip()
    skipped_lines = len(text.splitlines()) - len(body.splitlines())
    parser = expat.ParserCreate()
    opened = [Element("", {}, 0)]
    numbers = count(1)

    def line() -> int:
        return skipped_lines + parser.CurrentLineNumber

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > _MAX_DEPTH:
            raise BadFileError(FormatProblem.XML_TOO_DEEP, line=line(), limit=_MAX_DEPTH)
        if next(numbers) > _MAX_ELEMENTS:
            raise BadFileError(FormatProblem.XML_TOO_MANY_ELEMENTS, limit=_MAX_ELEMENTS)
        element = Element(tag, attributes, line())
        opened[-1]._children.append(element)
        opened.append(element)

    def other_markup(markup: str) -> None:
        if markup in _REFUSED_DECLARATIONS:
            raise BadFileError(_REFUSED_DECLARATIONS[markup], line=line())

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: opened.pop()
    parser.CharacterDataHandler = lambda piece: opened[-1]._pieces.append(piece)
    parser.DefaultHandlerExpand = other_markup
    # Told that there is a DTD which it has not read, expat leaves unknown entities to us.
    parser.UseForeignDTD(True)
    parser.SkippedEntityHandler = lambda name, _: opened[-1]._pieces.append(
        html.unescape(f"&{name};")
    )
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        place = {"line": skipped_lines + error.lineno, "column": error.offset + 1}
        raise BadFileError(FormatProblem.XML_SYNTAX, **place) from None
    except (LookupError, ValueError):  # The parser does not know the declared encoding.
        raise BadFileError(FormatProblem.XML_SYNTAX) from None
    return opened[0]
