"""`python -m nonogram convert IN OUT`, with options to scale, invert or repair the picture."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError
from common.language import Language
from common.view.text import printable
from nonogram.controller.background.solving import SECONDS_TO_SOLVE
from nonogram.controller.commands.exit_status import DONE, status_of
from nonogram.controller.disk import opening, saving
from nonogram.controller.disk.outputs import check_output, errors_about
from nonogram.controller.editor.jobs import propose_repair
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.shades import WHITE, Shades, Source, cut
from nonogram.model.making.fairness import judge_by_lines
from nonogram.model.making.repair import Repair
from nonogram.model.puzzle import MAX_SIDE, Picture, Puzzle
from nonogram.view.commands import text
from nonogram.view.commands.progress import ProgressLine
from nonogram.view.files.picture_text import assumption
from nonogram.view.files.refusals import ONE_OF_SEVERAL


def main(arguments: list[str], language: Language) -> int:
    parser = _parser(language)
    options = parser.parse_args(arguments)
    if options.width is not None and not 1 <= options.width <= MAX_SIDE:
        parser.error(text.BAD_WIDTH(language, limit=MAX_SIDE))
    if options.threshold is not None and not 1 <= options.threshold <= WHITE:
        parser.error(text.BAD_THRESHOLD(language, limit=WHITE))
    return status_of(lambda: _run(options, language), language)


def _run(options: Namespace, language: Language) -> int:
    with errors_about(options.output):
        saving.check_extension(options.output)
        check_output(options.output, may_replace=options.force)
    with errors_about(options.input):
        puzzle = _convert(options, language)
    with errors_about(options.output):
        saving.save_puzzle(options.output, puzzle, may_replace=options.force)
    _report(options.output, puzzle, language)
    return DONE


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram convert", text.DESCRIPTION, language)
    add = parser.options.add_argument
    formats = text.OUT_HELP(language, extensions=saving.EXTENSIONS)
    add("input", type=Path, metavar=text.IN(language), help=text.IN_HELP(language))
    add("output", type=Path, metavar=text.OUT(language), help=formats)
    add("--index", type=int, metavar="N", help=text.INDEX_HELP(language))
    add("--width", type=int, metavar="N", help=text.WIDTH_HELP(language))
    add("--threshold", type=int, metavar="N", help=text.THRESHOLD_HELP(language, limit=WHITE))
    add("--invert", action="store_true", help=text.INVERT_HELP(language))
    add("--repair", action="store_true", help=text.REPAIR_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    return parser


def _open(options: Namespace, language: Language) -> Puzzle | Source:
    found = opening.open_puzzles_or_image(options.input, true_shades=bool(options.threshold))
    if options.index is None and len(found) > 1:
        print(text.FIRST_OF(language, count=len(found)), file=sys.stderr)
    index: int = 1 if options.index is None else options.index
    if not 1 <= index <= len(found):
        raise BadFileError(TaskProblem.NO_SUCH_PUZZLE, index=index, count=len(found))
    chosen = found[index - 1]
    if isinstance(chosen, Source):
        return chosen
    if note := assumption(chosen, language):
        print(f"{printable(str(options.input))}: {note}", file=sys.stderr)
    return chosen.puzzle


def _convert(options: Namespace, language: Language) -> Puzzle:
    opened, width = _open(options, language), options.width
    changes_the_picture = width or options.invert or options.repair
    if isinstance(opened, Source):
        source = opened
    elif saving.is_format_with_clues(options.output) and not changes_the_picture:
        return opened  # Bare clues need no solving for this.
    else:
        picture, in_doubt = opening.picture_of(opened, SECONDS_TO_SOLVE)
        if in_doubt:
            print(ONE_OF_SEVERAL(language), file=sys.stderr)
        source = Source.from_picture(picture)
    picture = cut(_at_width(source, width or source.usual_width), options.threshold, options.invert)
    if not any(map(any, picture)):
        raise BadFileError(TaskProblem.NOTHING_FILLED)
    picture = _repaired(picture, language) if options.repair else picture
    return Puzzle.from_picture(picture, opened.title)


def _at_width(source: Source, width: int) -> Shades:
    if width > source.greatest_width:
        facts = {"height": source.height_at(width), "width": source.greatest_width}
        raise BadFileError(TaskProblem.TOO_TALL, limit=MAX_SIDE, **facts)
    return source.at_width(width)


def _repaired(picture: Picture, language: Language) -> Picture:
    with closing(ProgressLine(sys.stderr)) as progress:
        for report in propose_repair(picture):
            if isinstance(report, Repair):
                result = report
            else:
                progress.write(text.REPAIRING(language, share=report))
    if result.changes:
        print(text.REPAIRED(language, count=len(result.changes), total=sum(map(len, picture))))
    return result.picture


def _report(path: Path, puzzle: Puzzle, language: Language) -> None:
    size = {"width": puzzle.width, "height": puzzle.height}
    print(text.SAVED(language, path=printable(str(path)), **size))
    if puzzle.picture is not None:
        count = len(judge_by_lines(puzzle).unsettled)
        print(text.UNFAIR(language, count=count) if count else text.FAIR(language))
