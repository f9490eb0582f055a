"""The parts of `check` and `edit` as first released."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from common.arguments import Parser
from common.language import Language
from common.launch import launch
from nonogram._retired.files import refusals_in
from nonogram.controller.commands.windows import file_in
from nonogram.controller.grading import checking, reports
from nonogram.model.grading.candidates import Found
from nonogram.model.grading.entries import (
    Details,
    Entry,
    Reason,
    Refused,
    Skip,
    Solved,
    with_details,
)
from nonogram.model.grading.images import _PLAINLY, is_decoration
from nonogram.model.grading.skipping import unread_reason
from nonogram.view.app import text
from nonogram.view.grading.wording import cause_of


def check_files(
    found: Sequence[Found], seconds: float, language: Language, show: Callable[[int, int], None]
) -> list[Entry | Skip]:
    return [
        with_details(each._replace(error=cause_of(each, language)), each.details)
        if isinstance(each, Refused)
        else each
        for each in checking.check_files(found, seconds, show)
    ]


def refusal_reason(name: str, sample: bytes) -> Reason | None:
    reason = unread_reason(name, sample)
    return Reason.BINARY if reason is Reason.IMAGE and _PLAINLY.search(name) else reason


def without_toolbars(results: Sequence[Entry | Skip]) -> list[Entry | Skip]:
    """Three images of one size in a student's folder, all named as icons, are no puzzles."""
    icons = {
        each.path: (each.path.parent, each.details.image_size)
        for each in results
        if each.student and each.details.image_size
        if is_decoration(each.path, each.student, Details())
    }
    counts = Counter(icons.values())
    return [
        with_details(Skip(each.path, each.student, Reason.DECORATION), each.details)
        if isinstance(each, Solved) and each.path in icons and counts[icons[each.path]] >= 3
        else each
        for each in results
    ]


def check_report_output(output: Path, inputs: Sequence[Path], language: Language) -> None:
    with refusals_in(language):
        reports.check_report_output(output, inputs)


def main(arguments: list[str], language: Language, extras: Callable[[], Any]) -> int:
    parser = Parser("nonogram edit", text.EDIT_DESCRIPTION, language)
    path = file_in(arguments, parser, text.EDIT_FILE_HELP, language)

    def start(root: Any) -> None:
        from nonogram._retired.windows import Application
        from nonogram.controller.editor.editor import open_editor

        open_editor(Application(root, language, extras()), path)

    return launch(language, start)
