"""`python -m course exercise LAB NUMBER` checks an exercise, with nothing installed.

The changed code runs in a child process, as it does for `course check`.
"""

from common.arguments import Parser
from common.language import Language, Phrase
from course.check import runner
from course.check.contracts import CONTRACTS
from course.check.imports import PACKAGES
from course.check.report import describe, guide_of
from course.check.runner import PROJECT

_INTERRUPTED = 130
_WITH_WINDOWS = {
    "nonogram": [2, 3],
    "duckdefense": [3],
    "bubbles": [2, 3],
    "dragon": [2],
    "cannon": [2],
}

_DESCRIPTION = Phrase(
    "Check your solution of an exercise. This runs the project's code, as you have changed it.",
    "Проверить решение упражнения. Проверка запускает код проекта с вашими изменениями.",
)
_SOLVED, _NOT_YET = Phrase("Solved!", "Решено!"), Phrase("Not yet.", "Пока не решено.")
_SECTION = Phrase("{guide}, exercise {number}", "{guide}, упражнение {number}")
_NO_DISPLAY = Phrase(
    "Not checked: this exercise needs a window, but there is no display, or this Python has no Tk.",
    "Не проверено: для этого упражнения нужно окно, но здесь нет дисплея или в Python нет Tk.",
)


def main(arguments: list[str], language: Language) -> int:
    parser = Parser("course exercise", _DESCRIPTION, language)
    parser.options.add_argument("lab", choices=CONTRACTS)
    parser.options.add_argument("number", choices=["1", "2", "3"])
    options = parser.parse_args(arguments)
    lab, number = options.lab, int(options.number)
    if number in _WITH_WINDOWS[lab] and not runner.has_display():
        print(_NO_DISPLAY(language))
        return 1
    contract = CONTRACTS[lab]
    names = contract.names_by(len(contract.stages))
    job = runner.Job(f"course.exercises.{lab}", number, contract.command, names)
    try:
        failures = runner.failures_in(runner.run(job, PROJECT, language, only=PACKAGES))
    except KeyboardInterrupt:
        return _INTERRUPTED
    print((_NOT_YET if failures else _SOLVED)(language))
    section = _SECTION(language, guide=guide_of(lab, PROJECT, language), number=number)
    for failure in failures[:1]:
        print(describe(failure, section, language))
    return 1 if failures else 0
