"""The main menu and the choice of a level."""

import tkinter as tk

from common.view.window import Window


class MenuWindow(Window):
    def __init__(self, parent, actions):
        super().__init__(parent, "Утки на закате")
        canvas = tk.Canvas(self, width=360, height=280, bg="#35507a", highlightthickness=0)
        canvas.pack()
        canvas.create_text(180, 45, text="Утки на закате", fill="gold", font=("Arial", -30))
        for row, (words, action) in enumerate(actions.items()):
            y = 120 + 55 * row
            item = canvas.create_text(180, y, text=words, fill="white", font=("Arial", -22))
            canvas.tag_bind(item, "<Button-1>", lambda _event, action=action: action())


class ChoiceWindow(Window):
    def __init__(self, parent, titles, chosen):
        super().__init__(parent, "Сложность")
        self._picked = tk.StringVar(self, titles[0])
        for title in titles:
            tk.Radiobutton(self, text=title, value=title, variable=self._picked).pack(padx=70)
        tk.Button(self, text="Поехали", command=lambda: chosen(self._picked.get())).pack(pady=9)
