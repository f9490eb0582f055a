"""`python -m nonogram edit [FILE]`. Tk is imported late, so that --help works without it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from common.arguments import Parser
from common.language import Language
from common.launch import launch
from nonogram.view.reports import making_text as text
from nonogram.view.text import FILE

if TYPE_CHECKING:
    import tkinter as tk

    from nonogram.controller.application import Extras


def main(arguments: list[str], language: Language, extras: Callable[[], Extras]) -> int:
    parser = Parser("nonogram edit", text.EDIT_DESCRIPTION, language)
    parser.options.add_argument(
        "file", nargs="?", type=Path, metavar=FILE(language), help=text.EDIT_FILE_HELP(language)
    )
    path = parser.parse_args(arguments).file

    def start(root: tk.Tk) -> None:
        from nonogram.controller.application import Application
        from nonogram.controller.editor.editor import open_editor

        open_editor(Application(root, language, extras()), path)

    return launch(language, start)
