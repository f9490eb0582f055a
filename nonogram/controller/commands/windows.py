"""The two commands that open a window. Tk is imported late, so that --help works without it."""

import gc
from pathlib import Path
from typing import Any

from common.arguments import Parser
from common.language import Language
from common.launch import launch
from nonogram.controller.commands.wildcards import expanded
from nonogram.view.app import text


def play(arguments: list[str], language: Language) -> int:
    """`python -m nonogram [FILE...]`."""
    gc.set_threshold(20_000)  # Loading makes many objects and no garbage, so seldom look for it.
    parser = Parser("nonogram", text.DESCRIPTION, language)
    parser.add_list(text.COMMANDS_HEADING, text.COMMANDS)
    name, about = text.FILE(language), text.FILE_HELP(language)
    parser.options.add_argument("files", nargs="*", metavar=name, help=about)
    paths = expanded(parser.parse_args(arguments).files)

    def start(root: Any) -> None:
        from nonogram.controller.commands.whole_game import full_application

        full_application(root, language).start(*paths)

    return launch(language, start)


def edit(arguments: list[str], language: Language) -> int:
    """`python -m nonogram edit [FILE]`."""
    parser = Parser("nonogram edit", text.EDIT_DESCRIPTION, language)
    name, about = text.FILE(language), text.EDIT_FILE_HELP(language)
    parser.options.add_argument("file", nargs="?", type=Path, metavar=name, help=about)
    path = parser.parse_args(arguments).file

    def start(root: Any) -> None:
        from nonogram.controller.commands.whole_game import full_application, start_editor

        start_editor(full_application(root, language), path)

    return launch(language, start)
