"""One game: a thread counts the time, and the main thread does the rest."""

import queue
import threading
import time

from common.model.geometry import Vector


class Play:
    def __init__(self, window, game, on_end):
        self.window, self.game, self.on_end = window, game, on_end
        self.ticks = queue.Queue()
        self.running = True
        window.canvas.bind("<Button-1>", lambda event: game.shoot(Vector(event.x, event.y)))
        threading.Thread(target=self._count, daemon=True).start()
        self.job = window.after(10, self._poll)

    def _count(self):
        while self.running:
            time.sleep(1 / 60)
            self.ticks.put(1)

    def _poll(self):
        while not self.ticks.empty():
            self.ticks.get()
            self.game.step()
        self.window.draw(self.game)
        if self.game.ending is None:
            self.job = self.window.after(10, self._poll)
        else:
            self.running = False
            self.on_end(self.game.result())

    def stop(self):
        self.running = False
        self.window.after_cancel(self.job)
