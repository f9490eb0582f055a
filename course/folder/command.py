"""`python -m course new LAB FOLDER` starts the folder in which a student writes a lab."""

import re
from pathlib import Path

from common.arguments import Parser
from common.language import Language, Phrase
from common.view.text import printable
from course.check.command import FOLDER_HELP, LAB_HELP, NO_ACCESS
from course.check.contracts import CONTRACTS
from course.folder.starter import Outcome, start_folder

_DESCRIPTION = Phrase(
    "Start a folder for your own lab, or renew the checker in one. No file of yours is changed.",
    "Создать папку для своей работы или обновить в ней проверку. Ваши файлы не изменятся.",
)
_HEADINGS = {
    Outcome.MADE: Phrase("Made in {folder}:", "В папке {folder} создано:"),
    Outcome.RENEWED: Phrase("Renewed:", "Обновлено:"),
    Outcome.KEPT: Phrase("Already there, and left as it was:", "Уже было и осталось как есть:"),
}
_NEXT = Phrase(
    "Now go to that folder, follow guide/{lab}.md, and check your work with “python check.py”.",
    "Перейдите в эту папку, пишите работу по guide/{lab}.md и проверяйте её: «python check.py».",
)


def main(arguments: list[str], language: Language) -> int:
    parser = Parser("course new", _DESCRIPTION, language)
    parser.options.add_argument("lab", choices=CONTRACTS, help=LAB_HELP(language))
    parser.options.add_argument("folder", metavar="FOLDER", type=Path, help=FOLDER_HELP(language))
    options = parser.parse_args(arguments)
    lab, folder = options.lab, options.folder
    try:
        parts = start_folder(lab, folder, language)
    except OSError as error:
        parser.error(NO_ACCESS(language, path=error.filename or folder, cause=error.strerror))
    for outcome, heading in _HEADINGS.items():
        if names := {re.sub("/.*", "/", name) for name in parts if parts[name] is outcome}:
            print(printable(heading(language, folder=folder)), *sorted(names), sep="\n  ")
    print(_NEXT(language, lab=lab))
    return 0
