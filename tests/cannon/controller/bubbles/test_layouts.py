import os
import subprocess
import sys

import pytest

from cannon import bubbles
from cannon.controller.bubbles import layouts
from cannon.controller.bubbles.layouts import bundled_files, open_layout
from cannon.view.bubbles import text
from common.controller.engine.command import ArcadeCommand
from tests.programs import focused, needs_xdotool, running, until, xdotool

BAD = "# Boat\nRRG\nRXG\n"
CAUSE = "Line 3, column 2: “X” is neither a colour"


def run(*arguments, first=""):
    """With no display, and after the statements `first`."""
    code = f"import sys, runpy; {first}\nrunpy.run_module('cannon.bubbles', run_name='__main__')"
    environment = {**os.environ, "DISPLAY": "", "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


@pytest.fixture
def described(monkeypatch):
    """The records that `_main` hands to the flow, which is not started."""
    records = []
    monkeypatch.setattr(ArcadeCommand, "run", lambda _, describe: records.append(describe()))
    return records


def test_at_least_five_pictures_are_bundled_and_each_has_its_titles():
    names = [open_layout(path).name for path in bundled_files()]
    assert ["random", *names] == list(text.LAYOUTS)
    assert len(names) >= 5


@pytest.mark.parametrize("path", bundled_files(), ids=lambda path: path.stem)
def test_a_bundled_picture_hangs_just_as_it_looks_in_its_file(path):
    rows = path.read_text(encoding="utf-8").splitlines()[1:]
    written = [
        (row, at) for row, line in enumerate(rows) for at, each in enumerate(line) if each != " "
    ]
    hung = sorted(open_layout(path).bubbles)
    shifts = {cell.x - 18 * at for cell, (_, at) in zip(hung, written, strict=True)}
    assert len(shifts) == 1


def test_a_users_layout_is_named_by_its_title_or_else_by_its_file(tmp_path):
    path = tmp_path / "fish.txt"
    path.write_text("RRG")
    assert open_layout(path).name == "file:fish"
    path.write_text("# Boat\nRRG")
    assert open_layout(path).name == "file:Boat"


def test_the_layout_option_starts_the_menu_at_that_file(tmp_path, described):
    (tmp_path / "boat").write_text("RRG")
    bubbles._main(["--layout", str(tmp_path / "boat")])
    [arcade] = described
    assert arcade.variants[arcade.default_variant].label.en == "boat"


def test_a_bad_layout_is_explained_on_the_console_even_without_tk(tmp_path):
    (tmp_path / "boat.txt").write_text(BAD)
    result = run("--layout", tmp_path / "boat.txt", first="sys.modules['tkinter'] = None")
    assert result.returncode == 1
    assert result.stderr.startswith(f"The layout boat.txt cannot be used\n{CAUSE}")
    assert len(result.stderr.splitlines()) == 2


def test_a_missing_layout_is_explained_in_russian(tmp_path):
    result = run("--lang=ru", "--layout", tmp_path / "нет", first="sys.modules['tkinter'] = None")
    assert result.stderr == "Не удалось прочитать узор из файла нет\nТакого файла нет.\n"


@needs_xdotool
def test_a_bad_layout_is_explained_in_a_dialog_too(tmp_path, display):
    (tmp_path / "boat.txt").write_text(BAD)
    with running("-m", "cannon.bubbles", "--layout", tmp_path / "boat.txt", prints=CAUSE) as game:
        focused("boat.txt cannot be used")
        xdotool("key", "Return")
        until(lambda: game.poll() is not None)
        assert game.returncode == 1


def test_files_added_to_the_folder_join_the_menu_and_a_bad_one_is_only_reported(
    tmp_path, monkeypatch, described, capsys
):
    (tmp_path / "bad.txt").write_text(BAD)
    (tmp_path / "good.txt").write_text("RRG")
    monkeypatch.setattr(layouts, "_FOLDER", tmp_path)
    bubbles._main([])
    assert [variant.label.en for variant in described[0].variants] == ["Random bubbles", "good"]
    assert CAUSE in capsys.readouterr().err


def test_a_layout_does_not_go_with_a_scenario_that_has_its_own_bubbles():
    result = run("--layout", "boat.txt", "--scenario", "low-ceiling")
    assert result.returncode == 2
    assert "--layout does not go with --scenario" in result.stderr


def test_the_help_lists_the_scenarios_without_tk_or_pillow():
    result = run("--help", first="sys.modules['tkinter'] = sys.modules['PIL'] = None")
    assert all(word in result.stdout for word in ("--layout FILE", *bubbles._SCENARIOS))
