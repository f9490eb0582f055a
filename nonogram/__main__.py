"""`python -m nonogram`: wire the lab together with what goes beyond it.

Nearly everything is imported on use: --help and the commands run without Tk, and a text puzzle
opens without Pillow.
"""

from __future__ import annotations

import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from common.arguments import Parser, chosen_language
from common.language import Language
from common.launch import launch
from nonogram.view import text

if TYPE_CHECKING:
    import tkinter as tk

    from nonogram.controller.application import Application, Extras
    from nonogram.controller.files import RefusedFileError
    from nonogram.controller.game import Game
    from nonogram.view.panel import Command

_COMMAND_MODULES = {"check": "check", "edit": "edit", "convert": "convert", "print": "printing"}


def _extras() -> Extras:
    from nonogram.controller.application import Extras
    from nonogram.controller.commands.files import open_puzzle

    return Extras(open_puzzle, _extend_game, _chooser_commands, _refusal_commands)


def _extend_game(game: Game) -> None:
    from nonogram.controller.assist.assistant import Assistant
    from nonogram.controller.assist.printing import print_command

    game.add_commands(print_command(game))
    Assistant(game)


def _chooser_commands(application: Application) -> list[Command]:
    from nonogram.controller.assist.printing import print_all_command
    from nonogram.view.editor.text import MAKE_A_PUZZLE
    from nonogram.view.panel import Command

    make = Command(MAKE_A_PUZZLE(application.language), partial(_edit, application), ("ctrl+n",))
    return [make, print_all_command(application)]


def _refusal_commands(
    application: Application, path: Path, refusal: RefusedFileError
) -> list[Command]:
    from nonogram.controller.commands.files import needs_importing
    from nonogram.view.editor.text import IMPORT_THIS
    from nonogram.view.panel import Command

    if not needs_importing(refusal):
        return []
    return [Command(IMPORT_THIS(application.language), partial(_edit, application, path))]


def _edit(application: Application, path: Path | None = None) -> None:
    from nonogram.controller.editor.editor import open_editor

    open_editor(application, path)


def _play(arguments: list[str], language: Language) -> int:
    parser = Parser("nonogram", text.DESCRIPTION, language)
    parser.options.add_argument(
        "file", nargs="?", type=Path, metavar=text.FILE(language), help=text.FILE_HELP(language)
    )
    parser.add_list(text.COMMANDS_HEADING, text.COMMANDS)
    path = parser.parse_args(arguments).file

    def start(root: tk.Tk) -> None:
        from nonogram.controller.application import Application

        Application(root, language, _extras()).start(path)

    return launch(language, start)


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    # The command is the first argument, unless --lang stands before it.
    first = arguments[0] if arguments else ""
    at = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    command = arguments[at] if at < len(arguments) else ""
    if command not in _COMMAND_MODULES:
        return _play(arguments, language)
    main = import_module(f"nonogram.controller.commands.{_COMMAND_MODULES[command]}").main
    rest = arguments[:at] + arguments[at + 1 :]
    return int(main(rest, language, _extras) if command == "edit" else main(rest, language))


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
