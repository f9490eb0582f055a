"""The town, in which each hit sets one more building on fire."""

from collections.abc import Iterator, Sequence

from cannon.model.dragon.game import Ending, Game
from cannon.view.dragon.art import fire
from cannon.view.dragon.art.town import CATHEDRAL, HOUSES, PLOTS, Plot, plot_picture
from common.model.geometry import Vector
from common.view.engine.sprites import Placed, frame_at
from common.view.engine.stage import Stage

_FLAME_STEPS, _SPARK_STEPS = 5, 64  # One frame of a flame, and the life of a spark.
_FLAME_Y, _BLAZE_Y, _SPARK_Y = 566, 552, 545
_FLAME, _BLAZE = 1, 1.5  # Their sizes.


def _burning_plots(fires: Sequence[float]) -> list[Plot]:
    """Each fire takes the nearest house that still stands. The cathedral is the last to go."""
    standing = list(HOUSES)
    burning: list[Plot] = []
    for x in fires:
        if not standing:
            return [*burning, CATHEDRAL]
        distances = [abs(house.x - x) for house in standing]
        burning.append(standing.pop(distances.index(min(distances))))
    return burning


class TownView:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._plots = stage.add_layer()
        self._fires = stage.add_layer()
        sprites = stage.sprites
        self._whole = {plot: sprites.plan(plot_picture, plot, False) for plot in PLOTS}
        self._burnt = {plot: sprites.plan(plot_picture, plot, True) for plot in PLOTS}
        self._flames = sprites.animation(fire.FRAMES, fire.flames, _FLAME)
        self._blaze = sprites.animation(fire.FRAMES, fire.flames, _BLAZE)
        self._sparks = sprites.animation(fire.FRAMES, fire.sparks)
        self._burning: list[Plot] = []
        self._draw_plots()

    def draw(self) -> None:
        if len(self._burning) != self._game.town_hits:
            self._draw_plots()
        self._fires.draw(self._flames_and_sparks())

    def _draw_plots(self) -> None:
        self._burning = _burning_plots(self._game.fires)
        self._plots.draw(
            ((self._burnt if plot in self._burning else self._whole)[plot](), plot.centre)
            for plot in PLOTS
        )

    def _flames_and_sparks(self) -> Iterator[Placed]:
        lost = self._game.ending is Ending.TOWN_DESTROYED
        flames, y = (self._blaze, _BLAZE_Y) if lost else (self._flames, _FLAME_Y)
        for plot in self._burning:
            steps = self._game.steps + int(plot.x * 1.3)  # So that no two fires keep time.
            risen = steps % _SPARK_STEPS / _SPARK_STEPS
            place = Vector(plot.x + 18 * risen, _SPARK_Y - 70 * risen)
            yield frame_at(self._sparks, risen), place
            yield flames[steps // _FLAME_STEPS % fire.FRAMES], Vector(plot.x, y)
