"""Bubbles: python -m cannon.bubbles"""

import sys
from pathlib import Path

import common.old_python  # noqa: F401  (It must come first.)
from cannon.controller.bubbles.layouts import bundled_files, complaint, open_layout
from cannon.model.bubbles import scenarios
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.layout import Layout
from cannon.view.bubbles import text
from common.controller.engine.arcade import Arcade
from common.controller.engine.command import ArcadeCommand
from common.decoding import BadFileError

_SCENARIOS = {
    "last-three-bubbles": (scenarios.last_three_bubbles, text.LAST_THREE_BUBBLES),
    "low-ceiling": (scenarios.low_ceiling, text.LOW_CEILING),
}


def _describe(layouts: list[Layout], chosen: Layout | None) -> Arcade[Game]:
    from cannon.controller.bubbles.arcade import with_layouts  # On use: --help needs no Tk.

    return with_layouts(layouts, chosen)


def _main(arguments: list[str]) -> int:
    command = ArcadeCommand("cannon.bubbles", text.DESCRIPTION, _SCENARIOS, arguments)
    language = command.language
    command.parser.options.add_argument(
        "--layout", type=Path, metavar=text.FILE(language), help=text.LAYOUT_HELP(language)
    )
    options = command.parse()
    if options.layout and options.scenario in _SCENARIOS:  # A scenario has bubbles of its own.
        command.parser.error("argument --layout: not allowed with argument --scenario")
    try:
        chosen = open_layout(options.layout) if options.layout else None
    except BadFileError as error:
        return command.refuse(*complaint(options.layout, error, language))
    layouts = []
    for path in bundled_files():
        try:
            layouts.append(open_layout(path))
        except BadFileError as error:
            command.warn(*complaint(path, error, language))
    return command.run(lambda: _describe(layouts, chosen))


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
