"""Does aiming pay? Three bots play Dragon over the City on the same seeds.

python -m tests.benchmarks.balance_dragon [GAMES]
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from typing import NamedTuple

from cannon.controller.dragon.bot import Bot
from cannon.model.dragon.effects import Event
from cannon.model.dragon.game import Game
from cannon.model.dragon.ranking import penalty
from common.controller.engine.arcade import Controller


class BlockingBot(Bot):
    """Puts the middle of the shield under each ball, and never looks at the dragon."""

    def _place_for(self, landing, seconds):
        return landing


class RandomBot(Controller):
    """Holds Left, Right or nothing, for a tenth of a second to a second."""

    def __init__(self, game, random):
        self._game = game
        self._random = random
        self._steps_left = 0

    def step(self):
        if self._steps_left == 0:
            self._steps_left = self._random.randint(6, 60)
            self._game.run(self._random.choice((-1, 0, 1)))
        self._steps_left -= 1


class Figures(NamedTuple):
    wins: list  # The score of each game that was won.
    seconds: list  # The length of every game.
    events: Counter

    @property
    def win_rate(self):
        return len(self.wins) / len(self.seconds)

    @property
    def hit_rate(self):
        """The share of reflected balls that hit the dragon."""
        return self.events[Event.DRAGON_HIT] / self.events[Event.REFLECTION]

    @property
    def block_rate(self):
        blocked = self.events[Event.REFLECTION]
        return blocked / (blocked + self.events[Event.TOWN_HIT])


def measure(bot_class, games):
    figures = Figures([], [], Counter())
    for seed in range(games):
        game = Game(Random(seed))
        bot = bot_class(game, Random(f"bot {seed}"))
        while game.ending is None:
            bot.step()
            game.step()
            figures.events.update(each.event for each in game.effects if each.step == game.steps)
        figures.seconds.append(game.seconds)
        if score := game.result():
            figures.wins.append(score)
    return figures


def main(games):
    print(f"{games} games each; the length and the penalty of a win are medians")
    print("bot            wins  blocks  hits per reflection  seconds  penalty")
    for bot_class in (Bot, BlockingBot, RandomBot):
        figures = measure(bot_class, games)
        typical = f"{median(map(penalty, figures.wins)):.0f}" if figures.wins else "-"
        print(
            f"{bot_class.__name__.strip('_'):12} {figures.win_rate:6.1%} {figures.block_rate:7.0%}"
            f" {figures.hit_rate:20.0%} {median(figures.seconds):8.0f} {typical:>8}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
