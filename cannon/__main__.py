"""Cannon: python -m cannon"""

import sys

import common.old_python  # noqa: F401  (It must come first.)
from cannon.model.cannon import scenarios
from cannon.model.cannon.game import Game
from cannon.view.cannon import text
from common.controller.engine.arcade import Arcade
from common.controller.engine.command import ArcadeCommand

_SCENARIOS = {
    "direct-landing": (scenarios.direct_landing, text.DIRECT_LANDING),
    "third-paratrooper": (scenarios.third_paratrooper, text.THIRD_PARATROOPER),
    "bomb": (scenarios.bomb, text.BOMB),
}


def _describe() -> Arcade[Game]:
    from cannon.controller.cannon.arcade import ARCADE  # On use: --help needs no Tk or Pillow.

    return ARCADE


def _main(arguments: list[str]) -> int:
    return ArcadeCommand("cannon", text.DESCRIPTION, _SCENARIOS, arguments).run(_describe)


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
