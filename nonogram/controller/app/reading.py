"""Read a file for a window: at once if that is sure to be quick, and otherwise beside it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from common.decoding import BadFileError
from common.language import Language
from common.view.text import printable
from nonogram.controller.background.waiting import wait_for
from nonogram.controller.disk.opening import start_of
from nonogram.model.formats.image_kinds import ImageProblem, image_format
from nonogram.view.app import text

_T = TypeVar("_T")

# Within these, reading takes less time than starting a process does.
_QUICK_BYTES, _QUICK_PIXELS = 200_000, 2_000_000


def read_for_window(
    read: Callable[[Path], _T],
    path: Path,
    parent: tk.Misc,
    language: Language,
    on_done: Callable[[_T], object],
    on_refusal: Callable[[BadFileError], object],
    on_cancel: Callable[[], object] = lambda: None,
) -> None:
    """`read` is a function at the top level of a module."""
    if _may_take_long(start_of(path)):
        work, heading, name = partial(read, path), text.OPENING(language), printable(path.name)
        wait_for(work, parent, heading, name, language, on_done, on_refusal, on_cancel)
        return
    try:
        result = read(path)
    except BadFileError as error:
        on_refusal(error)
    else:
        on_done(result)


def _may_take_long(data: bytes) -> bool:
    if len(data) > _QUICK_BYTES:
        return True
    if not image_format(data) or not find_spec("PIL"):
        return False
    from nonogram.model.formats.image_file import decode_image

    try:  # A small file may hold a huge image.
        decode_image(data, _check_is_small)
    except BadFileError as error:
        return error.problem is ImageProblem.TOO_MANY_PIXELS
    return False


def _check_is_small(size: tuple[int, int]) -> None:
    if size[0] * size[1] > _QUICK_PIXELS:
        raise BadFileError(ImageProblem.TOO_MANY_PIXELS)
