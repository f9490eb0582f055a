"""The shared interface text, in English and Russian. It imports no Tk."""

import sys
import unicodedata
from collections.abc import Mapping
from enum import Enum

from common.decoding import BadFileError, FileProblem
from common.language import Language, Phrase
from common.model.scores import NameProblem
from common.model.stored import StorageError, StorageProblem
from common.view.installing import pip_install

# The command line

USAGE = Phrase("usage:", "вызов:")
ARGUMENTS = Phrase("arguments", "аргументы")
HELP_HELP = Phrase("show this help and exit", "показать эту справку и выйти")
LANG_HELP = Phrase("language (default: the system's)", "язык (по умолчанию — язык системы)")
ARGUMENT_ERRORS = {
    r"unrecognized arguments: (?P<names>.*)": Phrase(
        "Unknown arguments: {names}", "Неизвестные аргументы: {names}"
    ),
    r"the following arguments are required: (?P<names>.*)": Phrase(
        "Missing arguments: {names}",
        "Команда введена не полностью (пропущено: {names}). Сверьтесь с образцом выше.",
    ),
    r"argument (?P<name>\S+): expected": Phrase(
        "{name} needs a value", "После {name} нужно значение"
    ),
    r"argument (?P<name>\S+): ignored explicit": Phrase(
        "{name} takes no value", "{name} не принимает значения"
    ),
    r"argument (?P<name>\S+): not allowed with argument (?P<other>\S+)": Phrase(
        "{name} does not go with {other}", "{name} нельзя указывать вместе с {other}"
    ),
    r"argument (?P<name>\S+): invalid choice: (?P<value>.*) \(choose from (?P<all>.*)\)": Phrase(
        "{name} cannot be {value}: choose from {all}",
        "{name} не может быть {value}: выберите из {all}",
    ),
    r"argument (?P<name>\S+): invalid \S+ value: (?P<value>.*)": Phrase(
        "{name} cannot be {value}", "{name} не может быть {value}"
    ),
}

OUTPUT_LOST = Phrase(
    "The output cannot be written ({cause}), so it is incomplete.",
    "Не удалось записать вывод ({cause}): часть текста потеряна.",
)

# What a computer may lack


def install_hint(en: str, ru: str, package: str) -> Phrase:
    """A phrase with the command that installs the package in place of each {}."""
    command = pip_install(package).replace("{", "{{").replace("}", "}}")
    return Phrase(en.format(command), ru.format(command))


_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
NO_TK = {
    "linux": Phrase(
        f"This Python has no Tk: add it, for example with “sudo apt install python{_VERSION}-tk”.",
        "В этом Python нет Tk: установите его, например командой "
        f"«sudo apt install python{_VERSION}-tk».",
    ),
    "darwin": Phrase(
        f"This Python has no Tk: run “brew install python-tk@{_VERSION}”, or use python.org’s.",
        f"В этом Python нет Tk: выполните «brew install python-tk@{_VERSION}» "
        "или возьмите Python с python.org.",
    ),
    "win32": Phrase(
        "This Python has no Tk: run its installer again, choose Modify and tick “tcl/tk and IDLE”.",
        "В этом Python нет Tk: в его установщике выберите Modify и отметьте «tcl/tk and IDLE».",
    ),
}
NO_PILLOW = install_hint(
    "This needs Pillow: install it with “{}”.",
    "Для этого нужен Pillow: установите его командой «{}».",
    "Pillow",
)
NO_DISPLAY = Phrase(
    "No window can be opened ({cause}): run this on a desktop, or connect with “ssh -X”.",
    "Не удаётся открыть окно ({cause}): запустите программу на рабочем столе или через «ssh -X».",
)

# Dialogs and scores

OK = Phrase("OK", "ОК")
CANCEL = Phrase("Cancel", "Отмена")
CLOSE = Phrase("Close", "Закрыть")
SAVE = Phrase("Save", "Сохранить")
UNEXPECTED_ERROR = Phrase("Something went wrong", "Что-то пошло не так")
SAVED_DATA = Phrase("A problem with saved data", "Проблема с сохранёнными данными")
ASK_NAME = Phrase("Save the result under the name:", "Сохранить результат под именем:")
DEFAULT_NAME = Phrase("Player", "Игрок")
MISSED_THE_LIST = Phrase(
    "This result is not among the best {length}.",
    "Этот результат не вошёл в число {length} лучших.",
)
NO_SCORES = Phrase("No results yet", "Результатов пока нет")
PLACE = Phrase("#", "№")
NAME = Phrase("Name", "Имя")
TIME = Phrase("Time", "Время")

NAME_PROBLEMS = {
    NameProblem.EMPTY: Phrase("Type a name.", "Введите имя."),
    NameProblem.TOO_LONG: Phrase(
        "A name has at most {limit} characters.",
        "В имени может быть не больше {limit} {limit:символа|символов|символов}.",
    ),
    NameProblem.CONTROL_CHARACTER: Phrase(
        "A name cannot hold line breaks or control characters.",
        "В имени не может быть переносов строк и управляющих символов.",
    ),
}

_STORAGE_PROBLEMS = {
    StorageProblem.DAMAGED: Phrase(
        "The file {path} was damaged. It is kept as {kept_as}, and a new one is started.",
        "Файл {path} был повреждён. Он сохранён как {kept_as}, а вместо него создан новый.",
    ),
    StorageProblem.NEWER: Phrase(
        "The file {path} is from a newer version, and is left as it is. Update the game to use it.",
        "Файл {path} создан более новой версией и оставлен как есть. Обновите игру.",
    ),
    StorageProblem.READ_ONLY: Phrase(
        "The file {path} is read-only. Allow writing to it and try again.",
        "Файл {path} доступен только для чтения. Разрешите запись и попробуйте снова.",
    ),
    StorageProblem.BUSY: Phrase(
        "Another program is holding the file {path}. Try again.",
        "Файл {path} занят другой программой. Попробуйте снова.",
    ),
    StorageProblem.UNREADABLE: Phrase(
        "The file {path} cannot be read ({cause}), and is left as it is.",
        "Не удалось прочитать файл {path} ({cause}). Он оставлен как есть.",
    ),
    StorageProblem.UNWRITABLE: Phrase(
        "The file {path} cannot be written ({cause}).",
        "Не удалось записать файл {path} ({cause}).",
    ),
}

# Users' files

_AT_LINE = Phrase("Line {line}: {cause}.", "Строка {line}: {cause}.")
_AT_COLUMN = Phrase(
    "Line {line}, column {column}: {cause}.", "Строка {line}, столбец {column}: {cause}."
)
_FILE_PROBLEMS: dict[Enum, Phrase] = {
    FileProblem.MISSING: Phrase("there is no such file", "такого файла нет"),
    FileProblem.NOT_A_FILE: Phrase(
        "this is a folder or a device, not a file", "это папка или устройство, а не файл"
    ),
    FileProblem.NO_PERMISSION: Phrase(
        "you have no permission to read the file", "у вас нет прав на чтение файла"
    ),
    FileProblem.UNREADABLE: Phrase(
        "the file cannot be read ({cause})", "файл не удаётся прочитать ({cause})"
    ),
    FileProblem.EMPTY: Phrase("the file is empty", "файл пуст"),
    FileProblem.TOO_BIG: Phrase(
        "the file is over the limit of {limit} MB", "файл больше допустимых {limit} МБ"
    ),
    FileProblem.BINARY: Phrase("the file is binary, not text", "это двоичный файл, а не текст"),
    FileProblem.NOT_UNICODE: Phrase(
        "the file is not Unicode text; save it as UTF-8",
        "текст в файле не в Юникоде; сохраните его в кодировке UTF-8",
    ),
}


def explain_file(error: BadFileError, problems: Mapping[Enum, Phrase], language: Language) -> str:
    """One sentence with the place and the cause. `problems` words the reader's own problems."""
    phrase = _FILE_PROBLEMS.get(error.problem) or problems[error.problem]
    cause = printable(phrase(language, **error.facts))
    if "line" not in error.facts:
        return f"{cause[0].upper()}{cause[1:]}."
    place = _AT_COLUMN if "column" in error.facts else _AT_LINE
    return place(language, **{**error.facts, "cause": cause})


def explain_storage(error: StorageError, language: Language) -> str:
    return printable(_STORAGE_PROBLEMS[error.problem](language, **error.facts))


def printable(words: str) -> str:
    """Users' text with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        ascii(character)[1:-1] if unicodedata.category(character)[0] == "C" else character
        for character in words
    )


def clock(seconds: float) -> str:
    """A duration as 3:07 or 1:03:07."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
