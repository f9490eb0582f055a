"""`python -m nonogram review PATH...`. Tk is imported late, so that --help works without it."""

from typing import Any

from common.arguments import Parser
from common.language import Language
from common.launch import launch
from course.grading.controller.commands.check import parse_with_class_options, students_or_exit
from course.grading.controller.given import read_given
from course.grading.model.report import Inputs
from course.grading.view.review import text
from course.grading.view.text import PATH
from nonogram.controller.commands.wildcards import expanded


def main(arguments: list[str], language: Language) -> int:
    parser = Parser("nonogram review", text.DESCRIPTION, language)
    name, about = PATH(language), text.PATH_HELP(language)
    parser.options.add_argument("paths", nargs="+", metavar=name, help=about)
    options = parse_with_class_options(parser, arguments, language)
    paths = expanded(options.paths)
    folders = students_or_exit(paths, parser, language, options.depth)
    inputs = Inputs(paths, folders, read_given(options.given))

    def start(root: Any) -> None:
        from course.grading.controller.review.reviewer import Reviewer
        from nonogram.controller.commands.whole_game import full_application

        Reviewer(full_application(root, language), inputs)

    return launch(language, start)
