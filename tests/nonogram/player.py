"""Someone who plays the nonogram through its windows."""

from common.language import Language
from nonogram.controller.app.application import Application
from nonogram.controller.app.game import Game
from nonogram.controller.commands.whole_game import start_editor
from nonogram.model.app.progress import cells_as_text
from nonogram.view.app import text
from tests.nonogram.pictures import black_cells
from tests.user import canvas_texts


class Player:
    def __init__(self, user, folder, game_class=Game):
        self.user = user
        self.application = Application(user.root, Language.EN, game_class, start_editor)
        self._folder = folder

    @property
    def game(self):
        return self.application.game

    @property
    def window(self):
        return self.application.window

    def open(self, *rows, name="picture.txt"):
        path = self._folder / name
        path.write_text("\n".join(rows), encoding="utf-8")
        self.application.open(path)
        return self.user.window()

    def point(self, row, column):
        geometry = self.window.sheet.geometry
        return geometry.columns.middle(column), geometry.rows.middle(row)

    def click(self, row, column, button=1):
        self.drag((row, column), button=button)

    def drag(self, *cells, button=1):
        self.user.drag(self.window.sheet.field, [self.point(*cell) for cell in cells], button)

    def solve(self):
        for position in black_cells(self.game.board.puzzle):
            self.click(*position)

    def press(self, label):
        window = self.user.window()
        if hasattr(window, "more") and label in canvas_texts(window.more).values():
            self.user.press_button(window, text.MORE(self.application.language))
        self.user.press_button(window, label)

    def field(self):
        """The rows, with # for black, o for a dot and . for white."""
        board = self.game.board
        cells = cells_as_text(board).replace(".", "o").replace(" ", ".")
        width = board.puzzle.width
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    def framed(self, tag="frame"):
        """The cells that have a frame, or the cursor."""
        field, geometry = self.window.sheet.field, self.window.sheet.geometry
        corners = (map(int, field.coords(item)[:2]) for item in field.find_withtag(tag))
        return sorted(geometry.position_at(*corner) for corner in corners)
