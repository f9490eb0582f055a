"""How the first release kept a drawing on Ctrl+C. The editor's drafts do that now."""

import sys
from contextlib import suppress

from common.decoding import BadFileError
from common.language import Language, Phrase
from common.storage import data_folder
from common.view.text import printable
from nonogram.controller.disk import saving
from nonogram.controller.disk.saves import Saves
from nonogram.model.formats.writing import write_plain
from nonogram.model.puzzle import Puzzle
from nonogram.view.editor import text

RESCUED_NAME = Phrase("unsaved", "несохранённый")
RESCUED = Phrase("The unsaved drawing is kept as {path}", "Несохранённый рисунок записан в {path}")


def rescue(puzzle: Puzzle, saves: Saves, language: Language) -> None:
    """It joins the chooser's recent files. If it cannot be written, the console gets it."""
    folder = data_folder() / "nonogram" / "drawings"
    with suppress(OSError):  # Then saving fails too.
        folder.mkdir(parents=True, exist_ok=True)
    path = saving.free_name(folder, RESCUED_NAME(language), ".txt")
    try:
        saving.save_puzzle(path, puzzle)
    except BadFileError:
        print(f"{text.NOT_SAVED(language)}:\n{write_plain(puzzle).decode()}", file=sys.stderr)
    else:
        saves.add_recent_file(path)
        print(RESCUED(language, path=printable(str(path))), file=sys.stderr)
