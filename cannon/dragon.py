"""Dragon over the City: python -m cannon.dragon"""

import sys

from cannon.model.dragon import scenarios
from cannon.model.dragon.game import Game
from cannon.view.dragon import text
from common.controller.arcade import Arcade
from common.controller.arcade_command import ArcadeCommand

SCENARIOS = {
    "tenth-hit": (scenarios.tenth_hit, text.TENTH_HIT),
    "fifth-hit": (scenarios.fifth_hit, text.FIFTH_HIT),
}


def main(arguments: list[str]) -> int:
    command = ArcadeCommand("cannon.dragon", text.DESCRIPTION, SCENARIOS, arguments)
    return command.run(_arcade)


def _arcade() -> Arcade[Game]:
    from cannon.controller.dragon.arcade import ARCADE  # It needs Tk and Pillow; --help does not.

    return ARCADE


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
