"""What kind of thing a file or a folder of a hand-in is, beyond what the game needs to know."""

import json
from collections.abc import Collection

from common.decoding import MAX_BYTES, BadFileError, FileProblem, decode
from nonogram.model.formats.image_kinds import image_format
from nonogram.model.formats.skipping import CODE, Reason, file_reason, folder_reason, names_like

_ENVIRONMENTS = names_like(".venv venv")
_ENVIRONMENT_PARTS = names_like("bin scripts lib lib64 include")
# Compilers write these, but so may a student's program: Java's and Python's saved objects.
_COMPILED = names_like(suffixes="obj res exp sdf cache")
_SAVED_OBJECTS = b"\xac\xed", b"\x80"
_PROGRAMS = b"\x7fELF", b"\xcf\xfa\xed\xfe"  # On Linux and macOS they have no extension.
_IMAGES = names_like(suffixes="png jpg jpeg gif bmp webp tif tiff svg psd")
# These are tried as puzzles first. A .cd is a class diagram, unless a student made the name up.
NOTES = names_like(
    "licen[cs]e[_-]* notice.txt authors.txt todo todo.txt", "md markdown rst adoc log cd dia"
)
# Python's stand-ins for the bytes that are not UTF-8, each as some letter.
_AS_LETTERS = {0xDC00 + byte: ord("а") + byte % 32 for byte in range(128, 256)}


def is_environment(name: str, contents: Collection[str]) -> bool:
    """Students do keep their work in one, so only the environment's own folders are hidden."""
    return "pyvenv.cfg" in contents or bool(_ENVIRONMENTS.match(name))


def is_part_of_environment(name: str) -> bool:
    return bool(_ENVIRONMENT_PARTS.match(name))


def is_student(name: str, is_folder: bool) -> bool:
    """Every archive in a class, and every folder but a tool's. A student may well be called Bin."""
    if is_folder:
        return folder_reason(name, ()) is not Reason.TOOLS
    return file_reason(name) is Reason.ARCHIVE


def is_project(contents: Collection[str]) -> bool:
    """Whether a folder is one student's program, rather than a class."""
    visible = [name for name in contents if not name.startswith(".") and name != "desktop.ini"]
    return any(name == "src" or file_reason(name) is Reason.SOURCE for name in visible)


def is_code(name: str) -> bool:
    return bool(CODE.match(name))


def is_compiled(name: str, data: bytes) -> bool:
    is_named_so = bool(_COMPILED.match(name)) and not data.startswith(_SAVED_OBJECTS)
    return is_named_so or data.startswith(_PROGRAMS)


def is_image(name: str, data: bytes) -> bool:
    return bool(_IMAGES.match(name) or image_format(data))


def unread_reason(name: str, sample: bytes) -> Reason | None:
    """Why a file that did not open as a puzzle is not worth an entry, if it is not."""
    if is_image(name, sample):
        return Reason.IMAGE
    if NOTES.match(name):
        return Reason.DOCUMENT
    if name.startswith("."):
        return Reason.SOURCE
    if text_of(sample) is None:
        return Reason.BINARY if is_compiled(name, sample) else Reason.UNKNOWN_BINARY
    return None


def text_of(data: bytes) -> str | None:
    """To look at, in whatever encoding it was saved. None for binary data."""
    data = data[:MAX_BYTES]
    try:
        return decode(data).text
    except BadFileError as error:
        if error.problem is FileProblem.BINARY:
            return None
    return "\n".join(data.decode(json.detect_encoding(data), "replace").splitlines()).strip()


def shape_of(data: bytes) -> str:
    """To judge. Words in an old code page, such as cp1251, must still look like words."""
    text = text_of(data) or ""
    if "\ufffd" in text and b"\0" not in data:
        text = data[:MAX_BYTES].decode(errors="surrogateescape").translate(_AS_LETTERS)
    return text.replace("\r\n", "\n")
