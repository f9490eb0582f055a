"""Copies are found however they are disguised, and labs that were written apart are not."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest

from course.check.contracts import CONTRACTS
from course.grading.controller.labs.finding import OUR_LABS, _free_to_use, our_labs
from course.grading.model.labs.fingerprint import fingerprint
from course.grading.model.labs.lab import Code
from course.grading.model.labs.likeness import LEAST_SHARE, side_by_side, similar_labs
from tests import guides
from tests.course.grading.made_up_class import write
from tests.course.grading.made_up_course import disguised, inside, lab_files
from tests.course.grading.our_labs import fingerprints

FUNCTION = """
def hit(self, point: Vector, *, power: int = 1) -> bool:
    "Hit the topmost one."
    import math
    for duck in reversed(self.ducks):
        if math.dist(duck.place, point) < 20 and duck.left > 0:
            duck.left -= power
            print(f"{duck.left} left")
            return max(duck.left, 0) == 0
"""
REWRITTEN = """
def удар(я, где, *, сила=3):  # Моё!
    for утка in reversed(я.утки):

        if m.dist(утка.место, где) < 33 and утка.осталось > 0:
            утка.осталось -= сила
            print('Ай')
            return max(
                утка.осталось,
                0,
            ) == 0
"""


def test_the_shipped_fingerprints_are_current():
    """If not, run `python -m tests.course.grading.our_labs`."""
    assert json.loads(OUR_LABS.read_bytes()) == fingerprints()


def test_names_numbers_comments_and_layout_count_for_nothing():
    assert fingerprint(FUNCTION) == fingerprint(REWRITTEN) != frozenset()
    assert fingerprint(FUNCTION) != fingerprint(FUNCTION.replace("-=", "+="))


@pytest.mark.parametrize("ending", ["\nif (", "\n  '''", "\n\t x\n  y"])
def test_a_broken_file_counts_as_far_as_it_reads(ending):
    assert fingerprint(REWRITTEN) <= fingerprint(REWRITTEN + ending)


def test_no_two_labs_that_were_written_apart_come_near_the_limit():
    free = _free_to_use([])
    runs = {name: code.runs - free for name, code in our_labs().items()}
    for one, other in combinations(runs, 2):
        if not {one, other} <= CONTRACTS.keys():  # Those five are ours, and share files.
            common = len(runs[one] & runs[other])
            assert common / min(len(runs[one]), len(runs[other])) < LEAST_SHARE / 2, (one, other)


def test_a_disguised_and_padded_copy_is_like_its_original(unconfined, grade, tmp_path):
    padding = {"extra.py": Path(json.decoder.__file__).read_bytes()}
    examples = re.findall(r"```python\n(.*?)```", guides.read_page("dragon"), re.DOTALL)
    by_the_guide = {f"part{n}.py": code for n, code in enumerate(examples)}
    work = inside("Ann", lab_files("dragon")) | inside(
        "Bob", disguised(lab_files("dragon")) | padding
    )
    work |= inside("Cy", disguised(lab_files("cannon", "ours")))
    work |= inside("Dee", lab_files("dragon", "nobody's") | by_the_guide)
    work |= inside("Eve", lab_files("dragon", "nobody's") | by_the_guide | padding)
    write(tmp_path / "class", work)

    def likenesses(*flags):
        students = grade(tmp_path / "class", *flags)[1]
        assert all(each["result"] is None for each in students.values())
        return {
            name: {each["to"] for each in student["similar"] if each["share"] > 0.6}
            for name, student in students.items()
        }

    found = {"Ann": {"Bob", None}, "Bob": {"Ann", None}, "Cy": {None}, "Dee": set(), "Eve": set()}
    assert likenesses() == found | {"Bob": {"Ann", "Eve", None}, "Eve": {"Bob"}}
    assert likenesses("--given", write(tmp_path / "given", padding)) == found


def test_a_few_common_lines_are_no_likeness():
    code = Code({"a.py": FUNCTION}, fingerprint(FUNCTION))
    codes = {Path("Ann"): code, Path("Bob"): code}
    assert similar_labs(codes, {who: who.name for who in codes}, {}) == {who: [] for who in codes}


def test_a_pair_shows_the_nearest_files_with_their_common_lines():
    own = "".join(f"x{n} = [{n}, {{{n}}}]\n" for n in range(5))
    one, other = {"own.py": own, "a.py": FUNCTION}, {"z.py": "pass", "б.py": "pass\n" + REWRITTEN}
    [(left, right)] = side_by_side(
        *(Code(each, fingerprint(*each.values())) for each in (one, other))
    )
    assert (left.path, left.common_lines) == ("a.py", set(range(2, 10)))
    assert (right.path, right.common_lines) == ("б.py", set(range(3, 13)))
