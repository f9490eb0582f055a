"""Dragon over the City: python -m cannon.dragon"""

import sys

import common.old_python  # noqa: F401  (It must come first.)
from cannon.model.dragon import scenarios
from cannon.model.dragon.game import Game
from cannon.view.dragon import text
from common.controller.engine.arcade import Arcade
from common.controller.engine.command import ArcadeCommand

_SCENARIOS = {
    "tenth-hit": (scenarios.tenth_hit, text.TENTH_HIT),
    "fifth-hit": (scenarios.fifth_hit, text.FIFTH_HIT),
}


def _describe() -> Arcade[Game]:
    from cannon.controller.dragon.arcade import ARCADE  # On use: --help needs no Tk or Pillow.

    return ARCADE


def _main(arguments: list[str]) -> int:
    return ArcadeCommand("cannon.dragon", text.DESCRIPTION, _SCENARIOS, arguments).run(_describe)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
