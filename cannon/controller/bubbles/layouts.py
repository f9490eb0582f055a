"""Open layout files: those in puzzles/bubbles/, and the one given with --layout."""

from pathlib import Path

import puzzles
from cannon.model.bubbles.layout import FROM_FILE, Layout
from cannon.model.bubbles.layout_file import read_layout
from cannon.view.bubbles import text
from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from common.view.text import explain_file, printable

_FOLDER = Path(puzzles.__file__).resolve().parent / "bubbles"


def bundled_files() -> list[Path]:
    """Ours in the order of their titles, then any that a student has added."""
    order = {name: place for place, name in enumerate(text.LAYOUTS)}
    return sorted(_FOLDER.glob("*.txt"), key=lambda path: (order.get(path.stem, len(order)), path))


def open_layout(path: Path) -> Layout:
    layout = read_layout(read_file(path))
    if path.stem in text.LAYOUTS and path.resolve().parent == _FOLDER:
        return layout._replace(name=path.stem)
    return layout._replace(name=FROM_FILE + (layout.name or printable(path.stem)))


def complaint(path: Path, error: BadFileError, language: Language) -> tuple[str, str]:
    """A heading that names the file, and a sentence with the place and the cause."""
    heading = text.BAD_LAYOUT(language, file=printable(path.name or str(path)))
    return heading, explain_file(error, text.LAYOUT_PROBLEMS, language)
