"""How long the bot lasts at Duck Defense: python -m tests.benchmarks.balance_duckdefense [SEEDS]"""

import statistics
import sys
from random import Random

from duckdefense.controller.bot import Bot
from duckdefense.model.duck import BREEDS, LEFT, RIGHT, Duck
from duckdefense.model.game import SKY_BOTTOM, SKY_TOP, Game
from duckdefense.model.levels import LEVELS, rank

TARGET_SECONDS = {"easy": 240, "normal": 150, "hard": 90}


class SlowBot(Bot):
    clicks_a_second, reaction_seconds, aim_error = 3.5, 0.4, 15


class QuickBot(Bot):
    clicks_a_second, reaction_seconds, aim_error = 7, 0.18, 8


BOTS = {"average": Bot, "slow": SlowBot, "quick": QuickBot}


def play(level, seed, bot_class=Bot):
    """The score of one whole game."""
    game = Game(level, Random(seed))
    bot = bot_class(game, Random(f"bot {seed}"))
    while game.ending is None:
        bot.step()
        game.step()
    return game.result()


def seconds_to_spare(level, breed, seed):
    """How early the bot downs a lone duck among the level's clouds; 0 or less if it escapes."""
    random = Random(seed)
    game = Game(level, random)
    bot = Bot(game, Random(f"bot {seed}"))
    height = random.uniform(SKY_TOP, SKY_BOTTOM)
    duck = Duck(breed, random.choice((LEFT, RIGHT)), height, level.haste)
    game.ducks = [duck]
    while duck in game.ducks:
        game.ducks = [duck]
        bot.step()
        game.step()
    return duck.seconds_left


def main(seeds):
    for name, bot_class in BOTS.items():
        count = seeds if name == "average" else max(2, seeds // 4)
        print(f"The {name} bot, {count} seeds")
        for level in LEVELS.values():
            scores = [play(level, seed, bot_class) for seed in range(count)]
            low, *_, high = statistics.quantiles([score.seconds for score in scores], n=10)
            median = statistics.median(score.seconds for score in scores)
            aim = TARGET_SECONDS.get(level.name) if name == "average" else None
            target = f" (target {aim})" if aim else ""
            ranks = [rank(score) for score in scores]
            print(
                f"  {level.name:6} median {median:3.0f} s{target}, 80% in {low:.0f}–{high:.0f} s;"
                f" rank: median {statistics.median(ranks):.0f}, best {max(ranks)}"
            )
    print(f"A lone duck among the clouds, {seeds} seeds: how many fell, least seconds to spare")
    for level in LEVELS.values():
        cells = []
        for breed in BREEDS:
            spare = [seconds_to_spare(level, breed, seed) for seed in range(seeds)]
            fell = sum(seconds > 0 for seconds in spare)
            cells.append(f"{breed.clicks}-click {fell}, {min(spare):.1f} s")
        print(f"  {level.name:6} {'; '.join(cells)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
