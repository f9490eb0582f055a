"""`python -m nonogram review`, and `python -m course review`, which also runs the labs.

Tk is imported late, so that --help works without it.
"""

from typing import Any

from common.arguments import Parser
from common.language import Language
from common.launch import launch
from course.grading.controller.commands.options import class_or_exit, parse_with_class_options
from course.grading.view.review import text
from course.grading.view.text import CLASS_HELP, PATH


def review_labs(arguments: list[str], language: Language) -> int:
    return main(arguments, language, runs_labs=True)


def main(arguments: list[str], language: Language, runs_labs: bool = False) -> int:
    parser = Parser("course review" if runs_labs else "nonogram review", text.DESCRIPTION, language)
    parser.options.add_argument(
        "paths", nargs="+", metavar=PATH(language), help=CLASS_HELP(language)
    )
    options = parse_with_class_options(parser, arguments, language, runs_labs)
    inputs = class_or_exit(options, parser, language, runs_labs)

    def start(root: Any) -> None:
        from course.grading.controller.review.reviewer import Reviewer
        from nonogram.controller.commands.whole_game import full_application

        Reviewer(full_application(root, language), inputs)

    return launch(language, start)
