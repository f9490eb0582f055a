"""The flags that `check` and `review` share."""

from argparse import Namespace
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError, FileProblem
from common.language import Language
from nonogram.model.grading.zip_limits import MAX_FOLDERS_DEEP
from nonogram.view.files.refusals import explain_with_path
from nonogram.view.grading import _text


def add_class_options(parser: Parser, language: Language) -> None:
    add, folder = parser.options.add_argument, _text.FOLDER(language)
    add("--depth", type=_depth, metavar="N", help=_text.DEPTH_HELP(language))
    add("--given", type=Path, action="append", metavar=folder, help=_text.GIVEN_HELP(language))


def parse_with_paths(parser: Parser, arguments: list[str]) -> Namespace:
    # Flags may stand between paths, but the method that allows it mishandles "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    return parse(arguments)


def given_or_exit(options: Namespace, parser: Parser, language: Language) -> list[Path]:
    folders: list[Path] = options.given or []
    for folder in folders:
        if not folder.exists():
            parser.error(
                explain_with_path(BadFileError(FileProblem.MISSING, path=folder), language)
            )
    return folders


def _depth(written: str) -> int:
    if not 0 <= int(written) <= MAX_FOLDERS_DEEP:
        raise ValueError(written)
    return int(written)
