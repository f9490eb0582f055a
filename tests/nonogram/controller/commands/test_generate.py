import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random

import pytest

from common.language import Language
from nonogram.controller.commands.generate import main
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.making.generator import generate
from tests.programs import PROJECT


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return main(list(arguments), Language.EN)


@pytest.mark.parametrize("name", ["a.txt", "a.non", "a.xml", "a.png"])
def test_what_is_written_opens_as_that_puzzle(name):
    for width, height, seed in product([1, 2, 3, 20], [1, 2, 3, 15], range(3)):
        assert run(name, "--size", f"{width}x{height}", "--seed", str(seed), "--force") == 0
        assert open_puzzle(Path(name)).puzzle == generate((width, height), Random(seed), "normal")


def test_the_printed_seed_makes_the_puzzle_again(capsys):
    for name in ("a.txt", "b.txt"):
        run(name, "--size", "12x12")
    run("c.txt", "--size", "12x12", "--seed", capsys.readouterr().out.split()[-1])
    assert Path("a.txt").read_text() != Path("b.txt").read_text() == Path("c.txt").read_text()


@pytest.mark.parametrize("size", ["7X5", "7×5", "7х5", "7Х5", "7*5", " 7 x 5 "])
def test_a_size_is_read_as_people_type_it(size, capsys):
    run("a.txt", "--size", size)
    assert "a.txt: 7×5" in capsys.readouterr().out


@pytest.mark.parametrize("size", ["20", "0x5", "5x201", "5x", "2.5x4", "5x5x5", "9" * 30 + "x1"])
def test_a_bad_size_is_refused_with_the_limit(size, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("a.txt", "--size", size)
    assert "from 1 to 200" in capsys.readouterr().err


def test_a_negative_seed_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        run("a.txt", "--size", "5x5", "--seed", "-1")
    assert "negative" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "cause"), [("a.txt", "--force"), ("a.jpg", ".non")])
def test_a_file_is_not_replaced_unasked(name, cause, capsys):
    Path(name).write_text("mine")
    assert run(name, "--size", "5x5") == 1
    assert cause in capsys.readouterr().err
    assert Path(name).read_text() == "mine"


def test_the_command_needs_nothing_installed(tmp_path):
    command = [sys.executable, "-S", "-m", "nonogram", "generate", tmp_path / "a.txt", "--size=9x4"]
    subprocess.run(command, cwd=PROJECT, check=True, capture_output=True)
    assert open_puzzle(tmp_path / "a.txt").puzzle.width == 9


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_and_a_seed_give_that_puzzle(level):
    assert run("a.txt", "--size", "12x10", "--seed", "4", "--level", level) == 0
    assert open_puzzle(Path("a.txt")).puzzle == generate((12, 10), Random(4), level)


def test_when_no_hard_puzzle_is_found_it_says_so_and_keeps_the_old_file(capsys):
    Path("a.txt").write_text("#")
    assert run("a.txt", "--size", "2x2", "--level", "hard", "--force") == 1
    assert "No hard puzzle was found in 2000 tries" in capsys.readouterr().err
    assert Path("a.txt").read_text() == "#"
