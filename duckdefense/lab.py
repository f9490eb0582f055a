"""The plain lab: python -m duckdefense.lab"""

import sys
from typing import TYPE_CHECKING

import common.old_python  # noqa: F401  (It must come first.)
from common.arguments import Parser, chosen_language
from common.launch import launch
from duckdefense.view import text

if TYPE_CHECKING:
    import tkinter as tk


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    Parser("duckdefense.lab", text.DESCRIPTION, language).parse_args(arguments)

    def start(root: "tk.Tk") -> None:
        # Imported only now, so that `launch` can explain a missing Tk first.
        from duckdefense.controller.plain_menu import Menu

        Menu(root, language).show()

    return launch(language, start)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
