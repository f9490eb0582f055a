"""The check's report as one page that needs no other file and runs no script."""

from collections.abc import Iterator

from common.language import Language
from course.grading.model.entries import Entry, Skip, pending_among
from course.grading.model.report import Report, verdict_of
from course.grading.view import lab_text, text, wording
from course.grading.view.cards import card, safe, verdict_badge
from course.grading.view.html_students import class_parts
from course.grading.view.style import STYLE
from course.grading.view.svg import thumbnail_svg
from nonogram.model.solver.steps import Verdict

OPENING = b"<!DOCTYPE html>\n<!-- python -m nonogram check -->\n"


def html_report(report: Report, language: Language) -> bytes:
    return OPENING + "\n".join(_Page(report, language).parts()).encode()


class _Page:
    def __init__(self, report: Report, language: Language) -> None:
        self._report = report
        self._language = language
        self._students = list(report.students.values())
        # Numbers, because a path may hold anything, and one file several puzzles.
        things = [*report.entries, *self._students]
        self._anchors = {id(thing): f"n{number}" for number, thing in enumerate(things)}

    def parts(self) -> Iterator[str]:
        yield self._head()
        yield "<main>"
        for warnings in wording.class_warnings, wording.warnings:
            for warning in warnings(self._report, self._language):
                yield f'<p class="warning">{safe(warning)}</p>'
        if self._students:
            yield from class_parts(self._report, self._anchors, self._language)
        yield from self._shared()
        yield from self._identical()
        if self._report.entries or not self._report.inputs.runs_labs:
            yield from self._verdicts()
        yield from self._files([entry for entry in self._report.entries if not entry.student])
        yield from self._skipped()
        yield "</main></body></html>\n"

    def _head(self) -> str:
        language, report = self._language, self._report
        heading = (lab_text if report.inputs.runs_labs else text).HEADING(language)
        counts = [
            text.STUDENT_COUNT(language, n=len(self._students)) if self._students else "",
            text.CHECKED(language, n=len(report.entries)),
            text.SKIPPED(language, n=report.skipped_files),
        ]
        return f"""<html lang="{language.value}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{heading}</title><style>{STYLE}</style></head>
<body><header id="top"><div><h1>{heading}</h1>
<p>{" · ".join(filter(None, counts)).lower()}</p></div></header>"""

    def _verdicts(self) -> Iterator[str]:
        language, verdicts = self._language, self._report.verdicts
        pending = len(pending_among(self._report.entries))
        verdicts[Verdict.UNKNOWN] -= pending
        yield f'<h2>{text.FILES(language)}</h2><div class="tiles">'
        for verdict, name in text.VERDICTS.items():
            style = "zero" if not verdicts[verdict] else verdict.value if verdict else "refused"
            yield f'<div class="tile {style}"><b>{verdicts[verdict]}</b>{name(language)}</div>'
        if pending:
            yield f'<div class="tile unknown"><b>{pending}</b>{text.PENDING(language)}</div>'
        yield "</div>"
        if verdicts[Verdict.MULTIPLE]:
            yield (
                f'<p class="help">{text.AMBIGUOUS(language)} '
                f'<span class="key lost"></span>{text.LEGEND_BLACK(language)} '
                f'<span class="key won"></span>{text.LEGEND_WHITE(language)}</p>'
            )

    def _shared(self) -> Iterator[str]:
        language = self._language
        if self._report.shared:
            yield f"<h2>{text.SHARED(language)}</h2>"
            yield f'<p class="help">{text.SHARED_HELP(language)}</p>'
        for group in self._report.shared:
            yield '<div class="group">'
            for number, (entry, likeness) in enumerate(group):
                assert entry.picture, "Only pictures are compared."
                how = f"<small>{text.LIKENESSES[likeness](language)}</small>" if number else ""
                yield f"<div>{thumbnail_svg(entry.picture)}{self._whose(entry)}{how}</div>"
            yield "</div>"

    def _identical(self) -> Iterator[str]:
        if self._report.identical:
            yield f"<h2>{text.IDENTICAL(self._language)}</h2>"
        for group in self._report.identical:
            files = "".join(f"<div>{self._whose(file)}</div>" for file in group)
            yield f'<div class="group">{files}</div>'

    def _whose(self, file: Entry | Skip) -> str:
        assert file.student, "Only students' files are compared."
        student = self._report.students[file.student]
        link = f'<a href="#{self._anchors[id(student)]}">{safe(student.name)}</a>'
        return f"{link}<small>{safe(wording.name_of(file))}</small>"

    def _files(self, entries: list[Entry]) -> Iterator[str]:
        """Those that are no student's."""
        language = self._language
        if problems := [entry for entry in entries if verdict_of(entry) is not Verdict.UNIQUE]:
            columns = ("path", "verdict", "notes")
            head = "".join(f"<th>{text.COLUMNS[column](language)}</th>" for column in columns)
            yield f"<h2>{text.TO_LOOK_AT(language)}</h2>"
            yield f'<div class="scroll"><table><thead><tr>{head}</tr></thead>'
            yield from map(self._problem_row, problems)
            yield "</table></div>"
        if entries:
            yield f"<h2>{(text.NO_STUDENT if self._students else text.PICTURES)(language)}</h2>"
            yield '<div class="cards">'
            for entry in entries:
                yield card(entry, self._report, self._anchors[id(entry)], language)
            yield "</div>"

    def _problem_row(self, entry: Entry) -> str:
        path = safe(self._report.inputs.shown(entry.path)) + wording.number_of(entry)
        cells = [
            f'<a href="#{self._anchors[id(entry)]}">{path}</a>',
            verdict_badge(entry, self._language),
            safe(", ".join(wording.remarks(entry, self._language))),
        ]
        return f"<tr><td>{'</td><td>'.join(cells)}</td></tr>"

    def _skipped(self) -> Iterator[str]:
        if not self._report.skips:
            return
        summary = wording.skipped(self._report, self._language)
        yield f'<details class="skipped"><summary>{summary}</summary>'
        for reason, name in text.REASONS.items():
            skips = (skip for skip in self._report.skips if skip.reason is reason)
            if paths := [safe(self._report.inputs.shown(skip.path)) for skip in skips]:
                yield f"<p><b>{name(self._language)}</b><br>{'<br>'.join(paths)}</p>"
        yield "</details>"
