"""`python -m course check LAB FOLDER` checks a student's own lab, with nothing installed."""

from pathlib import Path

from common.arguments import Parser
from common.language import Language, Phrase
from common.view.text import printable
from course.check import runner
from course.check.checking import text_of
from course.check.contracts import CONTRACTS
from course.check.report import describe, guide_of
from course.check.rules import BY_EYE, heading_of

_INTERRUPTED = 130

_DESCRIPTION = Phrase(
    "Check your own lab, stage by stage. This runs the code in FOLDER with your rights, so give "
    "it only code that you trust. It exits with 0 if the lab is whole, and with 1 if it is not.",
    "Проверить свою лабораторную работу по этапам. Проверка запускает код из папки FOLDER с вашими "
    "правами, поэтому давайте ей только код, которому доверяете. Код завершения: 0, если работа "
    "готова, и 1, если нет.",
)
LAB_HELP = Phrase("which lab it is", "какая это работа")
FOLDER_HELP = Phrase("the folder that holds your lab", "папка с вашей работой")
_STAGE_HELP = Phrase("check only this stage", "проверить только этот этап")

_NO_STAGE = Phrase("This lab has stages 1 to {n}.", "В этой работе есть этапы с 1-го по {n}-й.")
_NO_FOLDER = Phrase(
    "There is no folder {folder}. “python -m course new” starts it.",
    "Папки {folder} нет. Создать её можно командой «python -m course new».",
)
_TOO_LARGE = Phrase(
    "{folder} holds over {files} files or {size} MB. Give the lab's own folder.",
    "В папке {folder} больше {files} файлов или {size} МБ. Укажите папку самой работы.",
)
NO_ACCESS = Phrase("{path} cannot be used: {cause}", "Нет доступа к {path}: {cause}")
_NO_COMMON = Phrase(
    "{folder} has no common/. Run “python -m course new”: it adds only what is missing.",
    "В {folder} нет папки common/. Команда «python -m course new» добавит только недостающее.",
)

_STAGE = Phrase("Stage {number}. {title}", "Этап {number}. {title}")
_DONE, _NOT_DONE = Phrase("done", "готов"), Phrase("NOT DONE", "НЕ ГОТОВ")
_LEFT_OUT = Phrase("not checked, as it needs windows", "не проверен: для него нужны окна")
_HANDS_OFF = Phrase(
    "Windows will open and close by themselves. Leave the mouse and the keyboard alone.",
    "Сейчас окна будут открываться и закрываться сами. Не трогайте мышь и клавиатуру.",
)
_NO_DISPLAY = Phrase(
    "No window can be opened here: there is no display, or this Python has no Tk. So the windows, "
    "keys and clicks were left out, and the check cannot tell whether the lab is finished.",
    "Здесь не открываются окна: нет дисплея, или в этом Python нет Tk. Поэтому окна, клавиши и "
    "щелчки не проверены, и сказать, закончена ли работа, нельзя.",
)
_BY_EYE = Phrase("Check by eye:", "Проверьте сами:")
_WHOLE = Phrase(
    "The lab is whole, as far as the check can see. Check the rest by eye:",
    "Работа готова: всё, что видит проверка, выполнено. Остальное проверьте сами:",
)


def main(arguments: list[str], language: Language) -> int:
    parser = Parser("course check", _DESCRIPTION, language)
    parser.options.add_argument("lab", choices=CONTRACTS, help=LAB_HELP(language))
    parser.options.add_argument("folder", metavar="FOLDER", type=Path, help=FOLDER_HELP(language))
    parser.options.add_argument("--stage", metavar="N", type=int, help=_STAGE_HELP(language))
    options = parser.parse_args(arguments)
    lab, folder, count = options.lab, options.folder, len(CONTRACTS[options.lab].stages)
    if options.stage is not None and not 1 <= options.stage <= count:
        parser.error(_NO_STAGE(language, n=count))
    try:
        if not folder.is_dir():
            parser.error(_NO_FOLDER(language, folder=folder))
        return _check(lab, folder, options.stage, language)
    except runner.TooLargeError:
        limits = {"files": runner.MOST_FILES, "size": runner.MOST_MEGABYTES}
        parser.error(_TOO_LARGE(language, folder=folder, **limits))
    except OSError as error:
        parser.error(NO_ACCESS(language, path=error.filename or folder, cause=error.strerror))
    except KeyboardInterrupt:
        return _INTERRUPTED


def _check(lab: str, folder: Path, only: int | None, language: Language) -> int:
    if not (folder / "common").is_dir():
        print(printable(_NO_COMMON(language, folder=folder)))
        return 1
    contract = CONTRACTS[lab]
    by_eye = [] if only else list(BY_EYE[lab])
    has_display = None  # It is looked for only when a stage needs it.
    for number in [only] if only else range(1, len(contract.stages) + 1):
        title = _STAGE(language, number=number, title=contract.stages[number - 1].title(language))
        has_windows = contract.has_windows(number)
        if has_windows and has_display is None and (has_display := runner.has_display()):
            print(_HANDS_OFF(language))
        if has_windows and not has_display:
            print(f"{title}: {_LEFT_OUT(language)}")
            continue
        module = f"course.check.{'windows' if has_windows else 'models'}.{lab}"
        names = contract.names_by(number)
        job = runner.Job(module, number, contract.command, names, model_only=not has_windows)
        failures = runner.failures_of(job, folder, language, by_eye=by_eye)
        print(f"{title}: {(_NOT_DONE if failures else _DONE)(language)}")
        for failure in failures:
            print(f"\n{heading_of(failure.rule, language)}")
            print(describe(failure, f"{guide_of(lab, language)}, {title}", language))
        if failures:
            return 1
    if has_display is False:
        print(f"\n{_NO_DISPLAY(language)}")
        return 1
    if by_eye:
        print(f"\n{(_BY_EYE if only else _WHOLE)(language)}")
        for rule, question in dict.fromkeys(by_eye):
            print(f"  {rule:4} {printable(text_of(question, language))}")
    return 0
