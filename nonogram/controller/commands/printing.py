"""`python -m nonogram print FILE... -o sheet.pdf`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from common.arguments import Parser
from common.language import Language
from common.view.text import printable
from nonogram.controller.bundled import title_of
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.commands.outputs import blaming, is_same_file
from nonogram.controller.commands.worksheets import check_pdf_output, save_worksheets
from nonogram.controller.files import RefusedFileError
from nonogram.model.puzzle import Puzzle
from nonogram.view.reports import print_text as text
from nonogram.view.reports.output_text import CANCELLED
from nonogram.view.text import FILE

_SECONDS_TO_SOLVE = 30


def main(arguments: list[str], language: Language) -> int:
    options = _parser(language).parse_args(arguments)
    output, force = options.output, options.force
    try:
        with blaming(output):
            if any(is_same_file(path, output) for path in options.files):
                raise RefusedFileError(text.IS_AN_INPUT(language))
            check_pdf_output(output, language, may_replace=force)
        puzzles = _open_all(options.files, language)
        printed = save_worksheets(
            puzzles, output, options.answers, language, _SECONDS_TO_SOLVE, may_replace=force
        )
    except RefusedFileError as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"\n{CANCELLED(language)}", file=sys.stderr)
        return 130
    for note in printed.notes:
        print(note, file=sys.stderr)
    print(printed.summary)
    return 0


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram print", text.DESCRIPTION, language)
    add = parser.options.add_argument
    add("files", nargs="+", type=Path, metavar=FILE(language), help=text.FILE_HELP(language))
    add("-o", "--output", required=True, type=Path, metavar="PDF", help=text.OUTPUT_HELP(language))
    add("--answers", action="store_true", help=text.ANSWERS_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    return parser


def _open_all(paths: Sequence[Path], language: Language) -> list[Puzzle]:
    """All or none: a handout that lacks a puzzle would be noticed only in class."""
    puzzles, causes = [], []
    for path in paths:
        try:
            puzzle = open_puzzle(path, language).puzzle
            puzzles.append(puzzle._replace(title=title_of(puzzle, path, language)))
        except RefusedFileError as refusal:
            causes.append(f"{printable(str(path))}: {refusal}")
    if causes:
        raise RefusedFileError("\n".join([*causes, text.NOTHING_WRITTEN(language)]))
    return puzzles
