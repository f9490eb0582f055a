import os
import sys
from pathlib import Path

import pytest

from common.language import Language
from nonogram.controller.commands import convert as command
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.formats.non import write_non
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.deductions import run_line_logic
from tests.nonogram.model.formats.images import png_claiming, ring, saved
from tests.nonogram.pictures import BOAT, drawn, puzzle_of

DIAGONAL = ["#.", ".#"]


@pytest.fixture
def convert(tmp_path, monkeypatch, capsys):
    """Returns the exit status, and all that was printed."""
    monkeypatch.chdir(tmp_path)
    write("boat.txt", BOAT)

    def run(line, language=Language.EN):
        status = command.main(line.split(), language)
        return status, "".join(capsys.readouterr())

    return run


def write(name, rows):
    Path(name).write_text("\n".join(rows))


def write_clues(name, rows):
    Path(name).write_bytes(write_non(puzzle_of(*rows)._replace(picture=None)))


def read(name):
    return open_puzzle(Path(name)).puzzle


@pytest.mark.parametrize("name", ["a.txt", "a.non", "a.xml", "a.PNG"])
@pytest.mark.parametrize("rows", [BOAT, ["#"], ["....", ".##.", ".##.", "...."], ["##", "##"]])
def test_the_grid_reads_back_the_same(convert, name, rows):
    write("in.txt", rows)
    assert convert(f"in.txt {name}")[0] == 0
    assert drawn(read(name).picture) == rows


def test_the_title_is_kept_by_all_but_txt(convert):
    Path("a.non").write_bytes(write_non(puzzle_of(*BOAT, title="Лодка")))
    for line in ("a.non b.png", "b.png c.xml --width 7", "c.xml d.txt"):
        convert(line)
    assert read("c.xml").title == "Лодка"
    assert Path("d.txt").read_text().split() == BOAT


def test_the_width_scales_and_never_crops(convert):
    write("frame.txt", ["#" * 12] * 2 + ["##" + "." * 8 + "##"] * 4 + ["#" * 12] * 2)
    assert convert("frame.txt a.txt --width 6") == (
        0,
        "Saved a.txt: 6×4.\nIt is solvable line by line.\n",
    )
    assert drawn(read("a.txt").picture) == ["######", "#....#", "#....#", "######"]


def test_a_drawing_in_a_png_becomes_a_fair_puzzle(convert):
    Path("ring.png").write_bytes(saved(ring()))
    assert "--repair would mend that" in convert("ring.png a.txt --width 21")[1]
    status, printed = convert("ring.png b.txt --width 21 --repair")
    changed = sum(map(str.__ne__, Path("a.txt").read_text(), Path("b.txt").read_text()))
    assert (status, f"Repair changed {changed} " in printed) == (0, True)
    assert run_line_logic(read("b.txt")).unsettled == []


def test_repair_shows_its_progress_in_a_terminal(convert, monkeypatch):
    write("a.txt", DIAGONAL)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rRepairing:  50%" in convert("a.txt b.txt --repair")[1]


def test_a_cancelled_repair_writes_nothing(convert, monkeypatch):
    def interrupted(*_):
        yield 0.1
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "propose_repair", interrupted)
    assert convert("boat.txt a.txt --repair") == (130, "\nCancelled. Nothing was written.\n")
    assert not Path("a.txt").exists()


def test_bare_clues_are_solved_only_where_a_picture_is_needed(convert):
    write_clues("boat.non", BOAT)
    assert convert("boat.non a.xml") == (0, "Saved a.xml: 7×5.\n")
    assert read("a.xml") == read("boat.non")
    assert "only clues" not in convert("boat.non a.txt")[1]
    assert drawn(read("a.txt").picture) == BOAT


def test_clues_with_several_pictures_get_a_warning(convert):
    write_clues("a.non", DIAGONAL)
    assert "may not be the only one" in convert("a.non b.png")[1]
    assert read("b.png").rows == ((1,), (1,))


def test_an_existing_file_is_replaced_only_with_force(convert):
    write("a.txt", DIAGONAL)
    assert convert("boat.txt a.txt") == (1, "a.txt: The file exists. Add --force to replace it.\n")
    assert drawn(read("a.txt").picture) == DIAGONAL
    assert convert("boat.txt a.txt --force")[0] == 0
    assert drawn(read("a.txt").picture) == BOAT


def test_a_failed_write_leaves_the_old_file(convert, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write("a.txt", DIAGONAL)
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in convert("boat.txt a.txt --force")[1]
    assert drawn(read("a.txt").picture) == DIAGONAL
    assert sorted(path.name for path in Path().iterdir()) == ["a.txt", "boat.txt"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("boat.txt a.jpg", "a.jpg: The name must end in one of .txt, .non, .xml, .png."),
        ("boat.txt no/a.txt", "There is no such folder."),
        ("boat.txt folder.txt --force", "folder.txt: This is a folder"),
        ("gone.txt a.txt", "gone.txt: There is no such file."),
        ("cut.png a.txt", "cut.png: The PNG image is cut short or damaged."),
        ("huge.png a.txt", "huge.png: The image is over the limit of 100 megapixels."),
        ("none.non a.txt", "no picture meets them"),
        (
            "tall.txt a.txt --width 67",
            "201 cells tall, and the limit is 200. The greatest --width for it is 66.",
        ),
        ("speck.txt a.txt --width 1", "speck.txt: The picture has no filled cell"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(convert, line, cause):
    Path("folder.txt").mkdir()
    Path("cut.png").write_bytes(saved(ring())[:500])
    Path("huge.png").write_bytes(png_claiming(12_000, 9_000))
    Path("none.non").write_bytes(write_non(Puzzle(((2,),), ((1,), ()))))
    write("tall.txt", "###")
    write("speck.txt", ["#..", "...", "..."])
    before = set(Path().iterdir())
    status, printed = convert(line)
    assert (status, printed.count("\n")) == (1, 1)
    assert cause in printed
    assert convert(line, Language.RU)[1] != printed
    assert set(Path().iterdir()) == before


@pytest.mark.parametrize("width", ["0", "201", "-3", "wide"])
def test_a_bad_width_is_a_usage_error(convert, capsys, width):
    with pytest.raises(SystemExit) as caught:
        convert(f"boat.txt a.txt --width {width}")
    assert caught.value.code == 2
    assert "--width" in capsys.readouterr().err.splitlines()[-1]


def test_of_several_pictures_the_first_or_the_chosen_one_is_converted(convert):
    write("two.txt", [*BOAT, "", *DIAGONAL])
    assert "holds 2 puzzles, and the first is taken" in convert("two.txt a.txt")[1]
    assert "the first is taken" not in convert("two.txt b.txt --index 2")[1]
    assert [drawn(read(name).picture) for name in ("a.txt", "b.txt")] == [BOAT, DIAGONAL]
    for index in (0, 3):
        status, printed = convert(f"two.txt c.txt --index {index}")
        assert (status, f"no puzzle {index}" in printed) == (1, True)


@pytest.mark.parametrize(
    ("options", "filled"),
    [("", 28), ("--threshold 100", 8), ("--threshold 200", 28), ("--threshold 100 --invert", 48)],
)
def test_light_colours_are_kept_unless_a_threshold_drops_them(convert, options, filled):
    flower = Path(__file__).parents[3] / "samples" / "three-colour-flower.png"
    Path("flower.png").write_bytes(flower.read_bytes())  # 8 black pixels, 20 yellow and 28 white.
    assert convert(f"flower.png a.txt {options}")[0] == 0
    assert Path("a.txt").read_text().count("#") == filled


def test_bare_clues_are_solved_to_be_inverted(convert):
    write_clues("clues.non", ["##", "#."])
    assert convert("clues.non a.non --invert")[0] == 0
    assert drawn(read("a.non").picture) == ["..", ".#"]


@pytest.mark.parametrize("threshold", [0, 256])
def test_a_threshold_out_of_range_is_a_bad_argument(convert, threshold):
    with pytest.raises(SystemExit, match="2"):
        convert(f"boat.txt a.txt --threshold {threshold}")


def test_an_output_that_cannot_be_written_is_reported_before_the_input_is_read(convert):
    status, printed = convert(f"missing.txt {'x' * 300}.txt")
    assert (status, "cannot be written" in printed, "missing" in printed) == (1, True, False)
