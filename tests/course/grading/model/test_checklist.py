from dataclasses import replace
from pathlib import Path

import pytest

from course.grading.model.checklist import Status
from course.grading.model.entries import Details
from course.grading.model.report import Inputs, make_report
from nonogram.model.formats.skipping import Reason
from nonogram.model.solver.steps import Conclusion, Technique, Verdict
from tests.course.grading.made_up_class import FLAG
from tests.course.grading.model.entries import (
    CLASS,
    DIAGONAL,
    refused,
    report_of,
    skipped,
    solved,
)
from tests.nonogram.pictures import BOAT

HIDING = {Reason.UNKNOWN_BINARY, Reason.IMAGE, Reason.ARCHIVE, Reason.LINK, Reason.BUILT_PICTURE}
TWO_SIZES = [solved(BOAT), solved(FLAG, "b.txt")]


def parts(*pictures, title=""):
    """The puzzles of one file."""
    numbered = enumerate(pictures, start=1)
    return [replace(solved(rows, title=title), details=Details(number=n)) for n, rows in numbered]


def student_with(*results):
    return report_of(*results, students=["s1"]).students[CLASS / "s1"]


@pytest.mark.parametrize(
    ("results", "status"),
    [
        (TWO_SIZES, Status.IN_ORDER),
        ([solved(BOAT), solved(DIAGONAL)], Status.IN_ORDER),
        ([solved(["##", "#.", "#."]), solved(["###", "..#"])], Status.IN_ORDER),
        ([*TWO_SIZES, solved(DIAGONAL, "c.txt", clues=True)], Status.IN_ORDER),
        ([*TWO_SIZES, solved(["#.."])], Status.IN_ORDER),
        ([], Status.NOT_IN_ORDER),
        ([solved(BOAT)], Status.NOT_IN_ORDER),
        ([solved(BOAT), solved(BOAT[::-1])], Status.NOT_IN_ORDER),
        ([solved(BOAT), solved(FLAG, clues=True)], Status.NOT_IN_ORDER),
        ([solved(BOAT), solved(["#.."], clues=True)], Status.NOT_IN_ORDER),
        ([refused()], Status.LOOK),
        ([solved(BOAT), refused()], Status.LOOK),
        ([*TWO_SIZES, refused()], Status.IN_ORDER),
        ([solved(BOAT), solved(["#.."], "best-score.txt")], Status.LOOK),
        ([solved(["#.."], "best-score.txt")], Status.NOT_IN_ORDER),
        ([solved(["#.#.#.#.#"], "flat.txt")], Status.LOOK),
        ([*TWO_SIZES, solved(BOAT, "boat.non", picture=False)], Status.IN_ORDER),
        ([*TWO_SIZES, *(solved(rows, picture=False) for rows in (BOAT, FLAG))], Status.LOOK),
        ([solved(BOAT), solved(FLAG, "output/b.txt")], Status.IN_ORDER),
        (
            [solved(BOAT), solved(FLAG, "output/b"), solved(DIAGONAL, "c", clues=True)],
            Status.LOOK,
        ),
        ([solved(BOAT), solved(FLAG, "src/test/b.txt")], Status.LOOK),
        (parts(BOAT, FLAG), Status.IN_ORDER),
        (parts(BOAT, BOAT[:3]), Status.LOOK),
        (parts(BOAT, BOAT[:3], title="Sail"), Status.IN_ORDER),
        (parts(BOAT, BOAT[::-1]), Status.NOT_IN_ORDER),
        ([*parts(BOAT, BOAT[::-1]), solved(BOAT, "b.txt")], Status.LOOK),
        ([*parts(BOAT, BOAT[:3]), solved(FLAG, "b.txt")], Status.IN_ORDER),
        ([replace(refused(), details=Details(stores_clues=True))], Status.NOT_IN_ORDER),
    ],
)
def test_the_checklist_wants_two_sizes_and_no_clues_and_never_fails_a_doubt(results, status):
    assert student_with(*results).checklist.status is status


@pytest.mark.parametrize("reason", Reason)
def test_a_skipped_file_matters_only_if_pictures_are_missing_and_could_be_in_it(reason):
    skip = skipped(reason)
    assert student_with(*TWO_SIZES, skip).checklist.status is Status.IN_ORDER
    assert student_with(solved(BOAT), skip).checklist.doubts == ([skip] if reason in HIDING else [])


def test_the_same_picture_counts_once_in_whatever_form():
    entries = [solved(BOAT), solved(BOAT, title="Boat"), solved(BOAT, picture=False), solved(FLAG)]
    student = student_with(*entries)
    assert student.checklist.pictures == [entries[0], entries[3]]
    assert student.checklist.sizes == [(6, 7), (7, 5)]
    assert student.checklist.clue_files == [entries[2]]


def test_unsolved_puzzles_are_told_apart_by_their_clues():
    unknown = Conclusion(Verdict.UNKNOWN, Technique.SEARCH)
    entries = [
        replace(solved(rows, picture=False, title=title), conclusion=unknown)
        for rows, title in [(BOAT, "one"), (BOAT, "two"), (FLAG, "one")]
    ]
    assert student_with(*entries).checklist.pictures == [entries[0], entries[2]]


def test_ambiguous_cells_are_where_the_second_solution_differs():
    assert solved(["#...", ".#.."]).ambiguous_cells == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert solved(BOAT).ambiguous_cells == []


def test_a_report_counts_verdicts_and_skipped_files():
    skips = [skipped(Reason.TOOLS, files=7), skipped(Reason.SOURCE, student=None)]
    report = report_of(*TWO_SIZES, solved(DIAGONAL), refused(student=None), *skips)
    assert report.verdicts == {Verdict.UNIQUE: 2, Verdict.MULTIPLE: 1, None: 1}
    assert report.skipped_files == 8
    assert not report.all_unique
    assert report_of(*TWO_SIZES, *skips).all_unique


def test_a_report_knows_whether_the_extra_was_missed():
    assert not report_of(solved(BOAT), refused()).lacked_sat
    unknown = Conclusion(Verdict.UNKNOWN, Technique.SEARCH, lacked_sat=True)
    assert report_of(replace(solved(BOAT), conclusion=unknown), refused()).lacked_sat


def test_students_of_several_classes_are_named_by_their_whole_path():
    def names(*folders):
        report = make_report(Inputs([], list(map(Path, folders))), [], {})
        return [each.name for each in report.students.values()]

    assert names("a/s1", "a/s2") == ["s1", "s2"]
    assert names("a/s1", "b/s1") == [str(Path("a/s1")), str(Path("b/s1"))]
