"""The plain lab: python -m nonogram.lab [FILE]"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import common.old_python  # noqa: F401  (It must come first.)
from common.arguments import Parser, chosen_language
from common.launch import launch
from nonogram.view import text

if TYPE_CHECKING:
    import tkinter as tk


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    parser = Parser("nonogram.lab", text.NAME, language)
    parser.options.add_argument("file", nargs="?", type=Path, help=text.FILE_HELP(language))
    path = parser.parse_args(arguments).file

    def start(root: "tk.Tk") -> None:
        # Imported only now, so that `launch` can explain a missing Tk first.
        from nonogram.controller.choose import choose_file, play_file

        if path:
            play_file(root, path, language)
        else:
            choose_file(root, language)

    return launch(language, start)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
