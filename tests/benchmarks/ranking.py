"""A long ranking: `python -m tests.benchmarks.ranking`.

The time from the button to the painted window, with the reading of the file, for 10,000 results
against the same for 10.
"""

import os
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from common.controller.scoreboard import Scoreboard
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from common.view.window import make_root
from duckdefense.controller.arcade import ARCADE
from tests.desktop import desktop
from tests.user import User

ROUNDS, FEW, MANY = 21, 10, 10_000


def scoreboard_of(length, folder):
    random, name = Random(length), str(length)
    scores = [ARCADE.sample_score(random)._replace(name=f"Player {n}") for n in range(length)]
    RecordFile(name, Score, print, folder).update(lambda _: ARCADE.ranking.ordered(scores))
    return Scoreboard(name, "Scores", ARCADE.ranking, ARCADE.columns, Language.EN, folder)


def seconds_to_open(scoreboard, user):
    began = time.perf_counter()
    scoreboard.show(user.root)
    window = user.window()
    user.wait_for(partial(window.table.bbox, "1"))
    user.root.winfo_pointerxy()  # The X server answers only when it has finished painting.
    seconds = time.perf_counter() - began
    window.close()
    user.wait(0.1)
    return seconds


def main():
    with desktop() as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(display)
        user = User(make_root())
        boards = [scoreboard_of(length, Path(folder)) for length in (FEW, MANY)]
        rounds = [[seconds_to_open(board, user) for board in boards] for _ in range(ROUNDS)]
        few, many = map(median, zip(*rounds, strict=True))
        print(
            f"{FEW} results: {few * 1000:.0f} ms. {MANY}: {many * 1000:.0f} ms, {many / few:.1f}×"
        )


if __name__ == "__main__":
    main()
