import pytest
from hypothesis import given

from course.grading.model.sharing import Likeness, others_in, shared_pictures
from tests.course.grading.model.entries import solved
from tests.nonogram.pictures import BOAT, pictures

HOOK = ["###", "#.."]


def likenesses(*drawings):
    entries = [solved(rows, student=f"s{number}") for number, rows in enumerate(drawings)]
    return [[copy.likeness for copy in group] for group in shared_pictures(entries)]


@pytest.mark.parametrize(
    ("copy", "likeness"),
    [
        (["###", "#.."], Likeness.SAME),
        (["......", "..###.", "..#...", "......"], Likeness.SAME),
        (["###", "..#"], Likeness.MIRRORED),
        (["#..", "###"], Likeness.MIRRORED),
        (["##", ".#", ".#"], Likeness.ROTATED),
        (["..#", "###"], Likeness.ROTATED),
        (["#.", "#.", "##"], Likeness.ROTATED),
        (["##", "#.", "#."], Likeness.MIRRORED_AND_ROTATED),
        ([".#", ".#", "##"], Likeness.MIRRORED_AND_ROTATED),
    ],
)
def test_a_copy_is_found_however_it_is_turned_or_framed(copy, likeness):
    assert likenesses(HOOK, copy) == [[Likeness.SAME, likeness]]


def test_a_symmetrical_picture_gets_the_simplest_description():
    assert likenesses(["###", ".#."], ["###", ".#."]) == [[Likeness.SAME] * 2]


@pytest.mark.parametrize("other", [["###", ".#."], ["###", "...", "#.."], ["##", "#."], ["###"]])
def test_different_pictures_are_not_shared(other):
    assert likenesses(HOOK, other) == []


def test_sharing_takes_two_students():
    assert shared_pictures([solved(BOAT), solved(BOAT, "b"), solved(BOAT, student=None)]) == []


def test_a_file_of_clues_is_compared_by_its_solution():
    assert shared_pictures([solved(BOAT), solved(BOAT, student="s2", picture=False)])


def test_partners_are_counted_once_and_only_the_first_are_named():
    others = others_in([list("abcdefg"), list("hab"), list("ii")])
    assert others["a"] == (tuple("bcde"), 7)
    assert (others["g"], others["h"], others["i"]) == ((tuple("abcd"), 6), (("a", "b"), 2), ((), 0))


@given(pictures(largest=5))
def test_any_picture_is_matched_with_its_transposition(rows):
    assert len(likenesses(rows, ["".join(column) for column in zip(*rows, strict=True)])) == 1
