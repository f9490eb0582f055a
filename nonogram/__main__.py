"""`python -m nonogram`: the finished game and its commands. Each is imported only when chosen."""

import sys
from collections.abc import Callable

import common.old_python  # noqa: F401  (It must come first.)
from common.arguments import chosen_language, split_command
from common.console import output_was_lost
from common.language import Language
from nonogram.controller.commands import windows

_OUTPUT_LOST = 2  # As when `check` cannot write a report.


def _command(name: str) -> Callable[[list[str], Language], int] | None:
    main: Callable[[list[str], Language], int]
    if name == "check":
        from course.grading.controller.commands.check import main
    elif name == "review":
        from course.grading.controller.commands.review import main
    elif name == "convert":
        from nonogram.controller.commands.convert import main
    elif name == "print":
        from nonogram.controller.commands.printing import main
    elif name == "generate":
        from nonogram.controller.commands.generate import main
    elif name == "edit":
        main = windows.edit
    else:
        return None
    return main


def _main(arguments: list[str]) -> int:
    language = chosen_language(arguments)
    name, rest = split_command(arguments)
    if command := _command(name):
        status = command(rest, language)
        return _OUTPUT_LOST if output_was_lost() else status
    return windows.play(arguments, language)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
