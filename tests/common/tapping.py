"""The smallest real-time game: it lets the flow be tested without any of the real ones."""

import sys
from enum import Enum, auto
from functools import partial

from common.controller.engine.arcade import Arcade, Controller, Variant
from common.controller.engine.command import ArcadeCommand
from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH, ArcadeModel
from common.model.geometry import Ellipse, Vector
from common.model.scores import Ranking, Score
from common.view import arcade_text
from common.view.engine.inspector import Inspection
from common.view.engine.sketch import Sketch
from common.view.engine.stage import CENTRE, ArcadeView, Caption, Look
from common.view.scores import TIME_COLUMN, Column
from common.view.sound.soundtrack import DEFEAT, Soundtrack


def same(words):
    return Phrase(words, words)


class Ending(Enum):
    DONE = auto()


class Tapping(ArcadeModel):
    def __init__(self, needed, random):
        super().__init__(random)
        self.needed = needed
        self.taps = 0
        self.x = random.uniform(0, WIDTH)

    def _advance(self):
        if self.taps >= self.needed:
            self.ending = Ending.DONE

    def result(self):
        return Score(self.seconds, self.taps)


def sky(scale):
    sketch = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0))
    sketch.gradient([(0, "#4488cc"), (HEIGHT, "#ddeeff")])
    return sketch.finish()


class View(ArcadeView):
    def __init__(self, stage, model):
        stage.add_picture(sky)
        self._model = model
        self._steps = Caption(stage, Vector(60, 30), 20, "white")

    def draw(self, pointer):
        self._steps.show(str(self._model.steps))


class Sounds(Soundtrack):
    sounds = (DEFEAT,)

    def _of_effect(self, effect):
        yield from ()


class Player(Controller):
    def __init__(self, model, keys):
        self._model = model
        self._keys = keys

    def step(self):
        self._model.x += self._keys.direction
        self._model.taps += self._keys.was_pressed("space")

    def click(self, point):
        self._model.taps += 1


class Bot(Controller):
    def __init__(self, model, random):
        self._model = model

    def step(self):
        self._model.taps += 1


TAPPING = Arcade(
    name="tapping",
    wording=arcade_text.Wording(
        same("Tapping"),
        same("Tap often enough."),
        [(arcade_text.SPACE, same("tap"))],
        {Ending.DONE: (arcade_text.GAME_OVER, same("That was enough."))},
    ),
    look=Look(sky, "#ffd54a", "#1d2b3a", "#ffffff", "#ffd54a", "#31465c", "#46627f"),
    icon="y" * 16,
    variants=[
        Variant(same("Short"), partial(Tapping, 2), same("Two taps.")),
        Variant(same("Long"), partial(Tapping, 50), same("Fifty taps.")),
    ],
    view=View,
    soundtrack=Sounds,
    inspect=lambda model: Inspection(
        [Ellipse(CENTRE, 30, 20)], [(CENTRE, Vector(90, 0))], [(same("taps"), model.taps)]
    ),
    player=Player,
    bot=Bot,
    ranking=Ranking(lambda score: (score.seconds,), length=10),
    columns=[TIME_COLUMN, Column(arcade_text.POINTS, lambda score, _: str(score.points))],
    sample_score=lambda random: Score(random.uniform(10, 99), 2),
)
SCENARIOS = {"last-tap": (partial(Tapping, 1), same("One tap is left."))}

if __name__ == "__main__":
    command = ArcadeCommand("tests.common.tapping", same("Tap."), SCENARIOS, sys.argv[1:])
    sys.exit(command.run(lambda: TAPPING))
