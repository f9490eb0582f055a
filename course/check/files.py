"""Which files of a student's folder are the lab."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from common.language import Phrase
from course.check.checking import filled

MOST_FILES, MOST_MEGABYTES = 5000, 100

_TOO_LARGE = Phrase(
    "{folder} holds over {files} files or {size} MB. Give the lab's own folder.",
    "В папке {folder} больше {files} файлов или {size} МБ. Укажите папку самой работы.",
)
_LOOP = Phrase(
    "The link {link} leads to a folder that holds the link itself. Remove it.",
    "Ссылка {link} ведёт в папку, внутри которой лежит она сама. Удалите её.",
)


class BadFolderError(Exception):
    """It cannot be checked at all, whichever lab it may hold."""

    def __init__(self, words: Phrase) -> None:
        self.words = words


def paths_in(folder: Path) -> list[Path]:
    """Files and folders, from this one. Links are followed, as the lab would follow them."""
    paths, size = [], 0
    for path in _walk(folder, []):
        paths.append(path.relative_to(folder))
        size += path.stat().st_size
        if len(paths) > MOST_FILES or size > MOST_MEGABYTES * 2**20:
            limits = {"files": MOST_FILES, "size": MOST_MEGABYTES}
            raise BadFolderError(filled(_TOO_LARGE, folder=folder, **limits))
    return paths


def _walk(folder: Path, outer: list[Path]) -> Iterator[Path]:
    real = folder.resolve()
    if any(each.is_relative_to(real) for each in outer):
        raise BadFolderError(filled(_LOOP, link=folder))
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and may_hold_the_lab(path, Path.iterdir):
            yield path
            yield from _walk(path, [*outer, real])


def may_hold_the_lab(folder: Path, list_it: Callable[[Path], Iterable[Path]]) -> bool:
    """A hidden folder, a cache and a virtual environment do not."""
    if folder.name.startswith(".") or folder.name == "__pycache__":
        return False
    return not any(each.name in ("pyvenv.cfg", "conda-meta") for each in list_it(folder))
