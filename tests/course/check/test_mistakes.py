"""A wrong lab fails, and the message names the rule that it breaks. A right variation passes."""

import re
from pathlib import Path

import pytest

from course.check.checking import Progress
from course.check.contracts import CONTRACTS
from course.check.models import pictures
from tests import guides
from tests.course.check.folders import LABS, add_to, put_our_lab, run_check

# A heading is the lab, the rule, and the guide's sentence. The diff applies to our lab.
TYPICAL = guides.diffs_in(Path(__file__).parent / "typical_mistakes.diff")
VARIATIONS = guides.diffs_in(Path(__file__).parent / "variations.diff")


@pytest.mark.parametrize("lab", CONTRACTS)
def test_every_mistake_that_a_guide_lists_is_tried(lab):
    listed = [f"{lab} {rule} {words}" for rule, words in guides.mistakes_of(guides.read_page(lab))]
    assert listed == [heading for heading in TYPICAL if heading.startswith(f"{lab} ")]


@pytest.mark.parametrize("heading", TYPICAL)
def test_a_typical_mistake_fails_by_its_rule(display, folder, heading):
    lab, rule, _ = heading.split(" ", 2)
    put_our_lab(lab, folder)
    guides.apply_solution(folder, TYPICAL[heading])
    status, output = run_check(lab, folder)
    assert status == 1
    assert re.findall(r"^Rule (\w+)\. ", output, re.MULTILINE)[:1] == [rule], output


@pytest.mark.parametrize("heading", [each for each in VARIATIONS if " RIGHT " not in each])
def test_a_mistake_fails_the_stage_that_teaches_its_rule(display, folder, heading):
    lab, whose, rule, stage, _ = heading.split(" ", 4)
    LABS[whose](lab, folder)
    guides.apply_solution(folder, VARIATIONS[heading])
    status, output = run_check(lab, folder, "--stage", stage)
    assert status == 1
    named = "earlier game" if rule == "contract" else rf"Rule {rule}\. |same reason: .*\b{rule}\b"
    assert re.search(named, output), output
    assert output.count("The check did:") == 1, output


@pytest.mark.parametrize(
    ("code", "heading"),
    [
        ("Game.__init__ = lambda game, random: 1 / 0", "The contract."),
        ("Game._advance = lambda game: 1 / 0", "The contract."),
        ("Game._advance = lambda game: None", "Rule R1."),
    ],
)
def test_a_game_that_does_not_run_yet_is_not_blamed_on_a_later_rule(folder, code, heading):
    put_our_lab("dragon", folder)
    add_to(folder / "cannon/model/dragon/game.py", code)
    _, output = run_check("dragon", folder, "--stage", 1)
    assert f"NOT DONE\n\n{heading}" in output
    assert not re.search("R[56]", output), output


@pytest.mark.parametrize("heading", [each for each in VARIATIONS if " RIGHT " in each])
def test_a_right_variation_passes(display, folder, heading):
    lab, whose, _ = heading.split(" ", 2)
    LABS[whose](lab, folder)
    guides.apply_solution(folder, VARIATIONS[heading])
    for stage in range(1, len(CONTRACTS[lab].stages) + 1):
        if lab == "nonogram" or not CONTRACTS[lab].has_windows(stage):
            status, output = run_check(lab, folder, "--stage", stage)
            assert status == 0, output


def test_no_picture_of_the_check_is_square_or_reads_the_same_backwards():
    ours = [each for each in vars(pictures).values() if isinstance(each, pictures.Picture)]
    assert len(ours) == 5
    for picture in ours:
        assert len(picture.rows) != len(picture.columns)
        for clues in map(pictures.clues_of, (picture.rows, picture.columns)):
            assert clues != clues[::-1], str(picture)
            assert clues != [clue[::-1] for clue in clues], str(picture)


def test_the_benchmarks_mistakes_still_apply(folder):
    """`python -m tests.benchmarks.stages` runs them, which takes too long for every test run."""
    mistakes = guides.diffs_in(Path(__file__).parent / "unlisted_mistakes.diff")
    for lab, whose in {tuple(heading.split()[:2]) for heading in mistakes}:
        LABS[whose](lab, folder / lab / whose)
    for heading, diff in mistakes.items():
        lab = folder.joinpath(*heading.split()[:2])
        files = {lab / name for name in re.findall(r"^--- (.*)", diff, re.MULTILINE)}
        before = {file: file.read_bytes() for file in files}
        guides.apply_solution(lab, diff)
        for file, data in before.items():
            assert file.read_bytes() != data
            file.write_bytes(data)


@pytest.mark.parametrize(
    ("data", "is_own"),
    [
        (b"# #\n ##\n", False),
        (b"#.# \r\n.##\r\n\x1a", False),
        ("█ █\n ██".encode("utf-16"), False),
        ("? ?\n ??".encode("utf-8-sig"), False),
        (b"# . #\n. # #\n", True),
        (b"X.X\n.XX\n", True),
        (b"3 2\n# #\n ##\n", True),
        (b"\x03\x02\xac", True),
    ],
)
def test_a_format_of_ones_own_is_told_by_the_files(tmp_path, monkeypatch, data, is_own):
    monkeypatch.setattr(Progress, "folder", tmp_path)
    (tmp_path / "puzzles").mkdir()
    (tmp_path / "puzzles/README.txt").write_text("My pictures.")
    assert not pictures.has_own_format()
    (tmp_path / "puzzles/first.txt").write_bytes(data)
    assert pictures.has_own_format() == is_own
    (tmp_path / "puzzles/second.txt").write_bytes(b"## #")
    assert not pictures.has_own_format()
