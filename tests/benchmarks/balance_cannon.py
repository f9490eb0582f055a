"""How long different players last in Cannon: python -m tests.benchmarks.balance_cannon [GAMES]"""

import sys
from collections import Counter
from functools import partial
from random import Random
from statistics import median, quantiles

from cannon.controller.cannon.bot import _REACTION_STEPS, Bot
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import MAX_ANGLE, MIN_ANGLE
from common.controller.engine.arcade import Controller

_GIVE_UP_SECONDS = 900


class RandomBot(Controller):
    """Presses keys without looking, and changes them as often as the aiming bot reacts."""

    def __init__(self, game, random):
        self._game = game
        self._random = random
        self._firing = False

    def step(self):
        if self._game.steps % _REACTION_STEPS == 0:
            self._game.steer(self._random.choice((-1, 0, 1)))
            self._firing = self._random.random() < 0.7
        if self._firing:
            self._game.fire()


class HeldSpace(Controller):
    """Holds Space, and swings the barrel to and fro between two angles, which may be the same."""

    def __init__(self, lowest, highest, game, random):
        self._lowest, self._highest = lowest, highest
        self._game = game
        game.gun.angle = lowest

    def step(self):
        angle = self._game.gun.angle
        if not self._lowest < angle < self._highest:
            self._game.steer((angle >= self._highest) - (angle <= self._lowest))
        self._game.fire()


PLAYERS = {
    "aims": Bot,
    "presses at random": RandomBot,
    "holds Space, sweeping": partial(HeldSpace, MIN_ANGLE, MAX_ANGLE),
    "holds Space, sweeping high": partial(HeldSpace, 50, 130),
    **{f"holds Space at {angle}°": partial(HeldSpace, angle, angle) for angle in (15, 45, 90, 135)},
    "does nothing": lambda game, random: Controller(),
}


def play(make_player, seed):
    game = Game(Random(seed))
    player = make_player(game, Random(seed))
    while game.ending is None and game.seconds < _GIVE_UP_SECONDS:
        player.step()
        game.step()
    return game


def main(count=100):
    print(f"Seeds 0 to {count - 1}. Seconds: least, 10%, median, 90%, most.")
    for name, make_player in PLAYERS.items():
        games = [play(make_player, seed) for seed in range(count)]
        seconds = [game.seconds for game in games]
        tenths = quantiles(seconds, n=10, method="inclusive")
        spread = (min(seconds), tenths[0], median(seconds), tenths[-1], max(seconds))
        endings = Counter(game.ending.name.lower() if game.ending else "none" for game in games)
        print(
            f"{name:27}{''.join(f'{each:5.0f}' for each in spread)}",
            f"  2-5 min: {sum(120 <= each <= 300 for each in seconds):3}",
            f"  points: {median(game.points for game in games):4.0f}",
            f"  {dict(endings.most_common())}",
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
