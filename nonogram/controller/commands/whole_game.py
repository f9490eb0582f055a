"""Make the whole application. The assistant and the editor import it, so it cannot import them."""

import tkinter as tk
from pathlib import Path

from common.language import Language
from common.view.controls.icon import set_icon
from nonogram.controller.app.application import Application
from nonogram.controller.assist.assistant import AssistedGame
from nonogram.view.app.icon import ICON


def full_application(root: tk.Tk, language: Language) -> Application:
    set_icon(root, ICON)
    return Application(root, language, AssistedGame, start_editor)


def start_editor(application: Application, path: Path | None = None) -> None:
    from nonogram.controller.editor.editor import open_editor  # Late, so that a game opens sooner.

    open_editor(application, path)
