"""Tell which lab a folder holds, and what in it is misnamed or misplaced. Nothing is run."""

import re
from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from itertools import product
from pathlib import Path

from common.language import Phrase
from course.check.checking import filled
from course.check.contracts import CONTRACTS
from course.check.files import BadFolderError, paths_in


class Misfit(Enum):
    ELSEWHERE = auto()
    ANOTHER_LAB = auto()
    OTHER_NAMES = auto()  # Or another programming language.
    NO_COMMON = auto()


class NotThisLabError(Exception):
    """The lab was not run, so it has neither passed nor failed."""

    def __init__(self, misfit: Misfit, words: Phrase) -> None:
        self.misfit, self.words = misfit, words


_OTHER_LANGUAGES = ".java", ".kt", ".cs", ".c", ".cpp", ".js", ".ts", ".go", ".rs", ".pas"

_NO_FOLDER = Phrase(
    "There is no folder {folder}. “python -m course new” starts it.",
    "Папки {folder} нет. Создать её можно командой «python -m course new».",
)
_A_FILE = Phrase(
    "{folder} is a file. Give the lab's folder, which holds run.py. Unpack an archive first.",
    "{folder} — это файл. Укажите папку работы, где лежит run.py. Архив сначала распакуйте.",
)
_ELSEWHERE = Phrase(
    "The lab is in {place}. Check that folder, or keep {package}/ beside run.py and common/.",
    "Работа лежит в {place}. Проверьте ту папку или положите {package}/ рядом с run.py и common/.",
)
_ANOTHER_LAB = Phrase(
    "This folder holds the lab {found}, and not {lab}.", "В этой папке работа {found}, а не {lab}."
)
_OTHER_NAMES = Phrase(
    "Nothing was run: the check reaches a lab by the guide's names, and most are not here.\n"
    "Stage 1 needs {names}.\n"
    "If you wrote the lab with names of your own, run “python -m course new {lab} FOLDER” on it: "
    "that changes none of your files. Then move the rules to the files in the tables of "
    "guide/{lab}.md, and give them those names, one stage at a time.\n"
    "Or mark it by eye, by “Marking a student's program” in guide/reference.md.",
    "Проверка не запускалась: она находит код по именам из руководства, а их здесь почти нет.\n"
    "Для этапа 1 нужны {names}.\n"
    "Если работа написана со своими именами, выполните «python -m course new {lab} ПАПКА»: ваши "
    "файлы не изменятся. Затем этап за этапом перенесите правила игры в файлы из таблиц "
    "guide/{lab}.md и дайте им указанные там имена.\n"
    "Или проверьте её вручную по разделу «Как проверить программу студента» в guide/reference.md.",
)
_NO_COMMON = Phrase(
    "{folder} has no common/. Run “python -m course new”: it adds only what is missing.",
    "В {folder} нет папки common/. Команда «python -m course new» добавит только недостающее.",
)
_MISNAMED = Phrase(
    "there is {found}. Rename or move it: capitals and the extension count too",
    "есть {found}. Переименуйте или перенесите его: регистр букв и расширение тоже важны",
)


def labs_in(folder: Path) -> list[tuple[Path, str]]:
    """Each folder, at any depth, that has half the names of a lab's first stage; and that lab."""
    paths = [path for path in paths_in(folder) if "/model/" in _plain(path)]
    files = {path: (folder / path).read_bytes() for path in paths if (folder / path).is_file()}
    return [(folder / inner, lab) for inner, lab in labs_among(files)]


def labs_among(files: Mapping[Path, bytes]) -> list[tuple[Path, str]]:
    """The same for files that are in memory, by relative paths. The outermost lab comes first."""
    sources: defaultdict[str, bytes] = defaultdict(bytes)
    for path, data in files.items():
        sources[_plain(path)] += data  # game.py may have a game.bak beside it.
    folders = {parent for path in files for parent in path.parents}
    labs = []
    for inner, lab in product(sorted(folders, key=lambda f: (len(f.parts), f)), CONTRACTS):
        found = [name.encode() in sources[_plain(inner / file)] for file, name in _first_names(lab)]
        if 2 * sum(found) >= len(found):
            labs.append((inner, lab))
    return labs


def expect_the_lab(lab: str, folder: Path) -> None:
    """Raise an error unless the folder holds this lab, or is ready for it to be written."""
    if not folder.is_dir():
        raise BadFolderError(filled(_A_FILE if folder.exists() else _NO_FOLDER, folder=folder))
    package, has_common = CONTRACTS[lab].package, (folder / "common").is_dir()
    if (folder, lab) not in (found := labs_in(folder)):
        places = [place for place, each in found if each == lab]
        if not has_common and (folder.resolve().parent / "common/launch.py").is_file():
            places += [folder.resolve().parent] if folder.resolve().name == package else []
        if places:
            words = filled(_ELSEWHERE, place=places[0], package=package)
            raise NotThisLabError(Misfit.ELSEWHERE, words)
        if found and not any((folder / file).exists() for file, _ in _first_names(lab)):
            words = filled(_ANOTHER_LAB, found=found[0][1], lab=lab)
            raise NotThisLabError(Misfit.ANOTHER_LAB, words)
        if _has_a_program(folder, has_common):
            names = ", ".join(f"{name} ({file})" for file, name in _first_names(lab))
            raise NotThisLabError(Misfit.OTHER_NAMES, filled(_OTHER_NAMES, lab=lab, names=names))
    if not has_common:
        raise NotThisLabError(Misfit.NO_COMMON, filled(_NO_COMMON, folder=folder))


def why_missing(file: str, paths: list[Path]) -> Phrase | None:
    """None if it is there. Windows would open Board.py as board.py, but Python won't import it."""
    if file in (path.as_posix() for path in paths):
        return None
    # The nearest in name comes first. The view and the controller may have files of this name too.
    wanted = Path(file)
    near = [path for path in paths if _plain(path) == _plain(wanted)]
    near += [path for path in paths if path.name == wanted.name and path.parent in wanted.parents]
    if near:
        return filled(_MISNAMED, found=near[0].as_posix())
    return Phrase("there is no such file", "такого файла нет")


def _plain(path: Path) -> str:
    """Without capitals and extensions."""
    return (path.parent / path.name.partition(".")[0]).as_posix().lower()


def _first_names(lab: str) -> list[tuple[str, str]]:
    files = CONTRACTS[lab].names_by(1)
    names = [(file, re.split(r"\W", entry)[0]) for file, entries in files for entry in entries]
    return list(dict.fromkeys(names))


def _has_a_program(folder: Path, has_common: bool) -> bool:
    """In a folder that `new` has made, code with no window is only the start of a lab."""
    own = [folder / path for path in paths_in(folder) if path.parts[0] != "common"]
    if not has_common:
        return bool(own)
    sources = [path.read_bytes() for path in own if path.suffix == ".py" and path.is_file()]
    is_in_another_language = any(path.suffix in _OTHER_LANGUAGES for path in own)
    return is_in_another_language or any(b"tkinter" in source for source in sources)
