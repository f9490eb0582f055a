"""`python -m duckdefense`: hand the game to the flow that all real-time games share."""

import sys

from common.controller.arcade import Arcade
from common.controller.arcade_command import ArcadeCommand
from duckdefense.model import scenarios
from duckdefense.model.game import Game
from duckdefense.view import text

_SCENARIOS = {
    "last-life": (scenarios.last_life, text.LAST_LIFE),
    "duck-behind-cloud": (scenarios.duck_behind_cloud, text.DUCK_BEHIND_CLOUD),
}


def _arcade() -> Arcade[Game]:
    from duckdefense.controller.arcade import ARCADE  # On use: --help needs no Tk or Pillow.

    return ARCADE


if __name__ == "__main__":
    sys.exit(ArcadeCommand("duckdefense", text.DESCRIPTION, _SCENARIOS, sys.argv[1:]).run(_arcade))
