"""The class on the check's page: those who need a person first and unfolded, the rest folded."""

from collections import Counter
from collections.abc import Iterator

from common.language import Language
from nonogram.model.grading.checklist import Status, Student
from nonogram.model.grading.entries import Skip
from nonogram.model.grading.report import Report
from nonogram.view.grading import text, wording
from nonogram.view.grading.cards import badge, card, safe
from nonogram.view.grading.svg import thumbnail_svg

_ORDER = Status.BY_HAND, Status.FAIL, Status.PASS
_FIRST_CARDS, _THUMBNAILS = 4, 4


def class_parts(report: Report, anchors: dict[int, str], language: Language) -> Iterator[str]:
    """`anchors` name the entries and the students, by their id()."""
    students = list(report.students.values())
    yield from _filter(Counter(student.result for student in students), language)
    yield f'<p class="help">{text.CHECKLIST(language)}</p>'
    for status in _ORDER:
        if group := [student for student in students if student.result is status]:
            yield f'<section class="results of-{status.value}">'
            yield f"<h2>{text.GROUPS[status](language)}</h2>"
            if status is Status.BY_HAND:
                yield f'<p class="help">{text.TRY_REVIEW(language)}</p>'
            yield from (_student(student, report, anchors, language) for student in group)
            yield "</section>"


def _filter(counts: Counter[Status], language: Language) -> Iterator[str]:
    """Radio buttons and the style sheet do the filtering, so the page needs no script."""
    tiles = [("all", counts.total(), text.EVERYONE(language))]
    tiles += [(each.value, counts[each], text.STATUSES[each](language)) for each in _ORDER]
    for name, _, _ in tiles:
        checked = " checked" if name == "all" else ""
        yield f'<input class="filter" type="radio" name="result" id="show-{name}"{checked}>'
    yield '<div class="tiles">'
    for name, count, words in tiles:
        style = name if count else "zero"
        yield f'<label class="tile {style}" for="show-{name}"><b>{count}</b>{words}</label>'
    yield "</div>"


def _student(student: Student, report: Report, anchors: dict[int, str], language: Language) -> str:
    notes = list(wording.student_notes(student, report, language))
    if student.mark and student.mark.note:
        notes.insert(0, text.COMMENT(language, note=student.mark.note))
    pictures = [entry.picture for entry in student.pictures if entry.picture][:_THUMBNAILS]
    sizes = wording.listed([wording.size_of(size) for size in student.sizes], language)
    result = badge(student.result.value, wording.result_of(student, language))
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
    unfolded = " open" if student.result is Status.BY_HAND else ""
    anchor = anchors[id(student)]
    return f'<details class="student" id="{anchor}"{unfolded}>{summary}{body}</details>'
