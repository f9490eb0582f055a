"""`python -m nonogram convert IN OUT [--width N] [--repair] [--force]`."""

import sys
from pathlib import Path

from common.arguments import Parser
from common.language import Language
from common.view.text import printable
from nonogram.controller.commands.outputs import blaming, check_output
from nonogram.controller.editor import opening, saving
from nonogram.controller.editor.jobs import propose_repair
from nonogram.controller.files import RefusedFileError
from nonogram.model.making.repair import Repair
from nonogram.model.making.shades import Source, cut
from nonogram.model.puzzle import MAX_SIDE, Picture, Puzzle
from nonogram.model.solver.deductions import run_line_logic
from nonogram.view.reports import making_text as text
from nonogram.view.reports.output_text import CANCELLED

_SECONDS_TO_SOLVE = 30


def main(arguments: list[str], language: Language) -> int:
    parser = _parser(language)
    options = parser.parse_args(arguments)
    if options.width is not None and not 1 <= options.width <= MAX_SIDE:
        parser.error(text.BAD_WIDTH(language, limit=MAX_SIDE))
    try:
        with blaming(options.output):
            saving.check_extension(options.output, language)
            check_output(options.output, language, may_replace=options.force)
        with blaming(options.input):
            puzzle = _convert(
                options.input, options.output, options.width, options.repair, language
            )
        with blaming(options.output):
            saving.save_puzzle(options.output, puzzle, language, may_replace=options.force)
    except RefusedFileError as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"\n{CANCELLED(language)}", file=sys.stderr)
        return 130
    _report(options.output, puzzle, language)
    return 0


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram convert", text.DESCRIPTION, language)
    add, formats = (
        parser.options.add_argument,
        text.OUT_HELP(language, extensions=saving.EXTENSIONS),
    )
    add("input", type=Path, metavar=text.IN(language), help=text.IN_HELP(language))
    add("output", type=Path, metavar=text.OUT(language), help=formats)
    add("--width", type=int, metavar="N", help=text.WIDTH_HELP(language))
    add("--repair", action="store_true", help=text.REPAIR_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    return parser


def _convert(
    path: Path, output: Path, width: int | None, with_repair: bool, language: Language
) -> Puzzle:
    opened = opening.open_puzzle_or_image(path, language)
    if isinstance(opened, Source):
        picture = _at_width(opened, width or opened.usual_width, language)
    elif saving.is_format_with_clues(output) and not width and not with_repair:
        return opened  # Bare clues need no solving for this.
    else:
        picture, warning = opening.picture_of(opened, _SECONDS_TO_SOLVE, language)
        if warning:
            print(warning, file=sys.stderr)
        if width:
            picture = _at_width(Source.from_picture(picture), width, language)
    if not any(map(any, picture)):
        raise RefusedFileError(text.NOTHING_FILLED(language))
    return Puzzle.from_picture(
        _repaired(picture, language) if with_repair else picture, opened.title
    )


def _at_width(source: Source, width: int, language: Language) -> Picture:
    if width > source.greatest_width:
        facts = {"height": source.height_at(width), "width": source.greatest_width}
        raise RefusedFileError(text.TOO_TALL(language, limit=MAX_SIDE, **facts))
    return cut(source.at_width(width))


def _repaired(picture: Picture, language: Language) -> Picture:
    shown = ""
    for report in propose_repair(picture):
        if isinstance(report, Repair):
            result = report
        elif sys.stderr.isatty() and shown != (line := text.REPAIRING(language, share=report)):
            shown = line
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    if shown:
        print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)
    if result.changes:
        print(text.REPAIRED(language, count=len(result.changes), total=sum(map(len, picture))))
    return result.picture


def _report(path: Path, puzzle: Puzzle, language: Language) -> None:
    size = {"width": puzzle.width, "height": puzzle.height}
    print(text.SAVED(language, path=printable(str(path)), **size))
    if puzzle.picture is not None:
        count = len(run_line_logic(puzzle).unsettled)
        print(text.UNFAIR(language, count=count) if count else text.FAIR(language))
