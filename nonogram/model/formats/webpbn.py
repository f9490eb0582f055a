"""The XML format of webpbn.com: a puzzle with named colours, clues, and a goal image."""

import re
from collections import Counter
from html import escape

from common.decoding import BadFileError
from nonogram.model.formats.parts import LONGEST_QUOTE, WrittenClue, assemble, read_clue
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.formats.reading import (
    PictureProblem,
    PuzzleInFile,
    Reading,
    check_count,
    check_size,
    tidy_title,
)
from nonogram.model.formats.xml_tree import Element, parse_xml
from nonogram.model.puzzle import Picture, Puzzle

_ROW_OR_STRAY = re.compile(r"\|([^|]+)\||\S+")
_BRACKETED_CELL = re.compile(r"\[(.)\]")  # Brackets list the colours that a cell may have.


def read_webpbn_set(text: str | bytes) -> list[PuzzleInFile]:
    """Those that can be played."""
    document = parse_xml(text)
    puzzles = (document.all("puzzleset") or [document])[0].all("puzzle")
    check_count(len(puzzles))
    readings, errors = [], []
    for number, puzzle in enumerate(puzzles, start=1):
        place = (number, len(puzzles)) if len(puzzles) > 1 else None
        has_clues = any(clues.all("line") for clues in puzzle.all("clues"))
        try:
            reading = Reading(_puzzle(puzzle), format="webpbn XML", place=place)
            readings.append(PuzzleInFile(reading, has_clues))
        except BadFileError as error:
            errors.append(error)
    if not readings:
        raise errors[0] if errors else BadFileError(FormatProblem.XML_NO_PUZZLE)
    return readings


def write_webpbn(puzzle: Puzzle) -> bytes:
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<puzzleset>"]
    lines.append('<puzzle type="grid" defaultcolor="black">')
    if title := tidy_title(puzzle.title):
        lines.append(f"<title>{escape(title, quote=False)}</title>")
    lines.append('<color name="white" char=".">FFFFFF</color>')
    lines.append('<color name="black" char="X">000000</color>')
    for kind, clues in (("columns", puzzle.columns), ("rows", puzzle.rows)):
        counts = ("".join(f"<count>{block}</count>" for block in clue) for clue in clues)
        lines.append(f'<clues type="{kind}">')
        lines += [*(f"<line>{each}</line>" for each in counts), "</clues>"]
    if puzzle.picture is not None:
        rows = ("".join(".X"[black] for black in row) for row in puzzle.picture)
        lines += ['<solution type="goal">', "<image>", *(f"|{row}|" for row in rows)]
        lines += ["</image>", "</solution>"]
    return "\n".join([*lines, "</puzzle>", "</puzzleset>", ""]).encode()


class _Palette:
    """A puzzle may use its background and any one other colour, which we call black."""

    def __init__(self, puzzle: Element) -> None:
        self.default = puzzle.attributes.get("defaultcolor", "black")
        self.by_symbol = {".": "white", "X": "black"}
        for colour in puzzle.all("color"):
            self.by_symbol[colour.attributes.get("char", "")] = colour.attributes.get("name", "")
        self._background = puzzle.attributes.get("backgroundcolor", "white")
        self._ink: str | None = None

    def use(self, colour: str, line: int) -> bool:
        """Note a colour that the puzzle uses, and tell whether it is black."""
        if colour == self._background:
            return False
        if self._ink not in (None, colour):
            raise BadFileError(FormatProblem.COLOURS, line=line)
        self._ink = colour
        return True


def _puzzle(puzzle: Element) -> Puzzle:
    kind = puzzle.attributes.get("type", "grid")
    if kind != "grid":
        text = kind[:LONGEST_QUOTE]
        raise BadFileError(FormatProblem.XML_NOT_A_GRID, line=puzzle.line, text=text)
    palette = _Palette(puzzle)
    rows, columns = _clues(puzzle, "rows", palette), _clues(puzzle, "columns", palette)
    solutions = puzzle.all("solution")  # Those of other types are somebody's saved game.
    goals = [each for each in solutions if each.attributes.get("type", "goal") == "goal"]
    images = [image for goal in goals for image in goal.all("image")]
    titles = puzzle.all("title")
    goal, *rivals = {_goal(image, palette) for image in images} or {None}
    if rivals:
        raise BadFileError(PictureProblem.RIVAL_PICTURES, line=images[1].line)
    return assemble(rows, columns, goal, titles[0].text if titles else "")


def _clues(puzzle: Element, kind: str, palette: _Palette) -> list[WrittenClue] | None:
    lists = [each for each in puzzle.all("clues") if each.attributes.get("type") == kind]
    if not lists:
        return None
    if len(lists) > 1:
        raise BadFileError(FormatProblem.REPEATED_PART, line=lists[1].line, part=kind)
    lines = lists[0].all("line")
    check_size(*((0, len(lines)) if kind == "rows" else (len(lines), 0)), line=lists[0].line)
    return [_clue(line, palette) for line in lines]


def _clue(line: Element, palette: _Palette) -> WrittenClue:
    if stray := line.text.strip():  # Passing over <line>3</line> would make it an empty clue.
        raise BadFileError(FormatProblem.XML_BARE_CLUE, line=line.line, text=stray[:LONGEST_QUOTE])
    counts = line.all("count")
    for count in counts:
        palette.use(count.attributes.get("color", palette.default), count.line)
    return read_clue([count.text.strip() for count in counts], line.line)


def _goal(image: Element, palette: _Palette) -> Picture | None:
    rows: list[tuple[int, str]] = []
    text, line, position = image.text, image.line, 0
    for found in _ROW_OR_STRAY.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        if not found[1]:
            raise BadFileError(FormatProblem.XML_NOT_A_ROW, line=line)
        cells = [each for each in found[1] if each in palette.by_symbol or not each.isspace()]
        if row := _BRACKETED_CELL.sub(r"\1", "".join(cells)):
            rows.append((line, row))
            check_size(len(row), len(rows), line=line)
    if not rows:
        return None
    width = Counter(len(row) for _, row in rows).most_common(1)[0][0]
    return tuple(_row(row, line, width, palette) for line, row in rows)


def _row(symbols: str, line: int, width: int, palette: _Palette) -> tuple[bool, ...]:
    for symbol in symbols:
        if symbol not in palette.by_symbol:
            raise BadFileError(FormatProblem.XML_UNKNOWN_CELL, line=line, symbol=symbol)
    if len(symbols) != width:
        raise BadFileError(PictureProblem.UNEVEN_ROW, line=line, cells=len(symbols), others=width)
    return tuple(palette.use(palette.by_symbol[symbol], line) for symbol in symbols)
