"""`python -m course new LAB FOLDER` starts the folder in which a student writes a lab."""

from pathlib import Path

from common.arguments import Parser
from common.language import Language, Phrase
from common.view.text import printable
from course.check.command import FOLDER_HELP, LAB_HELP, NO_ACCESS
from course.check.contracts import CONTRACTS
from course.check.report import guide_of
from course.folder.starter import start_folder

_DESCRIPTION = Phrase(
    "Start a folder for your own lab. No file of yours is overwritten.",
    "Создать папку для своей лабораторной работы. Ваши файлы не изменятся.",
)
_MADE = Phrase("Made in {folder}:", "В папке {folder} создано:")
_KEPT = Phrase("Already there, and left as it was:", "Уже было и осталось без изменений:")
_NEXT = Phrase("Now write stage 1 of {guide}.", "Теперь напишите этап 1 по руководству {guide}.")


def main(arguments: list[str], language: Language) -> int:
    parser = Parser("course new", _DESCRIPTION, language)
    parser.options.add_argument("lab", choices=CONTRACTS, help=LAB_HELP(language))
    parser.options.add_argument("folder", metavar="FOLDER", type=Path, help=FOLDER_HELP(language))
    options = parser.parse_args(arguments)
    lab, folder = options.lab, options.folder
    try:
        parts = start_folder(lab, folder)
    except OSError as error:
        parser.error(NO_ACCESS(language, path=error.filename or folder, cause=error.strerror))
    for heading, is_new in ((_MADE, True), (_KEPT, False)):
        if names := [name for name in parts if parts[name] is is_new]:
            print(printable(heading(language, folder=folder)), *names, sep="\n  ")
    print(_NEXT(language, guide=guide_of(lab, language)))
    return 0
