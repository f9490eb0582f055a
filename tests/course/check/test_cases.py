"""Labs that an earlier check got wrong: each gets its verdict, and a failure names its cause."""

import re
from pathlib import Path

import pytest
from PIL import Image

from course.folder.starter import start_folder
from tests import guides
from tests.course.check.folders import LABS, run_check

DIFFS = guides.diffs_in(Path(__file__).parent / "cases.diff")
HEADINGS = {heading.split()[0]: heading for heading in DIFFS}

# The stage that matters, or None for the whole lab.
RIGHT = {
    "beginner": None,
    "own-format": None,
    "rules-first": 4,
    "are-you-sure": 3,
    "enter-and-exit": 4,
    "image-in-docs": 3,
    "progress-bars": 3,
}
# The stage that must fail, and the gist of what it says.
WRONG = {
    "shadowed-random": (4, r"random\.py"),
    "bad-filetypes": (3, "bad file type"),
    "cancel-crashes": (3, r"(?s)Cancel.*lab\.py, line"),
    "images-dropped": (3, "image"),
    "no-victory": (4, "a message of victory"),
    "crashes-in-play": (2, r"(?s)ValueError.*self\.shells\.remove"),
    "dialog-storm": (4, "once"),
    "more-than-ten": (5, "Rule C8"),
    "stale-number": (3, "Rule D2"),
    "f2-speeds-up": (4, "steps a second"),
    "ends-too-soon": (2, r"(?s)game is over.*Paratrooper at \([45]\d\d, 1?\d\d\)"),
    "no-super": (1, r"super\(\)\.__init__"),
    "shared-list": (3, r"(?s)Game\.landed.*earlier game"),
    "not-utf-8": (2, r"(?s)board\.py.*UTF-8|UTF-8.*board\.py"),
}


def put_case(name, folder):
    """Returns the name of its lab."""
    _, lab, over = HEADINGS[name].split()
    if over in HEADINGS:
        put_case(over, folder)
    else:
        LABS.get(over, start_folder)(lab, folder)
    guides.apply_solution(folder, DIFFS[HEADINGS[name]])
    if name == "image-in-docs":
        (folder / "docs").mkdir(exist_ok=True)
        Image.new("RGB", (68, 44), "gold").save(folder / "docs/duck.png")
    if name == "not-utf-8":
        source = folder / "nonogram/model/board.py"
        source.write_bytes(source.read_text(encoding="utf-8").encode("cp1251"))
    return lab


def test_every_case_has_a_verdict():
    assert sorted([*RIGHT, *WRONG]) == sorted(HEADINGS)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_case_passes(display, folder, name):
    stage = ["--stage", RIGHT[name]] if RIGHT[name] else []
    status, output = run_check(put_case(name, folder), folder, *stage)
    assert status == 0, output


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_case_fails_and_its_cause_is_told_once(display, folder, name):
    stage, gist = WRONG[name]
    status, output = run_check(put_case(name, folder), folder, "--stage", stage)
    assert status == 1, output
    assert re.search(gist, output), output
    assert output.count("The check did:") == 1, output
