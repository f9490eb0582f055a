"""The rules: the dragon spits fire at the town, and the knight sends it back."""

from enum import Enum, auto
from random import Random

from cannon.model.dragon.balls import FallingBall, ReflectedBall
from cannon.model.dragon.dragon import SKY_LEFT, SKY_RIGHT, Dragon
from cannon.model.dragon.effects import Effect, Event
from cannon.model.dragon.knight import SHIELD_Y, Knight
from cannon.model.dragon.targeting import choose_place, reachable
from cannon.model.dragon.temper import Temper, temper_after
from common.model.arcade import STEP, WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Score

HITS_TO_DESTROY_TOWN = 10
HITS_TO_KILL_DRAGON = 5
TOWN_Y = 560  # The height of the roofs.
LEFT_TOWER, RIGHT_TOWER = 40, WIDTH - 40  # They stop a ball that would leave the field.
SEA_Y = 366  # Where a spent ball meets the water, far beyond the wall.

_FIRST_PAUSE = 1.2


class Ending(Enum):
    DRAGON_KILLED = auto()
    TOWN_DESTROYED = auto()


class Game(ArcadeModel[Effect]):
    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.dragon = Dragon(random.uniform(SKY_LEFT, SKY_RIGHT), random.choice((-1, 1)))
        self.knight = Knight()
        self.falling: list[FallingBall] = []  # The first to come down is first.
        self.reflected: list[ReflectedBall] = []
        self.fires: list[float] = []  # The x of each ball that has hit the town.
        self.seconds_to_spit = _FIRST_PAUSE

    @property
    def town_hits(self) -> int:
        return len(self.fires)

    @property
    def temper(self) -> Temper:
        return temper_after(self.seconds)

    def run(self, direction: int) -> None:
        """The player's only move: -1 is left, 1 is right, and 0 is to stand."""
        self.knight.direction = direction

    def balls(self) -> list[FallingBall | ReflectedBall]:
        return [*self.falling, *self.reflected]

    def incoming(self) -> list[FallingBall]:
        """The balls that have not passed the shield yet."""
        return [ball for ball in self.falling if ball.position.y < SHIELD_Y]

    def result(self) -> Score | None:
        if self.ending is not Ending.DRAGON_KILLED:
            return None
        return Score(round(self.seconds, 1), misses=self.town_hits)

    def _advance(self) -> None:
        self.knight.move()
        self.dragon.fly(self.temper.speed)
        self.reflected = [ball for ball in self.reflected if self._fly_back(ball)]
        self.falling = [ball for ball in self.falling if self._fall(ball)]
        self.seconds_to_spit -= STEP
        if self.seconds_to_spit <= 0:
            self._spit()
        if self.town_hits >= HITS_TO_DESTROY_TOWN:
            self._end(Ending.TOWN_DESTROYED)
        elif self.dragon.hits >= HITS_TO_KILL_DRAGON:
            self._end(Ending.DRAGON_KILLED)

    def _fall(self, ball: FallingBall) -> bool:
        """Move a ball towards the town, and tell whether it is still falling."""
        was_above = ball.position.y < SHIELD_Y
        ball.move()
        # Asking where the path crosses the shield's height works at any speed. Asking whether
        # the ball overlaps the shield now would let a fast one jump over it.
        crossed = was_above and ball.position.y >= SHIELD_Y
        if crossed and (reflection := self.knight.reflection(ball.x_at(SHIELD_Y))):
            self.reflected.append(reflection)
            self._record(Event.REFLECTION, reflection.position)
            return False
        if ball.position.y >= TOWN_Y or not LEFT_TOWER < ball.position.x < RIGHT_TOWER:
            self.fires.append(ball.position.x)
            self._record(Event.TOWN_HIT, ball.position)
            return False
        return True

    def _fly_back(self, ball: ReflectedBall) -> bool:
        """Move a reflected ball, and tell whether it is still in the air."""
        start = ball.position
        ball.move()
        if ball.is_rising and self.dragon.is_in_the_way(start, ball.position):
            self.dragon.hits += 1
            self._record(Event.DRAGON_HIT, ball.position)
            return False
        if not ball.is_rising and ball.position.y >= SEA_Y:
            self._record(Event.SPLASH, Vector(ball.position.x, SEA_Y))
            return False
        return True

    def _spit(self) -> None:
        temper, mouth = self.temper, self.dragon.mouth
        stretch = reachable(self.knight.x, self.incoming(), temper.fall)
        target = Vector(choose_place(self.random, self.dragon, temper.fall, stretch), SHIELD_Y)
        self.falling.append(FallingBall(mouth, (target - mouth) * (1 / temper.fall)))
        self.seconds_to_spit = temper.pause

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        for ball in self.balls():
            self._record(Event.FIZZLE, ball.position)
        self.falling, self.reflected = [], []

    def _record(self, event: Event, position: Vector) -> None:
        self.effects.append(Effect(self.steps, position, event))
