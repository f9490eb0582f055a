"""The command line of a real-time game: --seed, --demo, --mute and --scenario."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext, redirect_stderr
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Generic

from common.arguments import Parser, chosen_language
from common.controller.engine.arcade import Arcade, M, Variant
from common.language import Phrase
from common.launch import launch
from common.view.engine import text
from common.view.sound.speaker import limit_wait_for_sound

if TYPE_CHECKING:
    import tkinter as tk

_SAMPLE_SCORES = 40


class ArcadeCommand(Generic[M]):
    """A game may add to `parser.options` before `run`. Each scenario's description is its help."""

    def __init__(
        self,
        command: str,
        description: Phrase,
        scenarios: Mapping[str, tuple[Callable[[Random], M], Phrase]],
        arguments: list[str],
    ) -> None:
        self.language = language = chosen_language(arguments)
        self.parser = parser = Parser(command, description, language)
        self._arguments = arguments
        self._scenarios = scenarios
        self._warnings: list[tuple[str, str]] = []
        helps = {name: phrase for name, (_, phrase) in scenarios.items()}
        helps |= {"full-ranking": text.FULL_RANKING, "error": text.ERROR}
        parser.add_list(text.SCENARIOS, helps)
        parser.options.add_argument("--seed", type=int, metavar="N", help=text.SEED_HELP(language))
        parser.options.add_argument("--demo", action="store_true", help=text.DEMO_HELP(language))
        parser.options.add_argument("--mute", action="store_true", help=text.MUTE_HELP(language))
        parser.options.add_argument(
            "--scenario",
            choices=list(helps),
            metavar=text.SCENARIO_NAME(language),
            help=text.SCENARIO_HELP(language),
        )

    def parse(self) -> argparse.Namespace:
        return self.parser.parse_args(self._arguments)

    def warn(self, heading: str, message: str) -> None:
        """Say it on the console now, and in a dialog when the game starts."""
        print(f"{heading}\n{message}", file=sys.stderr)
        self._warnings.append((heading, message))

    def refuse(self, heading: str, message: str) -> int:
        """In place of `run`: say why there is no game, and return the exit status."""
        self.warn(heading, message)
        with redirect_stderr(io.StringIO()):  # That no dialog can be shown is beside the point.
            launch(self.language, lambda root: self._show_warnings(root, on_close=root.quit))
        return 1

    def run(self, describe: Callable[[], Arcade[M]]) -> int:
        """`describe` imports the game's views itself, once Tk and Pillow are known to be there."""
        options = self.parse()
        with TemporaryDirectory() if options.scenario else nullcontext() as folder:
            throwaway = Path(folder) if folder else None
            status = launch(
                self.language,
                lambda root: self._start(root, describe(), options, throwaway),
                needs_pillow=True,
            )
        limit_wait_for_sound(status)
        return status

    def _start(
        self, root: tk.Tk, arcade: Arcade[M], options: argparse.Namespace, throwaway: Path | None
    ) -> None:
        from common.controller.engine.flow import Flow

        prepared = self._scenarios.get(options.scenario)
        if prepared:  # New Game then plays the scenario again.
            only = Variant(arcade.wording.title, *prepared)
            arcade = replace(arcade, variants=[only], default_variant=0, chosen_in_menu=False)
            arcade = replace(arcade, modes=())
        flow = Flow(root, arcade, self.language, options.seed, throwaway, options.mute)
        if options.scenario == "full-ranking":
            random, names = Random(options.seed), text.SAMPLE_NAMES(self.language).split("|")
            for number in range(_SAMPLE_SCORES):
                name = names[number % len(names)]
                flow.scoreboard.add(arcade.sample_score(random)._replace(name=name))
        if prepared or options.demo:
            flow.play(arcade.variants[arcade.default_variant], options.demo)
        else:
            flow.show_menu()
            if options.scenario == "full-ranking":
                flow.scoreboard.show(flow.menu)
        if self._warnings:
            self._show_warnings(flow.session.stage.window if flow.session else flow.menu)
        if options.scenario == "error":
            raise RuntimeError(text.ERROR_ON_PURPOSE(self.language))

    def _show_warnings(self, parent: tk.Misc, on_close: Callable[[], object] | None = None) -> None:
        from common.view.dialogs import MessageDialog

        messages = "\n\n".join(message for _, message in self._warnings)
        MessageDialog(parent, self.language, self._warnings[0][0], messages, on_close)
