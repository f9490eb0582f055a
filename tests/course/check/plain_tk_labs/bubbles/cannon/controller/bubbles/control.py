"""The keys, the clock thread and the end of the game."""

import queue
import threading
from tkinter import messagebox, simpledialog

from cannon.controller.bubbles import records


class Control:
    def __init__(self, screen, game):
        self.screen, self.game = screen, game
        self.held, self.paused = set(), False
        self.ticks, self.done = queue.Queue(), threading.Event()
        screen.bind("<KeyPress>", lambda event: self.held.add(event.keysym))
        screen.bind("<KeyRelease>", lambda event: self.held.discard(event.keysym))
        screen.bind("<space>", lambda event: game.blow())
        screen.bind("<F2>", lambda event: self.table())
        threading.Thread(target=self.clock, daemon=True).start()
        self.poll()

    def clock(self):
        while not self.done.wait(1 / 60):
            self.ticks.put(None)

    def poll(self):
        while not self.ticks.empty():
            self.ticks.get()
            if not self.paused:
                self.game.tube.tilt(("Right" in self.held) - ("Left" in self.held))
                self.game.step()
        self.screen.paint(self.game)
        if self.game.ending:
            self.finish()
        else:
            self.screen.after(10, self.poll)

    def finish(self):
        self.done.set()
        score = self.game.result()
        if score is None:
            messagebox.showinfo("Поражение", "Пузыри коснулись пола.")
            return
        name = simpledialog.askstring("Победа", "Как вас зовут?", parent=self.screen)
        records.add(name or "Аноним", score.points)
        self.table()

    def table(self):
        rows = [f"{n}. {name} — {points}" for n, (name, points) in enumerate(records.load(), 1)]
        self.paused = True
        messagebox.showinfo("Рекорды", "\n".join(rows) or "Пока пусто")
        self.held.clear()
        self.paused = False
