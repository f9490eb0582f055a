"""What building is worth in the Towers mode: python -m tests.benchmarks.balance_towers [SEEDS]

The same bot plays the same seeds in several ways. Building well must outlast not building by half
or more, leaving the ducks to the towers must do worse, and every game must end.
"""

import statistics
import sys
from random import Random

from duckdefense.controller.towers.bot import GOOD_PLAN, TowerBot
from duckdefense.model.levels import LEVELS
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN

TARGET = 1.5
LONGEST_SECONDS = 30 * 60  # A game that is still going by then counts as endless.


class Idler(TowerBot):
    """Once every site has a tower, it goes on upgrading but never shoots again."""

    def _fire(self):
        if len(self._game.towers) < len(self._game.sites):
            super()._fire()


def only(kind):
    return [(site, kind) for site, _ in GOOD_PLAN]


STYLES = {
    "clicks only": (TowerBot, []),
    "builds well": (TowerBot, GOOD_PLAN),
    "stops firing": (Idler, GOOD_PLAN),
    "slingshots": (TowerBot, only(SLINGSHOT)),
    "fireworks": (TowerBot, only(FIREWORKS)),
    "snow guns": (TowerBot, only(SNOW_GUN)),
}


def play(level, seed, style):
    game = TowerGame(level, Random(seed))
    base, its_plan = STYLES[style]

    class Builder(base):
        plan = its_plan

    bot = Builder(game, Random(f"bot {seed}"))
    while game.ending is None and game.seconds < LONGEST_SECONDS:
        bot.step()
        game.step()
    return game


def main(seeds):
    missed = False
    for level in LEVELS.values():
        print(f"{level.name}, {seeds} seeds")
        medians = {}
        for style in STYLES:
            games = [play(level, seed, style) for seed in range(seeds)]
            seconds = [game.seconds for game in games]
            ended = sum(game.ending is not None for game in games)
            medians[style] = median = statistics.median(seconds)
            print(
                f"  {style:12} median {median:3.0f} s ({median / medians['clicks only']:.2f}×),"
                f" {min(seconds):.0f}–{max(seconds):.0f} s; {ended} of {seeds} ended",
                flush=True,
            )
            missed |= ended < seeds
        missed |= medians["builds well"] < TARGET * medians["clicks only"]
        missed |= medians["stops firing"] >= medians["builds well"]
    print("A target is missed." if missed else "Every target is met.")
    return missed


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 20))
