"""The puzzles of several files, or of folders, and the buttons that step through them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from common.language import Language
from common.view.text import printable
from nonogram.controller.app.bundled import titles_of
from nonogram.controller.app.game import Game
from nonogram.controller.disk.opening import open_puzzles
from nonogram.model.formats.reading import Reading
from nonogram.view.app import text
from nonogram.view.app.panel import Command


class Step(NamedTuple):
    path: Path
    reading: Reading
    title: str


class Series(NamedTuple):
    steps: list[Step]
    refused: list[tuple[Path, BadFileError]]  # Only files that were named. A folder has clutter.


def steps_in(path: Path, language: Language) -> list[Step]:
    found = open_puzzles(path)
    titles = titles_of(found, path, language)
    return [Step(path, each.reading, title) for each, title in zip(found, titles, strict=True)]


def read_series(paths: Sequence[Path], language: Language) -> Series:
    series = Series([], [])
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long.)
            for file in _files_in(path):
                with suppress(BadFileError):
                    series.steps.extend(steps_in(file, language))
            continue
        try:
            series.steps.extend(steps_in(path, language))
        except BadFileError as error:
            series.refused.append((path, error))
    return series


def add_step_commands(game: Game, steps: list[Step], index: int, go: Callable[[int], None]) -> None:
    def step(by: int) -> None:
        if 0 <= index + by < len(steps):
            go(index + by)

    language, name = game.language, printable(steps[index].path.name)
    game.window.panel.even_out()
    game.window.panel.add_note(text.STEP(language, number=index + 1, total=len(steps), name=name))
    previous, following = game.add_commands(
        Command(text.PREVIOUS(language), lambda: step(-1), ("prior",)),  # Tk's Page Up.
        Command(text.NEXT(language), lambda: step(1), ("next",)),
    )
    previous.count_every_click()
    following.count_every_click()
    previous.enable(index > 0)
    following.enable(index < len(steps) - 1)


def _files_in(top: Path) -> Iterator[Path]:
    """At any depth, but with no source code, build output or folders of tools."""
    from nonogram.model.formats.skipping import file_reason, folder_reason, natural_order

    for folder, inner, names in os.walk(top):
        inner.sort(key=natural_order)
        names.sort(key=natural_order)
        inner[:] = [name for name in inner if not folder_reason(name, ())]
        yield from (Path(folder, name) for name in names if not file_reason(name))
