"""Duck Defense: python -m duckdefense"""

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


def _describe() -> Arcade[Game]:
    from duckdefense.controller.arcade import ARCADE  # On use: --help needs no Tk or Pillow.

    return ARCADE


def _main(arguments: list[str]) -> int:
    return ArcadeCommand("duckdefense", text.DESCRIPTION, _SCENARIOS, arguments).run(_describe)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
