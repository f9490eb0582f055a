"""The keys, the clock and the file of results."""

import pickle
import time
from pathlib import Path

FILE = Path("best.pickle")


def load():
    try:
        with FILE.open("rb") as file:
            return pickle.load(file)
    except FileNotFoundError:
        return []


def save(score):
    best = sorted([*load(), score.misses * score.seconds])[:10]
    with FILE.open("wb") as file:
        pickle.dump(best, file)


class Control:
    def __init__(self, root, scene, game):
        self.root, self.scene, self.game = root, scene, game
        self.direction, self.table_open, self.due = 0, False, time.monotonic()
        for key, direction in ("Left", -1), ("Right", 1):
            root.bind_all(f"<KeyPress-{key}>", lambda _, d=direction: self.press(d))
            root.bind_all(f"<KeyRelease-{key}>", lambda _, d=direction: self.release(d))
        root.bind_all("<F2>", self.toggle_table)
        self.tick()

    def press(self, direction):
        self.direction = direction

    def release(self, direction):
        if self.direction == direction:
            self.direction = 0

    def toggle_table(self, event):
        self.table_open = not self.table_open
        if self.table_open:
            self.scene.show_table(load())
        else:
            self.scene.hide_table()

    def tick(self):
        if self.game.ending is not None:
            return
        while self.due <= time.monotonic():
            self.due += 1 / 60
            if not self.table_open:
                self.game.run(self.direction)
                self.game.step()
        self.scene.paint(self.game)
        if self.game.ending is None:
            self.root.after(15, self.tick)
        elif self.game.result() is None:
            self.scene.announce("Город разрушен")
        else:
            save(self.game.result())
            self.scene.announce("Дракон повержен!")
