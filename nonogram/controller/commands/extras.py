"""Join the game to the assistant and the editor. Each of those is imported when first needed."""

import tkinter as tk
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.view.controls.icon import set_icon
from nonogram.controller.app.application import Application, Extras
from nonogram.controller.app.game import Game
from nonogram.controller.assist.printing import print_all_command, print_command
from nonogram.model.formats.image_kinds import ImageProblem
from nonogram.view.app import text
from nonogram.view.app.icon import ICON
from nonogram.view.app.panel import Command


def full_application(root: tk.Tk, language: Language) -> Application:
    set_icon(root, ICON)
    return Application(root, language, Extras(_extend_game, _chooser_commands, _refusal_commands))


def start_editor(application: Application, path: Path | None = None) -> None:
    from nonogram.controller.editor.editor import open_editor

    open_editor(application, path)


def _extend_game(game: Game) -> None:
    from nonogram.controller.assist.assistant import Assistant

    game.add_more_commands(print_command(game))
    Assistant(game)


def _chooser_commands(application: Application) -> list[Command]:
    language = application.language
    random = Command(text.RANDOM(language), partial(_ask_for_random, application), ("ctrl+r",))
    edit = Command(text.MAKE_A_PUZZLE(language), partial(start_editor, application), ("ctrl+n",))
    return [random, edit, print_all_command(application)]


def _ask_for_random(application: Application) -> None:
    from nonogram.controller.app.endless import ask_for_random_puzzle

    ask_for_random_puzzle(application)


def _refusal_commands(application: Application, path: Path, error: BadFileError) -> list[Command]:
    """An ordinary image is no puzzle, but the editor can make one of it."""
    label, edit = text.IMPORT_THIS(application.language), partial(start_editor, application, path)
    return [Command(label, edit)] if error.problem is ImageProblem.NOT_PIXEL_ART else []
