"""The class on the check's page: those who need a person first and unfolded, the rest folded."""

from collections.abc import Iterator
from itertools import groupby

from common.language import Language
from course.grading.model.checklist import Student
from course.grading.model.entries import Skip
from course.grading.model.items import Standing, checked_count, is_decided, standing_of, ticks_of
from course.grading.model.report import Report
from course.grading.view import text, wording
from course.grading.view.cards import badge, card, safe
from course.grading.view.svg import thumbnail_svg

_FIRST_CARDS, _THUMBNAILS = 4, 4


def class_parts(report: Report, anchors: dict[int, str], language: Language) -> Iterator[str]:
    """`anchors` name the entries and the students, by their id()."""
    students = sorted(report.students.values(), key=lambda s: list(Standing).index(standing_of(s)))
    groups = {standing: list(group) for standing, group in groupby(students, standing_of)}
    yield from _filter(groups, language)
    yield f'<p class="help">{text.CHECKLIST(language)}</p>'
    if not all(map(is_decided, students)):
        yield f'<p class="help">{text.TRY_REVIEW(language)}</p>'
    for standing, group in groups.items():
        yield f'<section class="results of-{standing.value}">'
        yield f"<h2>{text.STANDINGS[standing](language).capitalize()}</h2>"
        yield from (_student(student, report, anchors, language) for student in group)
        yield "</section>"


def _filter(groups: dict[Standing, list[Student]], language: Language) -> Iterator[str]:
    """Radio buttons and the style sheet do the filtering, so the page needs no script."""
    tiles = [("all", sum(map(len, groups.values())), text.EVERYONE(language))]
    tiles += [(each.value, len(groups[each]), text.STANDINGS[each](language)) for each in groups]
    for name, _, _ in tiles:
        checked = " checked" if name == "all" else ""
        yield f'<input class="filter" type="radio" name="result" id="show-{name}"{checked}>'
    yield '<div class="tiles">'
    for name, count, words in tiles:
        yield f'<label class="tile {name}" for="show-{name}"><b>{count}</b>{words}</label>'
    yield "</div>"


def _student(student: Student, report: Report, anchors: dict[int, str], language: Language) -> str:
    notes = list(wording.student_notes(student, report, language))
    if ticks := ", ".join(sorted(ticks_of(student))):
        notes.insert(0, text.TICKED(language, n=checked_count(student), items=ticks))
    if student.mark and student.mark.note:
        notes.insert(0, text.COMMENT(language, note=student.mark.note))
    pictures = [entry.picture for entry in student.pictures if entry.picture][:_THUMBNAILS]
    sizes = wording.listed([wording.size_of(size) for size in student.sizes], language)
    result = badge(standing_of(student).value, wording.result_of(student, language))
    summary = (
        f"<summary><span><b>{safe(student.name)}</b>{result}</span>"
        f"<ul>{''.join(f'<li>{safe(note)}</li>' for note in notes)}</ul>"
        f"<span>{''.join(map(thumbnail_svg, pictures))}<small>{sizes}</small></span></summary>"
    )
    entries = [each for each in student.to_look_at if not isinstance(each, Skip)]
    cards = [card(entry, anchors[id(entry)], language) for entry in entries]
    body = f'<div class="cards">{"".join(cards[:_FIRST_CARDS])}</div>' if cards else ""
    if rest := cards[_FIRST_CARDS:]:
        more = f"<summary>{text.MORE_FILES(language, n=len(rest))}</summary>"
        body += f'<details class="more">{more}<div class="cards">{"".join(rest)}</div></details>'
    unfolded = " open" if standing_of(student) is Standing.LOOK else ""
    anchor = anchors[id(student)]
    return f'<details class="student" id="{anchor}"{unfolded}>{summary}{body}</details>'
