"""Nonogram: choose a picture and solve it."""

import sys
from pathlib import Path
from tkinter import filedialog, messagebox

from nonogram.controller.mouse import Mouse

from common.decoding import BadFileError
from common.language import Language
from common.launch import launch
from nonogram.model.board import Board
from nonogram.model.reader import read_puzzle
from nonogram.view.sheet import Sheet

PICTURES = Path(__file__).resolve().parent.parent / "puzzles"


def ask_puzzle():
    """Ask until a good file is chosen; return None on Cancel."""
    while name := filedialog.askopenfilename(title="Выберите рисунок", initialdir=PICTURES):
        try:
            return read_puzzle(Path(name).read_bytes())
        except BadFileError:
            messagebox.showerror("Файл не подходит", "Он пустой или не текстовый.")
        except (OSError, ValueError) as error:
            messagebox.showerror("Файл не подходит", str(error))
    return None


def start(root):
    puzzle = ask_puzzle()
    if puzzle is None:
        root.quit()
        return
    board = Board(puzzle)
    sheet = Sheet(root, puzzle, board)
    Mouse(sheet, board)
    sheet.protocol("WM_DELETE_WINDOW", root.quit)
    sheet.show()


if __name__ == "__main__":
    sys.exit(launch(Language.RU, start))
