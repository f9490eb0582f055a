"""Moves between the windows."""

import tkinter as tk
from random import Random
from tkinter import messagebox, simpledialog

from duckdefense.controller.play import Play
from duckdefense.view.field import FieldWindow
from duckdefense.view.windows import LevelWindow, TableWindow, fill_menu

from duckdefense.controller import records
from duckdefense.model.game import Game
from duckdefense.model.levels import LEVELS, rank


class App:
    def __init__(self, root):
        self.root = root
        self.play = None
        fill_menu(root, [self.ask_level, self.show_table, root.destroy])
        root.report_callback_exception = self.show_error
        for key in ("Q", "q", "Cyrillic_SHORTI", "Cyrillic_shorti"):
            root.bind_all(f"<Control-Shift-{key}>", lambda event: self.show_menu())

    def show_error(self, kind, error, trace):
        messagebox.showerror("Ошибка", str(error))

    def show_menu(self):
        if self.play:
            self.play.stop()
            self.play = None
        for child in self.root.winfo_children():
            if isinstance(child, tk.Toplevel):
                child.destroy()
        self.root.deiconify()

    def ask_level(self):
        self.show_menu()
        LevelWindow(self.root, list(LEVELS), self.start)

    def start(self, name):
        self.show_menu()
        self.root.withdraw()
        window = FieldWindow(self.root)
        window.protocol("WM_DELETE_WINDOW", self.show_menu)
        self.play = Play(window, Game(LEVELS[name], Random()), self.finish)

    def finish(self, score):
        name = simpledialog.askstring("Конец игры", "Ваше имя:", parent=self.play.window)
        self.show_menu()
        if name:
            records.add(name, score)
            self.show_table()

    def show_table(self):
        rows = sorted(records.load(), key=lambda row: -rank(row[1]))
        TableWindow(
            self.root,
            [
                f"{place}. {name}: {rank(score)} ({int(score.seconds)} с, {score.level})"
                for place, (name, score) in enumerate(rows, 1)
            ],
        )
