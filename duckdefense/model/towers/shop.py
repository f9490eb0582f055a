"""The sites along the shore, and what is on offer at each."""

import math
from typing import NamedTuple

from common.model.arcade import WIDTH
from common.model.geometry import Ellipse, Vector, clamp
from duckdefense.model.towers.tower import KINDS, Tower

SITE_FEET = tuple(Vector(x, 606) for x in (160, 320, 480, 640, 800))
CARD_WIDTH, CARD_HEIGHT = 256, 90  # Each offer is a card that the player clicks.

_CARDS_Y, _CARD_GAP = 464, 8


class Site:
    def __init__(self, foot: Vector) -> None:
        self.foot = foot
        self.shape = Ellipse(foot - Vector(0, 34), 54, 60)  # A click here opens its shop.
        self.tower: Tower | None = None

    @property
    def lowest_price(self) -> float:
        """Of anything that can still be bought here."""
        if self.tower is None:
            return min(kind.grades[0].price for kind in KINDS)
        better = self.tower.kind.grades[self.tower.stars :]
        return better[0].price if better else math.inf


class Offer(NamedTuple):
    """To build, to upgrade or to sell: each only changes what stands on the site."""

    site: Site
    tower: Tower | None  # What will stand there.
    price: int  # Below zero for a sale.
    centre: Vector

    def covers(self, point: Vector) -> bool:
        offset = point - self.centre
        return abs(offset.x) <= CARD_WIDTH / 2 and abs(offset.y) <= CARD_HEIGHT / 2


def offers_at(site: Site) -> list[Offer]:
    """In a row above the site, moved aside if the row would not fit on the field.

    A sale never moves into the place of an upgrade, where the player has just been clicking.
    """
    deals = _deals(site)
    pitch = CARD_WIDTH + _CARD_GAP
    places = len(KINDS) if site.tower is None else 2
    row = pitch * places
    left = clamp(site.foot.x - row / 2, _CARD_GAP, WIDTH - _CARD_GAP - row)
    return [
        Offer(site, tower, price, Vector(left + pitch * (place + 0.5), _CARDS_Y))
        for place, (tower, price) in enumerate(deals, start=places - len(deals))
    ]


def _deals(site: Site) -> list[tuple[Tower | None, int]]:
    if site.tower is None:
        return [(Tower(kind, 1, site.foot), kind.grades[0].price) for kind in KINDS]
    kind, stars = site.tower.kind, site.tower.stars
    refund = sum(grade.price for grade in kind.grades[:stars]) // 2
    if stars == len(kind.grades):
        return [(None, -refund)]
    better = Tower(kind, stars + 1, site.foot)
    return [(better, better.grade.price), (None, -refund)]
