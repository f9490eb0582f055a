"""What the keys and the mouse do on the board. That depends on the game's phase."""

import tkinter as tk
from typing import Any

from common.controller.engine.session import Phase, Session
from common.controller.keyboard import Keyboard
from common.view.dialogs import Action


class BoardInput:
    """The keys that steer the game itself are not here: the game's own controller reads those."""

    def __init__(self, session: Session[Any], on_abort: Action) -> None:
        self._session = session
        self._loop = session.loop
        self._on_abort = on_abort
        stage = session.stage
        keyboard = Keyboard(stage.window, repeats=False)
        keyboard.bind("space", self._start_or_resume)
        keyboard.bind("return", self._press_return)
        keyboard.bind("escape", self._press_escape)
        keyboard.bind("p", self._toggle_pause)
        keyboard.bind("r", session.play_again)
        keyboard.bind("f", self._loop.speed_button.toggle)
        keyboard.bind("f3", self._toggle_inspector)
        Keyboard(stage.window).bind("f10", self._single_step)
        stage.bind("<Button-1>", self._click, add=True)  # No <Double-1>: it eats fast clicks.
        for event in ("<Motion>", "<Enter>"):  # The window may open under a mouse that is still.
            stage.bind(event, self._point, add=True)

    def _start_or_resume(self) -> None:
        if self._session.phase in (Phase.READY, Phase.PAUSED):
            self._session.play()

    def _press_return(self) -> None:
        if self._session.phase is Phase.OVER:
            self._session.finish()
        else:
            self._start_or_resume()

    def _press_escape(self) -> None:
        if self._session.phase is Phase.READY:  # Later, one key must not throw a game away.
            self._on_abort()
        else:
            self._toggle_pause()

    def _toggle_pause(self) -> None:
        if self._session.phase is Phase.PAUSED:
            self._session.play()
        else:
            self._session.pause()

    def _toggle_inspector(self) -> None:
        self._loop.inspector.toggle()
        if self._session.phase is Phase.PAUSED:
            self._session.show_card()
        self._loop.draw()

    def _single_step(self) -> None:
        if self._session.phase is Phase.PAUSED:
            self._session.card.show_small_pause()
            self._loop.inspector.begin_frame()
            self._loop.step()
            self._loop.draw()

    def _point(self, event: tk.Event) -> None:
        if not self._loop.is_demo:
            self._loop.controller.pointer = self._session.stage.point_of(event)

    def _click(self, event: tk.Event) -> None:
        session = self._session
        self._point(event)
        if self._loop.speed_button.covers(event.x, event.y):
            return
        if session.model.ending is not None:
            session.delay_buttons()
        elif session.phase is not Phase.PLAYING:
            self._start_or_resume()
        elif not self._loop.is_demo:
            self._loop.controller.click(session.stage.point_of(event))
