"""The check's report as one page that needs no other file and runs no script."""

from collections import Counter
from collections.abc import Iterable, Iterator

from common.language import Language
from nonogram.model.grading.checklist import Student
from nonogram.model.grading.entries import Entry
from nonogram.model.grading.report import Report, verdict_of
from nonogram.model.solver.steps import Verdict
from nonogram.view.grading import text, wording
from nonogram.view.grading.cards import badge, card, safe, verdict_badge
from nonogram.view.grading.style import STYLE
from nonogram.view.grading.svg import thumbnail_svg

OPENING = b"<!DOCTYPE html>\n<!-- python -m nonogram check -->\n"


def html_report(report: Report, language: Language) -> bytes:
    return OPENING + "\n".join(_Page(report, language).parts()).encode()


class _Page:
    def __init__(self, report: Report, language: Language) -> None:
        self._report = report
        self._language = language
        self._students = list(report.students.values())
        # Numbers, because a path may hold anything.
        self._anchors = {entry.path: f"f{number}" for number, entry in enumerate(report.entries)}
        self._sections = {folder: f"s{number}" for number, folder in enumerate(report.students)}

    def parts(self) -> Iterator[str]:
        yield self._head()
        yield "<main>"
        yield from self._summary()
        yield from self._class_table() if self._students else self._problem_table()
        yield from self._shared()
        yield from self._files()
        yield from self._skipped()
        yield "</main></body></html>\n"

    def _head(self) -> str:
        language, report = self._language, self._report
        counts = [
            text.STUDENT_COUNT(language, n=len(self._students)) if self._students else "",
            text.CHECKED(language, n=len(report.entries)),
            text.SKIPPED(language, n=report.skipped_files),
        ]
        return f"""<html lang="{language.value}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{text.HEADING(language)}</title><style>{STYLE}</style></head>
<body><header id="top"><div><h1>{text.HEADING(language)}</h1>
<p>{" · ".join(filter(None, counts)).lower()}</p></div></header>"""

    def _summary(self) -> Iterator[str]:
        language, verdicts = self._language, self._report.verdicts
        yield '<div class="tallies">'
        if statuses := Counter(student.status for student in self._students):
            tiles = [(s.value, statuses[s], name(language)) for s, name in text.STATUSES.items()]
            yield _tiles(text.STUDENTS(language), tiles)
        tiles = [
            (verdict.value if verdict else "refused", verdicts[verdict], name(language))
            for verdict, name in text.VERDICTS.items()
        ]
        yield _tiles(text.FILES(language), tiles)
        yield "</div>"
        for warning in wording.warnings(self._report, language):
            yield f'<p class="warning">{safe(warning)}</p>'

    def _class_table(self) -> Iterator[str]:
        rows = [
            [
                f'<a href="#{self._sections[student.folder]}">{safe(student.name)}</a>',
                self._status(student),
                str(len(student.pictures)),
                wording.listed([wording.size_of(size) for size in student.sizes], self._language),
                self._notes(student),
            ]
            for student in self._students
        ]
        yield f'<p class="help">{text.CHECKLIST(self._language)}</p>'
        yield self._table(["student", "status", "pictures", "sizes", "notes"], rows)

    def _problem_table(self) -> Iterator[str]:
        rows = [
            [
                f'<a href="#{self._anchors[entry.path]}">{safe(entry.path)}</a>',
                verdict_badge(entry, self._language),
                safe(", ".join(wording.remarks(entry, self._language))),
            ]
            for entry in self._report.entries
            if verdict_of(entry) is not Verdict.UNIQUE
        ]
        if rows:
            yield f"<h2>{text.TO_LOOK_AT(self._language)}</h2>"
            yield self._table(["path", "verdict", "notes"], rows)

    def _shared(self) -> Iterator[str]:
        language = self._language
        if self._report.shared:
            yield f"<h2>{text.SHARED(language)}</h2>"
            yield f'<p class="help">{text.SHARED_HELP(language)}</p>'
        for group in self._report.shared:
            yield '<div class="group">'
            for number, (entry, likeness) in enumerate(group):
                assert entry.picture, "Only pictures are compared."
                assert entry.student, "Only students' files are compared."
                name = self._report.students[entry.student].name
                yield (
                    f"<div>{thumbnail_svg(entry.picture)}"
                    f'<a href="#{self._anchors[entry.path]}">{safe(name)}</a>'
                    f"<small>{safe(entry.path.name)}</small>"
                    f"<small>{text.LIKENESSES[likeness](language) if number else ''}</small></div>"
                )
            yield "</div>"

    def _files(self) -> Iterator[str]:
        language, entries = self._language, self._report.entries
        if entries:
            yield f"<h2>{text.PICTURES(language)}</h2>"
        if self._report.verdicts[Verdict.MULTIPLE]:
            yield (
                f'<p class="help">{text.AMBIGUOUS(language)} '
                f'<span class="key lost"></span>{text.LEGEND_BLACK(language)} '
                f'<span class="key won"></span>{text.LEGEND_WHITE(language)}</p>'
            )
        for student in self._students:
            yield (
                f'<section class="student" id="{self._sections[student.folder]}">'
                f"<div><h2>{safe(student.name)} {self._status(student)}</h2>{self._notes(student)}"
                f'<a href="#top">{text.TO_SUMMARY(language)}</a></div>'
                f"{self._cards(student.entries)}</section>"
            )
        if others := [entry for entry in entries if not entry.student]:
            if self._students:
                yield f"<h2>{text.NO_STUDENT(language)}</h2>"
            yield self._cards(others)

    def _skipped(self) -> Iterator[str]:
        if not self._report.skips:
            return
        yield f"<details><summary>{wording.skipped(self._report, self._language)}</summary>"
        for reason, name in text.REASONS.items():
            if paths := [safe(skip.path) for skip in self._report.skips if skip.reason is reason]:
                yield f"<p><b>{name(self._language)}</b><br>{'<br>'.join(paths)}</p>"
        yield "</details>"

    def _cards(self, entries: Iterable[Entry]) -> str:
        cards = (card(entry, self._anchors[entry.path], self._language) for entry in entries)
        return '<div class="cards">{}</div>'.format("\n".join(cards))

    def _status(self, student: Student) -> str:
        return badge(student.status.value, text.STATUSES[student.status](self._language))

    def _notes(self, student: Student) -> str:
        notes = wording.student_notes(student, self._report, self._language)
        return f"<ul>{''.join(f'<li>{safe(note)}</li>' for note in notes)}</ul>"

    def _table(self, columns: list[str], rows: list[list[str]]) -> str:
        head = "".join(f"<th>{text.COLUMNS[column](self._language)}</th>" for column in columns)
        body = "\n".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
        return f'<div class="scroll"><table><thead><tr>{head}</tr></thead>{body}</table></div>'


def _tiles(heading: str, tiles: list[tuple[str, int, str]]) -> str:
    boxes = "".join(
        f'<div class="tile {style if count else "zero"}"><b>{count}</b>{name}</div>'
        for style, count, name in tiles
    )
    return f'<section><h2>{heading}</h2><div class="tiles">{boxes}</div></section>'
