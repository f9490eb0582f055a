"""Run Repair behind its dialog. Closing the dialog ends the work, and changes nothing."""

import tkinter as tk
from collections.abc import Callable

from common.language import Language
from nonogram.controller.background.worker import Worker
from nonogram.controller.editor import jobs
from nonogram.model.making.repair import Repair
from nonogram.model.puzzle import Picture
from nonogram.view.editor.dialogs import RepairDialog


class Repairing:
    def __init__(
        self,
        parent: tk.Misc,
        picture: Picture,
        on_apply: Callable[[Repair], object],
        language: Language,
    ) -> None:
        self._on_apply = on_apply
        self._proposal = Repair(picture, [])
        self._dialog = RepairDialog(parent, picture, self._apply, language)
        Worker(self._dialog).start(jobs.propose_repair, picture, on_report=self._show)

    def _show(self, report: float | Repair) -> None:
        if isinstance(report, Repair):
            self._proposal = report
            self._dialog.show_proposal(report)
        else:
            self._dialog.show_progress(report)

    def _apply(self) -> None:
        self._dialog.answer(lambda: self._on_apply(self._proposal))
