"""The parts of `check` and `edit` as first released."""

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
from nonogram.model.grading.entries import Entry, Refused, Skip, with_details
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
