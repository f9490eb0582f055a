"""Bubbles as the shared flow sees it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from cannon.controller.bubbles.bot import Bot
from cannon.controller.bubbles.player import Player
from cannon.model.bubbles.game import RANKING, Game
from cannon.model.bubbles.layout import Layout
from cannon.view.bubbles import text
from cannon.view.bubbles.art.icon import ICON
from cannon.view.bubbles.art.menu import LOOK
from cannon.view.bubbles.art.preview import preview
from cannon.view.bubbles.board import Board
from cannon.view.bubbles.inspection import inspect
from cannon.view.bubbles.ranking import COLUMNS
from cannon.view.bubbles.sounds import Sounds
from common.controller.engine.arcade import Arcade, Variant
from common.model.scores import Score


def _sample_score(random: Random) -> Score:
    layout = random.choice(list(text.LAYOUTS))
    return Score(random.uniform(40, 240), random.randint(70, 190), level=layout)


ARCADE = Arcade(
    name="bubbles",
    wording=text.WORDING._replace(controls=[*text.WORDING.controls, text.MOUSE]),
    look=LOOK,
    icon=ICON,
    variants=[Variant(text.RANDOM_IN_MENU, Game, preview=partial(preview, None))],
    chosen_in_menu=True,
    play_next=text.PLAY_NEXT,
    view=Board,
    soundtrack=Sounds,
    inspect=inspect,
    player=Player,
    bot=Bot,
    ranking=RANKING,
    level_of=lambda game: game.layout.name,
    columns=COLUMNS,
    sample_score=_sample_score,
)


def with_layouts(layouts: Sequence[Layout], chosen: Layout | None) -> Arcade[Game]:
    """The game with these in its menu, after the random layout. The menu opens on `chosen`."""
    if chosen and chosen not in layouts:
        layouts = [*layouts, chosen]
    pictures = [
        Variant(
            text.layout_label(each.name), partial(Game, layout=each), preview=partial(preview, each)
        )
        for each in layouts
    ]
    first = layouts.index(chosen) + 1 if chosen else 0
    return replace(ARCADE, variants=[*ARCADE.variants, *pictures], default_variant=first)
