"""Start a student's folder, or bring an older one up to date."""

import io
import json
import zipfile
import zlib
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from common.files import write_file
from common.language import Language
from course.check.runner import PROJECT
from course.folder.parts import CHECKER, common_files, digest_of, lab_files

_WRITTEN = "written.json"  # In the checker: the digest of each file, as `new` wrote it.


class Outcome(Enum):
    MADE = auto()
    RENEWED = auto()
    KEPT = auto()


def start_folder(lab: str, folder: Path, language: Language = Language.EN) -> dict[str, Outcome]:
    """Only a file that is still as `new` wrote it is renewed, and never one in common/."""
    files = lab_files(lab, language)
    written = _written_in(folder)
    checker = _checker({path: digest_of(data) for path, data in files.items()})
    outcomes = {}
    for name, data in {**common_files(), **files, CHECKER: checker}.items():
        path = folder / name
        old = path.read_bytes() if path.is_file() else data
        if not (path.exists() or path.is_symlink()):
            outcomes[name] = Outcome.MADE
        elif written.get(name) == digest_of(old) != digest_of(data):
            outcomes[name] = Outcome.RENEWED
        else:
            outcomes[name] = Outcome.KEPT
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data)
    if lab == "nonogram":
        outcomes["puzzles/"] = Outcome.KEPT if (folder / "puzzles").is_dir() else Outcome.MADE
        (folder / "puzzles").mkdir(exist_ok=True)
    return outcomes


def _checker(written: dict[str, str]) -> bytes:
    """A zip that Python imports from. It has neither the exercises nor any lab's code."""
    sources = [PROJECT / "course/__init__.py", *sorted(PROJECT.glob("course/check/**/*.py"))]
    files = {file.relative_to(PROJECT).as_posix(): file.read_bytes() for file in sources}
    files |= common_files() | {_WRITTEN: json.dumps(written).encode()}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():  # With no dates, the same files give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _written_in(folder: Path) -> dict[str, str]:
    """The checker is always ours to renew, even if it is damaged."""
    if not (checker := folder / CHECKER).is_file():
        return {}
    written = {CHECKER: digest_of(checker.read_bytes())}
    with suppress(zipfile.BadZipFile, zlib.error, KeyError), zipfile.ZipFile(checker) as archive:
        written |= json.loads(archive.read(_WRITTEN))
    return written
