"""The start: ask for a file, read it, and join the model, the view and the controller."""

import tkinter as tk
from pathlib import Path
from tkinter import filedialog

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from common.view.dialogs import MessageDialog
from common.view.file_dialogs import translate_file_dialogs
from common.view.text import explain_file
from nonogram.controller.play import Controller
from nonogram.model.board import Board
from nonogram.model.reader import read_puzzle
from nonogram.view import text
from nonogram.view.sheet import SheetWindow

_PUZZLES = Path(__file__).resolve().parents[2] / "puzzles"


def choose_file(root: tk.Tk, language: Language) -> None:
    translate_file_dialogs(root, language)
    title = text.CHOOSE_FILE(language)
    kinds = [(text.TEXT_FILES(language), ".txt"), (text.ALL_FILES(language), "*")]
    if name := filedialog.askopenfilename(title=title, filetypes=kinds, initialdir=_PUZZLES):
        play_file(root, Path(name), language)
    else:
        root.quit()


def play_file(root: tk.Tk, path: Path, language: Language) -> None:
    try:
        puzzle = read_puzzle(read_file(path))
    except BadFileError as error:
        heading = text.BAD_FILE(language, name=path.name)
        cause = explain_file(error, text.PROBLEMS, language)
        MessageDialog(root, language, heading, cause, on_close=lambda: choose_file(root, language))
        return
    board = Board(puzzle)
    window = SheetWindow(root, f"{path.stem} — {text.NAME(language)}", board)
    Controller(board, window, language)
    window.protocol("WM_DELETE_WINDOW", root.quit)
    window.show()
