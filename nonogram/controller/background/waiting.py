"""Call a slow function in another process, while a dialog shows progress and offers Cancel."""

import tkinter as tk
from collections.abc import Callable
from typing import TypeVar

from common.decoding import BadFileError
from common.language import Language
from nonogram.controller.background.worker import Worker
from nonogram.view.app.waiting import WaitingDialog

_T = TypeVar("_T")


def wait_for(
    work: Callable[[], _T],
    parent: tk.Misc,
    heading: str,
    message: str,
    language: Language,
    on_done: Callable[[_T], object],
    on_refusal: Callable[[BadFileError], object],
    on_cancel: Callable[[], object] = lambda: None,
) -> None:
    """`work` is a `partial` of a function at the top level of a module."""
    from nonogram.controller.background.process import result_of  # Late, as it is slow to import.

    def finish(report: tuple[_T | BadFileError]) -> None:
        (result,) = report
        if isinstance(result, BadFileError):
            dialog.answer(lambda: on_refusal(result))
        else:
            dialog.answer(lambda: on_done(result))

    dialog = WaitingDialog(parent, heading, message, on_cancel, language)
    # The process ends with the dialog, however that is closed.
    Worker(dialog, on_failure=dialog.close).start(result_of, work, on_report=finish)
