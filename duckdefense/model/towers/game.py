"""The rules of the Towers mode: the classic game, with waves, coins and towers added.

It overrides four members of `Game`, and inherits the rest: clicks, clouds, lives and the result.
"""

from random import Random

from common.model.arcade import HEIGHT, STEP, STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector
from duckdefense.model.duck import LEFT, RIGHT, Duck
from duckdefense.model.effects import Blocked
from duckdefense.model.game import SKY_BOTTOM, SKY_TOP, Game
from duckdefense.model.levels import Level
from duckdefense.model.towers import effects
from duckdefense.model.towers.frost import Frost
from duckdefense.model.towers.shop import SITE_FEET, Offer, Site, offers_at
from duckdefense.model.towers.tower import Shot, Tower
from duckdefense.model.towers.waves import Wave, wave_at

FIRST_COINS = 60  # Enough for any one tower.

_MIDDLE = Vector(WIDTH / 2, HEIGHT / 2)


class TowerGame(Game):
    def __init__(self, level: Level, random: Random) -> None:
        super().__init__(level, random)
        self.coins = FIRST_COINS
        self.sites = [Site(foot) for foot in SITE_FEET]
        self.offers: list[Offer] = []  # Of the site whose shop is open.
        self.shots: list[Shot] = []
        self.frost = Frost()
        self._announce(1)

    @property
    def towers(self) -> list[Tower]:
        return [site.tower for site in self.sites if site.tower]

    @property
    def is_running(self) -> bool:
        return self.steps > 0 and self.ending is None

    @property
    def seconds_to_wave(self) -> float:
        """0 while the wave is under way."""
        return max(0, self.wave.starts_at - self.seconds)

    # What the player can do, besides shooting

    def site_at(self, point: Vector) -> Site | None:
        return next((site for site in self.sites if site.shape.covers(point)), None)

    def offer_at(self, point: Vector) -> Offer | None:
        return next((offer for offer in self.offers if offer.covers(point)), None)

    def open_shop(self, site: Site) -> None:
        if self.ending is None:
            self.offers = offers_at(site)

    def close_shop(self) -> None:
        self.offers = []

    def can_afford(self, offer: Offer) -> bool:
        return offer.price <= self.coins

    def accept(self, offer: Offer) -> None:
        """Build, upgrade or sell. Only an offer of the open shop counts."""
        if offer not in self.offers:
            return
        if not self.can_afford(offer):
            self.effects.append(effects.Refused(self.steps, offer.centre))
            return
        self.coins -= offer.price
        offer.site.tower = offer.tower
        effect = effects.Built if offer.tower else effects.Sold
        self.effects.append(effect(self.steps, offer.site.foot))
        self.close_shop()

    # What changes in the classic rules

    @property
    def ducks_a_minute(self) -> float:
        is_flying = self.wave.waiting and self.seconds_to_wave == 0
        return self.wave.ducks_a_minute if is_flying else 0

    def _new_duck(self) -> Duck:
        direction = self.random.choice((LEFT, RIGHT))
        y = self.random.uniform(SKY_TOP, SKY_BOTTOM)
        return Duck(self.wave.waiting.pop(), direction, y, self.wave.haste)

    def _hit(self, duck: Duck, point: Vector) -> None:
        super()._hit(duck, point)
        if duck.clicks_left == 0:
            self.coins += duck.breed.clicks

    def _advance(self) -> None:
        self._follow_timetable()
        self.frost.melt()
        self._fire_towers()
        self._move_shots()
        super()._advance()
        if self.ending is not None:
            self.close_shop()
            self.shots.clear()

    # What is new

    def _follow_timetable(self) -> None:
        if wave_at(self.seconds) > self.wave.number:
            self._announce(wave_at(self.seconds))
        elif self.steps == self.wave.starts_at * STEPS_PER_SECOND:
            self.effects.append(effects.WaveStarted(self.steps, _MIDDLE))

    def _announce(self, number: int) -> None:
        self.wave = Wave(number, self.level, self.random)
        self._ducks_due = 0.0
        self.effects.append(effects.WaveAnnounced(self.steps, _MIDDLE))

    def _fire_towers(self) -> None:
        for tower in self.towers:
            tower.seconds_to_reload -= STEP
            if tower.seconds_to_reload <= 0 and (target := self._target_of(tower)):
                self.shots.append(tower.fire(target))
                self.effects.append(effects.Fired(self.steps, tower.position, tower.kind))

    def _target_of(self, tower: Tower) -> Duck | None:
        """Of the ducks that it can reach and see, the one that is nearest to escaping."""
        ducks = [duck for duck in self.ducks if tower.reaches(duck) and 0 < duck.position.x < WIDTH]
        ducks.sort(key=lambda duck: duck.seconds_left)
        return next((duck for duck in ducks if not self.is_shielded(duck.position)), None)

    def _move_shots(self) -> None:
        for shot in list(self.shots):
            if shot.has_arrived:
                self.shots.remove(shot)
                self._burst(shot.tower, shot.target.position)
            else:
                shot.move()

    def _burst(self, tower: Tower, point: Vector) -> None:
        """A cloud stops a shot as it stops a click, and shields its ducks from a blast."""
        if self.is_shielded(point):
            self.effects.append(Blocked(self.steps, point))
            return
        self.effects.append(effects.Burst(self.steps, point, tower.kind))
        for duck in list(self.ducks):
            is_near = (duck.position - point).length <= tower.kind.blast
            if is_near and not self.is_shielded(duck.position):
                self._strike(duck, tower)

    def _strike(self, duck: Duck, tower: Tower) -> None:
        if tower.grade.damage >= duck.clicks_left:
            duck.clicks_left = 1  # The last blow is an ordinary hit, which pays and downs it.
            self._hit(duck, duck.position)
            return
        duck.clicks_left -= tower.grade.damage
        if tower.kind.chill_seconds:
            self.frost.chill(duck, tower.kind.chill_seconds)
