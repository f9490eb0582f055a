"""The class on the check's page: those who need a person first and unfolded, the rest folded."""

from collections.abc import Iterator
from itertools import groupby

from common.language import Language
from course.grading.model.checklist import Status
from course.grading.model.entries import Skip
from course.grading.model.labs.lab import LabStatus
from course.grading.model.report import Report
from course.grading.model.student import ITEMS, Result, Student, checked_count, standing_of
from course.grading.view import lab_text, text, wording
from course.grading.view.cards import badge, card, safe, safe_lines
from course.grading.view.style import STYLE_OF
from course.grading.view.svg import thumbnail_svg

_FIRST_CARDS, _THUMBNAILS = 4, 4


def class_parts(report: Report, anchors: dict[int, str], language: Language) -> Iterator[str]:
    """`anchors` name the entries and the students, by their id()."""
    order = list(text.STANDINGS)
    students = sorted(report.students.values(), key=lambda each: order.index(standing_of(each)))
    groups = {standing: list(group) for standing, group in groupby(students, standing_of)}
    yield from _filter(groups, language)
    about, advice = text.CHECKLIST, text.TRY_REVIEW
    if report.inputs.runs_labs:
        about, advice = lab_text.ABOUT, lab_text.TRY_REVIEW
    yield f'<p class="help">{about(language)}</p>'
    if not all(student.mark.result for student in students):
        yield f'<p class="help">{advice(language)}</p>'
    for standing, group in groups.items():
        yield f'<section class="results of-{STYLE_OF[standing]}">'
        yield f"<h2>{text.STANDINGS[standing](language).capitalize()}</h2>"
        yield from (_student(student, report, anchors, language) for student in group)
        yield "</section>"


def _filter(
    groups: dict[Result | Status | LabStatus, list[Student]], language: Language
) -> Iterator[str]:
    """Radio buttons and the style sheet do the filtering, so the page needs no script."""
    tiles = [("all", sum(map(len, groups.values())), text.EVERYONE(language))]
    tiles += [
        (STYLE_OF[each], len(groups[each]), text.STANDINGS[each](language)) for each in groups
    ]
    for name, _, _ in tiles:
        checked = " checked" if name == "all" else ""
        yield f'<input class="filter" type="radio" name="result" id="show-{name}"{checked}>'
    yield '<div class="tiles">'
    for name, count, words in tiles:
        yield f'<label class="tile {name}" for="show-{name}"><b>{count}</b>{words}</label>'
    yield "</div>"


def _student(student: Student, report: Report, anchors: dict[int, str], language: Language) -> str:
    notes = list(wording.student_notes(student, language))
    if ticks := ", ".join(sorted(student.mark.ticks.intersection(ITEMS))):
        notes.insert(0, text.TICKED(language, n=checked_count(student), items=ticks))
    if rules := ", ".join(wording.ticked_rules(student)):
        notes.append(lab_text.TICKED(language, rules=rules))
    if student.mark.comment:
        notes.append(lab_text.COMMENT(language, words=student.mark.comment))
    if student.mark.note:
        notes.insert(0, text.COMMENT(language, note=student.mark.note))
    pictures = [entry.picture for entry in student.checklist.pictures if entry.picture]
    thumbnails = "".join(map(thumbnail_svg, pictures[:_THUMBNAILS]))
    sizes = wording.listed([wording.size_of(size) for size in student.checklist.sizes], language)
    result = badge(STYLE_OF[standing_of(student)], wording.standing_words(student, language))
    summary = (
        f"<summary><span><b>{safe(student.name)}</b>{result}</span>"
        f"<ul>{''.join(f'<li>{safe(note)}</li>' for note in notes)}</ul>"
        f"<span>{thumbnails}<small>{sizes}</small></span></summary>"
    )
    entries = [each for each in student.checklist.to_look_at if not isinstance(each, Skip)]
    cards = [card(entry, report, anchors[id(entry)], language) for entry in entries]
    body = f'<div class="cards">{"".join(cards[:_FIRST_CARDS])}</div>' if cards else ""
    if rest := cards[_FIRST_CARDS:]:
        more = f"<summary>{text.MORE_FILES(language, n=len(rest))}</summary>"
        body += f'<details class="more">{more}<div class="cards">{"".join(rest)}</div></details>'
    if student.lab and (messages := student.lab.run.messages.get(language.value)):
        body = f'<pre style="white-space: pre-wrap">{safe_lines(messages)}</pre>{body}'
    unfolded = " open" if standing_of(student) is Status.LOOK else ""
    anchor = anchors[id(student)]
    return f'<details class="student" id="{anchor}"{unfolded}>{summary}{body}</details>'
