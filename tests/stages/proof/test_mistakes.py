"""A wrong lab fails, and the message names the rule that it breaks."""

import re
from pathlib import Path

import pytest

from tests import guides
from tests.stages.contracts import CONTRACTS
from tests.stages.proof.folders import put_our_lab, run_check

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
