from pathlib import Path

import pytest

from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from nonogram.controller.editor import document
from nonogram.controller.editor.editor import open_editor
from tests.nonogram.pictures import drawn
from tests.user import texts


class Author:
    """Someone at the editor. The system's file dialogs are answered from `file_names`."""

    def __init__(self, user):
        self.user = user
        self.file_names = []
        self.suggested = None

    def start(self, path=None, language=Language.EN):
        self.application = full_application(self.user.root, language)
        self.editor = open_editor(self.application, path and Path(path))
        self.window = self.editor.window
        return self.user.window()

    def start_with(self, *rows):
        Path("picture.txt").write_bytes("\n".join([*rows, ""]).encode())
        self.start("picture.txt")

    @property
    def rows(self):
        return drawn(self.editor._drawing.picture)

    def draw(self, *cells, button=1):
        geometry = self.window.sheet.geometry
        points = [(geometry.columns.middle(x), geometry.rows.middle(y)) for y, x in cells]
        self.user.drag(self.window.sheet.field, points, button)

    def press(self, *labels):
        """Each in whichever window is then on top."""
        for label in labels:
            self.user.press_button(self.user.window(), label)

    def sees(self, words):
        return self.user.wait_for(lambda: words in "\n".join(texts(self.user.window())), 60)

    def choose_file(self, parent, title, suggested, language):
        self.suggested = suggested.name
        name = self.file_names.pop(0)
        return name and Path(name)


@pytest.fixture
def author(user, tmp_path, monkeypatch):
    author = Author(user)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(document, "ask_to_open", author.choose_file)
    monkeypatch.setattr(document, "ask_to_save", author.choose_file)
    return author
