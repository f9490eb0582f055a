"""`python -m course check LAB FOLDER` and a folder's own `python check.py`."""

import sys
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from common.arguments import Parser
from common.files import check_writable, write_file
from common.language import Language, Phrase
from common.view.text import printable
from course.check import report
from course.check.checking import text_of
from course.check.contracts import CONTRACTS
from course.check.files import BadFolderError, paths_in
from course.check.finding import NotThisLabError
from course.check.runner import clear_up_on_hang_up
from course.check.stages import StageResult, check_stages, numbers_of, replay

_INTERRUPTED = 130

_DESCRIPTION = Phrase(
    "Check your own lab, stage by stage. This runs the code in its folder with your rights, so "
    "give it only code that you trust. It exits with 0 if the lab is whole, and with 1 if not.",
    "Проверить свою лабораторную работу по этапам. Проверка запускает код из её папки с вашими "
    "правами, поэтому давайте ей только код, которому доверяете. Код завершения: 0, если работа "
    "готова, и 1, если нет.",
)
LAB_HELP = Phrase("which lab it is", "какая это работа")
FOLDER_HELP = Phrase("the folder that holds your lab", "папка с вашей работой")
_STAGE_HELP = Phrase("check only this stage", "проверить только этот этап")
_WATCH_HELP = Phrase("check again on each save", "проверять заново при каждом сохранении")
_DEBUG_HELP = Phrase(
    "replay the failing scene, with print and breakpoint()",
    "повторить сцену с ошибкой; в ней работают print и breakpoint()",
)
_JUNIT_HELP = Phrase("write a report for GitLab too", "записать также отчёт для GitLab")

_NO_STAGE = Phrase("This lab has stages 1 to {n}.", "В этой работе есть этапы с 1-го по {n}-й.")
NO_ACCESS = Phrase("{path} cannot be used: {cause}", "Нет доступа к {path}: {cause}")
_NOT_A_REPORT = Phrase(
    "{path} is not a report of this check, so it was left alone. Choose another name.",
    "{path} — не отчёт этой проверки, поэтому он не тронут. Выберите другое имя.",
)
_HANDS_OFF = Phrase(
    "Windows will open and close by themselves. Leave the mouse and the keyboard alone.",
    "Сейчас окна будут открываться и закрываться сами. Не трогайте мышь и клавиатуру.",
)
_PRESS_ENTER = Phrase(
    "The next stage opens windows. Press Enter here when you are ready.",
    "Следующий этап открывает окна. Когда будете готовы, нажмите здесь Enter.",
)
_WATCHING = Phrase(
    "Waiting for you to save a file. Ctrl+C ends this.",
    "Жду, когда вы сохраните файл. Выход — Ctrl+C.",
)
_REPLAYING = Phrase(
    "Replaying the scene, with no time limit. If a window stays open, close it to finish.",
    "Повторяю сцену без ограничения времени. Если останется окно, закройте его, чтобы выйти.",
)


def main(arguments: list[str], language: Language, own: tuple[str, str] | None = None) -> int:
    """A folder's check.py gives its `own` lab and path. Those that students hold rely on that."""
    parser = Parser("course check", _DESCRIPTION, language)
    add = parser.options.add_argument
    if own:
        parser.prog = "python check.py"
        parser.set_defaults(lab=own[0], folder=Path(own[1]))
    else:
        add("lab", choices=CONTRACTS, help=LAB_HELP(language))
        add("folder", metavar="FOLDER", type=Path, help=FOLDER_HELP(language))
    add("--stage", metavar="N", type=int, help=_STAGE_HELP(language))
    add("--watch", action="store_true", help=_WATCH_HELP(language))
    add("--debug", action="store_true", help=_DEBUG_HELP(language))
    add("--junit", metavar="FILE", type=Path, help=_JUNIT_HELP(language))
    options = parser.parse_args(arguments)
    numbers = numbers_of(options.lab)
    if options.stage is not None and options.stage not in numbers:
        parser.error(_NO_STAGE(language, n=len(numbers)))
    clear_up_on_hang_up()
    numbers = [options.stage] if options.stage else numbers
    try:
        if junit := options.junit:
            if junit.exists() and not junit.read_bytes().startswith(report.JUNIT_START):
                parser.error(_NOT_A_REPORT(language, path=junit))
            check_writable(junit)
        if options.watch:
            _watch(options, numbers, language)
        return 1 if _check(options, numbers, language) else 0
    except BadFolderError as error:
        parser.error(text_of(error.words, language))
    except OSError as error:
        path = error.filename or options.folder
        parser.error(NO_ACCESS(language, path=path, cause=error.strerror))
    except (KeyboardInterrupt, EOFError):
        return _INTERRUPTED


def _check(options: Namespace, numbers: list[int], language: Language) -> list[int]:
    """Returns the stages that are not done."""
    lab, folder = options.lab, options.folder

    def before_windows() -> None:
        if options.watch:
            _wait_for_enter(language)
        print(_HANDS_OFF(language))

    results: list[StageResult] = []
    refusal = ""
    try:
        for result in check_stages(lab, folder, language, numbers, before_windows, options.debug):
            results.append(result)
            print(report.stage_text(lab, folder, result, language, is_brief=True))
        for line in report.closing_lines(lab, results, language):
            print(line)
    except NotThisLabError as error:
        refusal = "\n".join(map(printable, text_of(error.words, language).split("\n")))
        print(refusal)
    if options.junit:
        cases = dict.fromkeys(sorted(numbers)) | {each.number: each for each in results}
        write_file(options.junit, report.junit(lab, folder, cases, refusal, language))
    if options.debug and results and results[-1].failures:
        print(f"\n{_REPLAYING(language)}")
        replay(lab, folder, language, results[-1])
    return [n for n in numbers if n not in (each.number for each in results if each.is_done)]


def _watch(options: Namespace, numbers: list[int], language: Language) -> None:
    """Start from the stage in hand. The earlier ones follow it, since an edit may break them."""

    def saves() -> dict[Path, int]:
        files = [options.folder / path for path in paths_in(options.folder)]
        ours = options.junit and options.junit.resolve()
        return {f: f.stat().st_mtime_ns for f in files if f.is_file() and f.resolve() != ours}

    seen = None
    while True:
        with suppress(FileNotFoundError):  # An editor may save by replacing the file.
            if (now := saves() if options.folder.is_dir() else {}) != seen:
                left = _check(options, numbers, language)
                start = numbers.index(left[0] if left else min(numbers))
                seen, numbers = now, numbers[start:] + numbers[:start]
                print(f"\n{_WATCHING(language)}\n")
        time.sleep(0.3)


def _wait_for_enter(language: Language) -> None:
    """One that was pressed earlier does not count: by now, its owner may be typing elsewhere."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    elif sys.stdin.isatty():
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
    print(_PRESS_ENTER(language))
    input()
