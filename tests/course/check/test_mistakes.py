"""A wrong lab fails, and the message names the rule that it breaks."""

import re
from pathlib import Path

import pytest

from course.check.contracts import CONTRACTS
from tests import guides
from tests.course.check.folders import LABS, put_our_lab, run_check

# A heading is the lab, the rule, and the guide's sentence. The diff applies to our lab.
TYPICAL = guides.diffs_in(Path(__file__).parent / "typical_mistakes.diff")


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
