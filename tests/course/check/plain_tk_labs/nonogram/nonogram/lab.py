import tkinter as tk
from pathlib import Path
from tkinter import filedialog, messagebox

from nonogram.controller.play import Play
from nonogram.model.board import Board
from nonogram.model.reader import read_puzzle
from nonogram.view.sheet import Sheet


def main():
    root = tk.Tk()
    root.title("Японский кроссворд")
    root.resizable(False, False)
    name = filedialog.askopenfilename(initialdir="puzzles")
    if not name:
        return
    try:
        with Path(name).open("rb") as file:
            puzzle = read_puzzle(file.read())
    except (OSError, ValueError):
        messagebox.showerror("Ошибка", "Не удалось прочитать рисунок.")
        return
    sheet = Sheet(root, puzzle)
    sheet.pack()
    Play(sheet, Board(puzzle))
    root.mainloop()


if __name__ == "__main__":
    main()
