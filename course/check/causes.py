"""The beginners' usual mistakes whose exception points somewhere else."""

import re
import sys
import traceback
from importlib.util import decode_source
from pathlib import Path

from common.language import Phrase
from course.check.imports import shadowed_in

Line = tuple[str, int]  # A file and a line's number.
Cause = tuple[Phrase, Line]

_LIBRARY = re.compile(r"No module named '(PIL|pygame|numpy|playsound|customtkinter|ttkbootstrap)'")
_WINDOWS_ONLY = re.compile(
    r"named '(?:winsound|msvcrt|winreg)'|'(?:windll|WinDLL|startfile)'|bitmap .*\.ico. not defined"
    r'|"(?:zoomed|-toolwindow|-transparentcolor|-disabled)"|color name "System|"wm iconbitmap'
)


def cause_of(error: BaseException, folder: Path) -> Cause | None:
    return _shadow(error, folder) or _encoding(error, folder) or _no_super(error, folder)


def what_this_system_lacks(error: BaseException) -> Phrase | None:
    """Such a lab may well run on its author's computer."""
    words = f"{type(error).__name__}: {error}"
    if found := _LIBRARY.search(words):
        return Phrase(
            f"it needs the library {found[1]}, which is not installed here",
            f"нужна библиотека {found[1]}, а здесь она не установлена",
        )
    if sys.platform != "win32" and _WINDOWS_ONLY.search(words):
        return Phrase(f"it works only on Windows: {words}", f"это есть только в Windows: {words}")
    return None


def _shadow(error: BaseException, folder: Path) -> Cause | None:
    for name in shadowed_in(folder) if isinstance(error, ImportError | AttributeError) else ():
        if re.search(rf"(module|from|;) '{name}'", str(error)):
            file = f"{name}/__init__.py" if (folder / name).is_dir() else f"{name}.py"
            return Phrase(
                f"your {file} is imported in place of Python's own module {name}. Rename it",
                f"ваш {file} импортируется вместо стандартного модуля {name}. Переименуйте его",
            ), (str(folder / file), 1)
    return None


def _encoding(error: BaseException, folder: Path) -> Cause | None:
    if "null bytes" in str(error):  # So Python speaks of UTF-16, and it does not name the file.
        files = [file for file in folder.rglob("*.py") if b"\0" in file.read_bytes()]
    elif isinstance(error, SyntaxError) and Path(error.filename or "").is_file():
        files = [Path(error.filename or "")]
    else:
        return None
    for file in files:
        try:
            decode_source(file.read_bytes())
        except (SyntaxError, UnicodeError):
            text = file.read_bytes().decode(errors="replace")
            return Phrase(
                "the file is not in UTF-8. In your editor, save it as UTF-8",
                "файл не в кодировке UTF-8. Сохраните его в редакторе как UTF-8",
            ), (str(file), text.partition("\ufffd")[0].count("\n") + 1)
    return None


def _no_super(error: BaseException, folder: Path) -> Cause | None:
    """An attribute is missing that a parent's __init__ would have set by now."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    owner, missing = getattr(error, "obj", None), getattr(error, "name", None)
    if isinstance(error, RecursionError) and frames[-1].f_code.co_name == "__getattr__":
        owner, missing = frames[-1].f_locals.get("self"), "tk"  # A tk.Tk looks for it for ever.
    inits = [(kind, vars(kind).get("__init__")) for kind in type(owner).__mro__]
    codes = [(kind, init.__code__) for kind, init in inits if init and hasattr(init, "__code__")]
    for index, (kind, code) in enumerate(codes):
        set_there = {name for _, parent in codes[index + 1 :] for name in parent.co_names}
        is_uncalled = "__init__" not in code.co_names
        has_run = set_there & getattr(owner, "__dict__", {}).keys()
        is_late = not has_run and any(frame.f_code is code for frame in frames)
        if missing in set_there and (is_uncalled or is_late) and is_own(code.co_filename, folder):
            return Phrase(
                f"{kind.__name__}.__init__ must begin by calling super().__init__(...)",
                f"{kind.__name__}.__init__ должен начинаться с вызова super().__init__(...)",
            ), (code.co_filename, code.co_firstlineno)
    return None


def is_own(file: str, folder: Path) -> bool:
    return Path(file).is_relative_to(folder) and not Path(file).is_relative_to(folder / "common")
