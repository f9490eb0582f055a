"""One file on the check's page: its picture with clues and verdict, or why it was refused."""

from html import escape

from common.language import Language
from common.view.text import printable
from course.grading.model.entries import Entry, Refused, Solved
from course.grading.model.report import Report, verdict_of
from course.grading.model.roster import path_within
from course.grading.view import text
from course.grading.view.svg import puzzle_svg
from course.grading.view.wording import name_of, number, remarks, verdict_words
from nonogram.view.files.picture_text import how_it_was_read

_LEAST_CELL, _MOST_CELL, _NARROW_CARD = 15, 22, 248  # Pixels.
_MOST_CELLS_LEGIBLE = 55  # Beyond this a picture is shrunk to fit, and its clues with it.
_EXCERPT_LINES, _EXCERPT_COLUMNS = 10, 44


def card(entry: Entry, report: Report, anchor: str, language: Language) -> str:
    heading = f"<h3>{safe(name_of(entry))}</h3>"
    path = report.inputs.shown(path_within(entry.path, entry.student))
    if len(path.parts) > 1:
        heading += f"<small>{safe(path)}</small>"
    said = safe(", ".join(remarks(entry, language)))
    heading += f"<p>{verdict_badge(entry, language)} {said}</p>"
    if isinstance(entry, Refused):
        return f'<article id="{anchor}">{heading}{_excerpt(entry)}</article>'
    svg, cells = puzzle_svg(entry.reading.puzzle, entry.picture, entry.conclusion.other_solution)
    pixels = min(_MOST_CELL, max(_LEAST_CELL, _NARROW_CARD / cells))
    style = f"--width:{cells * pixels:.0f}px"
    if max(cells, entry.size[1]) > _MOST_CELLS_LEGIBLE:
        words = text.ENLARGE(language)
        switch = f'<input type="checkbox" id="{anchor}-large">'
        svg = f'{switch}<label for="{anchor}-large">{words}</label><div>{svg}</div>'
    facts = f"<small>{safe(_facts(entry, language))}</small>"
    return f'<article id="{anchor}" style="{style}">{heading}{facts}{svg}</article>'


def verdict_badge(entry: Entry, language: Language) -> str:
    verdict = verdict_of(entry)
    return badge(verdict.value if verdict else "refused", verdict_words(entry, language))


def badge(style: str, words: str) -> str:
    return f'<span class="badge {style}">{words}</span>'


def safe(words: object) -> str:
    """Everything from a student's file or its name goes through here."""
    return escape(printable(str(words)))


def safe_lines(words: str) -> str:
    return "\n".join(map(safe, words.split("\n")))


def _facts(entry: Solved, language: Language) -> str:
    puzzle = entry.reading.puzzle
    seconds = number(round(entry.conclusion.seconds, 1), language)
    facts = [
        puzzle.title and text.QUOTED(language, title=puzzle.title),
        how_it_was_read(entry.reading, language),
        text.SOLVED_FROM_CLUES(language) if entry.picture and not puzzle.picture else "",
        "" if entry.is_pending else text.TECHNIQUES[entry.conclusion.technique](language),
        text.IN_SECONDS(language, seconds=seconds) if entry.conclusion.seconds >= 1 else "",
    ]
    return " · ".join(filter(None, facts))


def _excerpt(entry: Refused) -> str:
    """Often enough to tell a format of the student's own from a stray file, without opening it."""
    lines = entry.excerpt.expandtabs(4).rstrip().split("\n")
    shown = [
        line if len(line) <= _EXCERPT_COLUMNS else f"{line[: _EXCERPT_COLUMNS - 1]}…"
        for line in lines[:_EXCERPT_LINES]
    ]
    if len(lines) > _EXCERPT_LINES:
        shown.append("…")
    return "<pre>{}</pre>".format("\n".join(map(safe, shown))) if entry.excerpt else ""
