"""`python -m nonogram [FILE]`: wire the lab together with what goes beyond it."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from common.arguments import Parser, chosen_language
from common.language import Language
from common.launch import launch
from nonogram.view import text

if TYPE_CHECKING:
    import tkinter as tk


def _start(root: tk.Tk, language: Language, path: Path | None) -> None:
    from nonogram.controller.application import Application

    Application(root, language).start(path)


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    parser = Parser("nonogram", text.DESCRIPTION, language)
    parser.options.add_argument(
        "file", nargs="?", type=Path, metavar=text.FILE(language), help=text.FILE_HELP(language)
    )
    path = parser.parse_args(arguments).file
    return launch(language, lambda root: _start(root, language, path))


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
