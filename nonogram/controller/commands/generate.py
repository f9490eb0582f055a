"""`python -m nonogram generate OUT --size WxH [--level LEVEL] [--seed N] [--force]`."""

import re
import sys
from argparse import Namespace
from pathlib import Path
from random import Random, randrange

from common.arguments import Parser
from common.language import Language
from common.view.text import printable
from nonogram.controller.commands.exit_status import DONE, REFUSED, status_of
from nonogram.controller.disk import saving
from nonogram.controller.disk.outputs import check_output, errors_about
from nonogram.model.formats.shades import Size
from nonogram.model.making.generator import NoPuzzleFoundError, generate
from nonogram.model.puzzle import MAX_SIDE
from nonogram.view.app.text import LEVEL_HELP, LEVELS, NONE_FOUND
from nonogram.view.commands import generate_text, text

# A Russian keyboard has its own letter x, and the program itself prints a multiplication sign.
_SIZE = re.compile(r"\s*(\d{1,9})\s*[x×х*]\s*(\d{1,9})\s*", re.IGNORECASE)
_SEEDS = 1_000_000_000


def main(arguments: list[str], language: Language) -> int:
    parser = _parser(language)
    options = parser.parse_args(arguments)
    found = _SIZE.fullmatch(options.size)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(1 <= side <= MAX_SIDE for side in size):
        parser.error(generate_text.BAD_SIZE(language, size=options.size, limit=MAX_SIDE))
    if options.seed is not None and options.seed < 0:  # Random would take -5 for 5.
        parser.error(generate_text.BAD_SEED(language))
    return status_of(lambda: _run(options, size, language), language)


def _run(options: Namespace, size: Size, language: Language) -> int:
    path, seed = options.output, randrange(_SEEDS) if options.seed is None else options.seed
    with errors_about(path):
        saving.check_extension(path)
        check_output(path, may_replace=options.force)
        try:
            puzzle = generate(size, Random(seed), options.level)
        except NoPuzzleFoundError as error:
            print(NONE_FOUND(language, tries=error.args[0]), file=sys.stderr)
            return REFUSED
        saving.save_puzzle(path, puzzle, may_replace=options.force)
    print(text.SAVED(language, path=printable(str(path)), width=size[0], height=size[1]))
    print(generate_text.SEED(language, seed=seed))
    return DONE


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram generate", generate_text.DESCRIPTION, language)
    add = parser.options.add_argument
    formats = text.OUT_HELP(language, extensions=saving.EXTENSIONS)
    sizes = generate_text.SIZE_HELP(language, limit=MAX_SIDE)
    add("output", type=Path, metavar=text.OUT(language), help=formats)
    add("--size", required=True, metavar="WxH", help=sizes)
    add("--level", choices=LEVELS, default="normal", help=LEVEL_HELP(language))
    add("--seed", type=int, metavar="N", help=generate_text.SEED_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    return parser
