"""`python -m nonogram print FILE... -o sheet.pdf`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError
from common.language import Language
from common.view.text import printable
from nonogram.controller.app.bundled import titles_of
from nonogram.controller.background.solving import SECONDS_TO_SOLVE
from nonogram.controller.commands.exit_status import DONE, REFUSED, status_of
from nonogram.controller.commands.wildcards import expanded
from nonogram.controller.disk.opening import open_puzzles
from nonogram.controller.disk.outputs import errors_about, is_same_file
from nonogram.controller.disk.worksheets import check_pdf_output, save_worksheets
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.puzzle import Puzzle
from nonogram.view.app.text import FILE
from nonogram.view.files.picture_text import assumption
from nonogram.view.files.refusals import explain
from nonogram.view.printing import text


def main(arguments: list[str], language: Language) -> int:
    options = _parser(language).parse_args(arguments)
    return status_of(lambda: _run(options, language), language)


def _run(options: Namespace, language: Language) -> int:
    files, output, force = expanded(options.files), options.output, options.force
    with errors_about(output):
        if any(is_same_file(path, output) for path in files):
            raise BadFileError(TaskProblem.IS_AN_INPUT)
        check_pdf_output(output, may_replace=force)
    puzzles = _open_all(files, language)
    if not puzzles:  # A missing puzzle would be noticed only in class.
        print(text.NOTHING_WRITTEN(language), file=sys.stderr)
        return REFUSED
    printed = save_worksheets(puzzles, output, options.answers, language, SECONDS_TO_SOLVE, force)
    for note in printed.notes:
        print(note, file=sys.stderr)
    print(printed.summary)
    return DONE


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram print", text.DESCRIPTION, language)
    add = parser.options.add_argument
    add("files", nargs="+", type=Path, metavar=FILE(language), help=text.FILE_HELP(language))
    add("-o", "--output", required=True, type=Path, metavar="PDF", help=text.OUTPUT_HELP(language))
    add("--answers", action="store_true", help=text.ANSWERS_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    return parser


def _open_all(paths: Sequence[Path], language: Language) -> list[Puzzle]:
    """Every puzzle of every file, or none if a file is refused."""
    puzzles, all_opened = [], True
    for path in paths:
        try:
            found = open_puzzles(path)
        except BadFileError as error:
            print(f"{printable(str(path))}: {explain(error, language)}", file=sys.stderr)
            all_opened = False
            continue
        for note in {assumption(each.reading, language) for each in found} - {""}:
            print(f"{printable(str(path))}: {note}", file=sys.stderr)
        for each, title in zip(found, titles_of(found, path, language), strict=True):
            puzzles.append(each.reading.puzzle._replace(title=title))
    return puzzles if all_opened else []
