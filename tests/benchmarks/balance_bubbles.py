"""How bots fare at Bubbles over many seeds: python -m tests.benchmarks.balance_bubbles [GAMES]"""

import argparse
from random import Random
from statistics import median

from cannon.controller.bubbles.bot import Bot
from cannon.controller.bubbles.layouts import bundled_files, open_layout
from cannon.model.bubbles.game import Ending, Game
from common.controller.engine.arcade import Controller


class RandomPresser(Controller):
    """Holds any arrow for a while, and presses Space about as often as the bot that aims."""

    def __init__(self, game, random):
        self._game = game
        self._random = random
        self._arrow = 0

    def step(self):
        if self._random.random() < 1 / 20:
            self._arrow = self._random.choice([-1, 0, 1])
        if self._random.random() < 1 / 100:
            self._game.blow()
        self._game.tube.tilt(self._arrow)


def play(bot, seed, layout=None):
    game = Game(Random(seed), layout)
    controller = bot(game, Random(f"bot {seed}"))
    while game.ending is None:
        controller.step()
        game.step()
    return game


def wins(games):
    return sum(game.ending is Ending.CLEARED for game in games)


def report(layout, count):
    for name, bot in (("aims", Bot), ("random", RandomPresser)):
        games = [play(bot, seed, layout) for seed in range(count)]
        seconds = median(game.seconds for game in games)
        points = median(game.points for game in games)
        won = f"{wins(games)}/{count}"
        print(f"{games[0].layout.name:12}{name:8}{won:>9}{seconds:10.0f}{points:8.0f}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}")
    parser.add_argument(
        "games", nargs="?", type=int, default=200, help="on random layouts; a fifth on each picture"
    )
    count = parser.parse_args().games
    print(f"{'layout':12}{'bot':8}{'won':>9}{'seconds':>10}{'points':>8}  (medians)")
    report(None, count)
    for path in bundled_files():
        report(open_layout(path), max(1, count // 5))


if __name__ == "__main__":
    main()
