"""Games that begin just before a moment that is slow to reach. It comes if no key is pressed."""

from random import Random

from cannon.model.dragon.balls import FallingBall
from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.game import HITS_TO_DESTROY_TOWN, HITS_TO_KILL_DRAGON, Game
from cannon.model.dragon.knight import WALL_LEFT, WALL_RIGHT
from common.model.geometry import Vector


def tenth_hit(random: Random) -> Game:
    """The town has stood nine hits, and a ball is falling wide of the shield."""
    game = _late_game(random, town_hits=HITS_TO_DESTROY_TOWN - 1, dragon_hits=2)
    game.knight.x = 720
    return game


def fifth_hit(random: Random) -> Game:
    """The dragon has taken four hits, and the shield is placed for the last."""
    game = _late_game(random, town_hits=3, dragon_hits=HITS_TO_KILL_DRAGON - 1)
    game.knight.x = 390
    return game


def _late_game(random: Random, town_hits: int, dragon_hits: int) -> Game:
    game = Game(random)
    game.fires = [random.uniform(WALL_LEFT, WALL_RIGHT) for _ in range(town_hits)]
    game.dragon = Dragon(x=220, heading=1)
    game.dragon.hits = dragon_hits
    game.falling = [FallingBall(game.dragon.mouth, Vector(75, 150))]
    game.seconds_to_spit = game.temper.pause
    return game
