"""A game's clock: it runs, saves the board as it goes, and stops for a pause."""

from common.controller.timer import Timer
from common.view.dialogs import Action
from nonogram.controller.app.autosave import Autosave
from nonogram.model.app.game import TICKS_PER_SECOND, GameInProgress
from nonogram.view.app.game_window import GameWindow

_LOOKS_BEFORE_PAUSE = 3  # While a dialog opens or closes, no window has the keyboard for a moment.


class Clock:
    """`on_switch` is called when a pause begins or ends."""

    def __init__(
        self, model: GameInProgress, window: GameWindow, autosave: Autosave, on_switch: Action
    ) -> None:
        self._model = model
        self._window = window
        self._autosave = autosave
        self._on_switch = on_switch
        self._looks_away: int | None = None  # None until the window has had the keyboard.
        # It runs through a pause too. Stopping it would drop a part of a tick each time.
        self._timer = Timer(window, TICKS_PER_SECOND, self.tick, self._after_ticks)
        window.cover.bind("<Button-1>", lambda _: self.go_on())

    def go_on(self) -> None:
        self._set_paused(False)
        self._timer.start()
        self._show_time()

    def pause(self) -> None:
        self._set_paused(True)
        self._autosave.save()

    def toggle_pause(self) -> None:
        if self._model.paused:
            self.go_on()
        else:
            self.pause()

    def stop(self) -> None:
        self._timer.stop()
        self._show_time()

    def tick(self) -> None:
        self._model.tick()
        self._autosave.tick()

    def _set_paused(self, paused: bool) -> None:
        if self._model.set_paused(paused):
            self._window.show_cover(paused)
            self._on_switch()

    def _after_ticks(self) -> None:
        self._show_time()
        # <FocusOut> would not do: it comes for our own dialogs, and not when one of them is left.
        if str(self._window.tk.call("focus")):
            self._looks_away = 0
        elif self._looks_away is not None:
            self._looks_away += 1
            if self._looks_away >= _LOOKS_BEFORE_PAUSE and not self._model.paused:
                self.pause()

    def _show_time(self) -> None:
        self._window.show_time(self._model.seconds)
