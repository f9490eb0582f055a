"""The plain lab: python -m cannon.lab TASK"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

import common.old_python  # noqa: F401  (It must come first.)
from cannon.view import plain_text as text
from common.arguments import Parser, chosen_language
from common.launch import launch

if TYPE_CHECKING:
    import tkinter as tk

_TASKS = {"14": "bubbles", "15": "dragon", "16": "cannon"}  # Numbered as on the sheet.


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    parser = Parser("cannon.lab", text.DESCRIPTION, language)
    parser.options.add_argument("task", choices=_TASKS, help=text.TASK_HELP(language))
    name = _TASKS[parser.parse_args(arguments).task]

    def start(root: "tk.Tk") -> None:
        # Imported only now, so that `launch` can explain a missing Tk first.
        from cannon.controller.plain import Controller

        task = import_module(f"cannon.controller.{name}.plain").TASK  # The others may be absent.
        Controller(root, task, language)

    return launch(language, start)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
