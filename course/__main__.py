"""`python -m course COMMAND`. Each command is imported only when it is chosen."""

import os
import sys
from importlib import import_module

# Started inside a student's folder, Python would take their common/, or their random.py.
sys.path[0] = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120

import common.old_python  # noqa: F401  (It must come first.)
from common.arguments import Parser, chosen_language, split_command
from common.language import Phrase

_DESCRIPTION = Phrase(
    "The tools around the labs. Each command has its own --help.",
    "Инструменты для лабораторных работ. У каждой команды есть своя справка: --help.",
)
_HEADING = Phrase("commands", "команды")
_COMMANDS = {  # The function that runs it, and what it does.
    "new": (
        "course.folder.command.main",
        Phrase("start a folder for your own lab", "создать папку для своей работы"),
    ),
    "check": (
        "course.check.command.main",
        Phrase("check a lab, stage by stage", "проверить работу по этапам"),
    ),
    "exercise": (
        "course.exercises.command.main",
        Phrase("check your solution of an exercise", "проверить решение упражнения"),
    ),
    "review": (
        "course.grading.controller.commands.review.review_labs",
        Phrase("check and mark a class in a window", "проверить и оценить работы группы в окне"),
    ),
    "grade": (
        "course.grading.controller.commands.check.grade",
        Phrase("check a class, and write the reports", "проверить работы группы и записать отчёты"),
    ),
}


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    name, rest = split_command(arguments)
    if name not in _COMMANDS:
        parser = Parser("course", _DESCRIPTION, language)
        parser.options.add_argument("command", choices=_COMMANDS)
        parser.add_list(_HEADING, {name: about for name, (_, about) in _COMMANDS.items()})
        parser.parse_args(arguments)  # It ends the program, with the help or with an error.
    module, _, function = _COMMANDS[name][0].rpartition(".")
    status: int = getattr(import_module(module), function)(rest, language)
    return status


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
