"""The dialog that shows while long work runs beside a window."""

import tkinter as tk
from tkinter import ttk

from common.language import Language
from common.view.dialogs import Action, Dialog
from common.view.text import CANCEL
from nonogram.view.app import colours

_BAR_WIDTH, _MILLISECONDS_PER_FRAME = 360, 20


class WaitingDialog(Dialog):
    """Its bar only shows that work goes on: neither a search nor Pillow can say what is left."""

    def __init__(
        self, parent: tk.Misc, heading: str, message: str, on_cancel: Action, language: Language
    ) -> None:
        super().__init__(parent, heading, message, on_cancel)
        look = {"background": colours.ACCENT, "troughcolor": colours.FAINT_LINE}
        ttk.Style(self).configure("Horizontal.TProgressbar", **look)
        bar = ttk.Progressbar(self.body, mode="indeterminate", length=self.px(_BAR_WIDTH))
        bar.pack(fill="x", pady=self.px(4))
        bar.start(_MILLISECONDS_PER_FRAME)
        self.add_button(CANCEL(language), self.close)
        self.open(focus=self)
