"""`python -m tests.exercises LAB NUMBER` checks an exercise, with nothing installed."""

import os
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

import common.old_python  # noqa: F401
from common.arguments import Parser, chosen_language
from common.language import Phrase
from tests.exercises.checking import NotYetError

LABS = ["nonogram", "duckdefense", "bubbles", "dragon", "cannon"]

DESCRIPTION = Phrase("Check your solution of an exercise.", "Проверить решение упражнения.")
DONE = Phrase("Solved!", "Решено!")
NOT_YET = Phrase("Not yet. {fault}.", "Пока не решено. {fault}.")


def main(arguments):
    language = chosen_language(arguments)
    parser = Parser("tests.exercises", DESCRIPTION, language)
    parser.options.add_argument("lab", choices=LABS)
    parser.options.add_argument("number", choices=["1", "2", "3"])
    options = parser.parse_args(arguments)
    check = import_module(f"tests.exercises.{options.lab}").CHECKS[int(options.number) - 1]
    with TemporaryDirectory() as home:
        os.environ["CANVAS_LABS_HOME"] = home  # The student's own rankings are left alone.
        try:
            check()
        except NotYetError as failure:
            print(NOT_YET(language, fault=failure.args[0](language)))
            return 1
    print(DONE(language))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
