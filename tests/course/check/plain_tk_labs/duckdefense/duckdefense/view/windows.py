"""The menu, the choice of level and the table."""

import tkinter as tk


def fill_menu(root, actions):
    root.title("Утиная оборона")
    tk.Label(root, text="Утиная оборона", font=("Arial", 20)).pack(padx=30, pady=10)
    for text, action in zip(("Новая игра", "Рекорды", "Выход"), actions, strict=False):
        tk.Button(root, text=text, width=20, command=action).pack(pady=5)


class LevelWindow(tk.Toplevel):
    def __init__(self, parent, names, on_choice):
        super().__init__(parent)
        self.title("Сложность")
        box = tk.Listbox(self, height=len(names), exportselection=False)
        box.insert("end", *names)
        box.selection_set(0)
        box.pack(padx=10, pady=10)
        tk.Button(
            self, text="Играть", command=lambda: on_choice(names[box.curselection()[0]])
        ).pack()


class TableWindow(tk.Toplevel):
    def __init__(self, parent, lines):
        super().__init__(parent)
        self.title("Рекорды")
        bar = tk.Scrollbar(self)
        bar.pack(side="right", fill="y")
        box = tk.Listbox(self, width=60, yscrollcommand=bar.set)
        box.pack(fill="both", expand=True)
        bar.configure(command=box.yview)
        for line in lines:
            box.insert("end", line)
