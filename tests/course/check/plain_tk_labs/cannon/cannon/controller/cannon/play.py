"""The keys and the clock."""

import queue
import threading
import time
from tkinter import messagebox

from cannon.controller.cannon import records

ENDINGS = {"crushed": "Парашютист сел на пушку.", "blown up": "Пушку взорвали."}


class Clock(threading.Thread):
    def __init__(self):
        super().__init__(daemon=True)
        self.ticks = queue.SimpleQueue()
        self.stopped = threading.Event()

    def run(self):
        due = time.monotonic()
        while not self.stopped.wait(max(0, due - time.monotonic())):
            due += 1 / 60
            self.ticks.put(None)


class Play:
    def __init__(self, screen, game):
        self.screen, self.game = screen, game
        self.held = set()
        screen.bind("<KeyPress>", self._press)
        screen.bind("<KeyRelease>", lambda event: self.held.discard(event.keysym))
        screen.bind("<FocusOut>", lambda event: self.held.clear())
        self.clock = Clock()
        self.clock.start()
        screen.after(15, self._poll)

    def _press(self, event):
        if event.keysym == "space":
            self.game.fire()
        elif event.keysym == "F2":
            self.screen.show_table(records.load())
        else:
            self.held.add(event.keysym)

    def _poll(self):
        for _ in range(self.clock.ticks.qsize()):
            self.clock.ticks.get()
            self.game.steer(("Right" in self.held) - ("Left" in self.held))
            self.game.step()
        self.screen.draw(self.game)
        if self.game.ending is None:
            self.screen.after(15, self._poll)
        else:
            self._finish()

    def _finish(self):
        self.clock.stopped.set()
        records.add(self.game.result())
        messagebox.showinfo("Конец игры", ENDINGS[self.game.ending])
