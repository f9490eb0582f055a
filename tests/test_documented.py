"""What the docs promise keeps working: the commands' flags, and the names in `common`.

The two tables hold the promises of the latest release, so that a flag or a name cannot go
unnoticed together with its line in the docs. What today's docs show is checked as well.
"""

import re
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from tests import guides
from tests.programs import PROJECT

GAME = "--seed --demo --mute --scenario full-ranking error"
FLAGS = {  # With the values that the docs name. Every command takes --lang too.
    "nonogram": "",
    "nonogram check": "--json --html --csv --gradebook --timeout --by-student --depth --given",
    "nonogram review": "--depth --given",
    "nonogram edit": "",
    "nonogram convert": "--index --width --threshold --invert --repair --force",
    "nonogram generate": "--size --seed --force --level easy normal hard",
    "nonogram print": "-o --answers --force",
    "nonogram.lab": "",
    "duckdefense": f"{GAME} last-life duck-behind-cloud --towers",
    "duckdefense.lab": "",
    "cannon": f"{GAME} direct-landing third-paratrooper bomb",
    "cannon.bubbles": f"{GAME} last-three-bubbles low-ceiling --layout",
    "cannon.dragon": f"{GAME} tenth-hit fifth-hit",
    "cannon.lab": "14 15 16",
    "course new": "",
    "course check": "--stage",
    "course exercise": "",
    "course grade": "--json --html --csv --gradebook --timeout --by-student --depth --given "
    "--force --lab --trust --worksheet --feedback",
    "course review": "--depth --given --lab --trust",
}
NAMES = {
    "controller.held_keys": "HeldKeys.watch HeldKeys.direction HeldKeys.end_step",
    "controller.keyboard": "Keyboard.bind",
    "controller.mouse": "bind_right_click",
    "controller.scoreboard": "Scoreboard.offer Scoreboard.show",
    "controller.timer": "Timer.start Timer.stop Timer.running",
    "decoding": "decode BadFileError",
    "language": "Language.RU Phrase system_language",
    "launch": "launch",
    "model.arcade": "WIDTH HEIGHT STEP STEPS_PER_SECOND ArcadeModel.step ArcadeModel._advance "
    "ArcadeModel.result ArcadeModel.seconds ArcadeModel.seconds_since_ending",
    "model.geometry": "Vector.polar Vector.length Ellipse.covers Ellipse.entry clamp",
    "model.scores": "Ranking.key Score.seconds Score.points Score.misses Score.level",
    "model.stored": "pack unpack",
    "storage": "RecordFile",
    "view.dialogs": "MessageDialog",
    "view.levels": "LevelDialog",
    "view.results": "POINTS_COLUMN",
    "view.scores": "Column TIME_COLUMN NameDialog",
    "view.text": "clock",
    "view.window": "Window.show Window.room",
}
PAGES = [PROJECT / "README.md", *PROJECT.glob("docs/**/*.md")]
DOCS = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
GUIDES = "start", "how-it-works", "nonogram", "duckdefense", "bubbles", "dragon", "cannon"


def flags_shown_for(command):
    """`python -m nonogram check` is not a use of `python -m nonogram`."""
    longer = [other.split()[-1] for other in FLAGS if other.startswith(f"{command} ")]
    lines = re.findall(rf"-m {re.escape(command)} +([^`\s][^`\n]*)", DOCS)
    own = " ".join(line for line in lines if line.split()[0] not in longer)
    return re.findall(r"(?<![\w-])--?[a-z][a-z-]*", own)


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_takes_every_documented_flag(command):
    """Its help is made from its parser, so it lists just what is accepted."""
    arguments = [sys.executable, "-m", *command.split(), "--help"]
    page = subprocess.check_output(arguments, cwd=PROJECT, encoding="utf-8", timeout=60)
    usage, scenarios = page.partition("\n\n")[0], page.partition("\nscenarios:")[2]
    assert f"python -m {command} " in usage
    accepted = {"--help", *re.findall(r"[\w-]+", usage), *re.findall(r"\n  (\S+)", scenarios)}
    assert {"--lang", *FLAGS[command].split(), *flags_shown_for(command)} - accepted == set()


def test_every_name_that_a_guide_shows_is_in_the_library_that_a_student_gets():
    shown = [(module, name) for module, names in NAMES.items() for name in names.split()]
    for page in map(guides.read_page, GUIDES):
        for module, names in re.findall(r"^from common\.(\S+) import (.+)", page, re.MULTILINE):
            shown += [(module, name) for name in names.split(", ")]
    for module, name in shown:
        resolve_name(f"common.{module}:{name}")
        assert module.count(".") <= 1, "A student is not handed the folders inside a layer."
