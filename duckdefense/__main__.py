"""Duck Defense: python -m duckdefense"""

import sys

import common.old_python  # noqa: F401  (It must come first.)
from common.controller.engine.arcade import Arcade
from common.controller.engine.command import ArcadeCommand
from duckdefense.model import scenarios
from duckdefense.model.game import Game
from duckdefense.view import text
from duckdefense.view.towers.text import TOWERS_HELP

_SCENARIOS = {
    "last-life": (scenarios.last_life, text.LAST_LIFE),
    "duck-behind-cloud": (scenarios.duck_behind_cloud, text.DUCK_BEHIND_CLOUD),
}


def _describe(towers: bool) -> Arcade[Game]:
    from duckdefense.controller.towers.arcade import both_modes  # On use: --help needs no Tk.

    return both_modes(towers_first=towers)


def _main(arguments: list[str]) -> int:
    command = ArcadeCommand("duckdefense", text.DESCRIPTION, _SCENARIOS, arguments)
    towers_help = TOWERS_HELP(command.language)
    command.parser.options.add_argument("--towers", action="store_true", help=towers_help)
    options = command.parse()
    if options.towers and options.scenario in _SCENARIOS:  # Those are classic games.
        command.parser.error("argument --towers: not allowed with argument --scenario")
    return command.run(lambda: _describe(options.towers))


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
