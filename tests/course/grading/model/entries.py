"""Entries made in memory, as the check would make them from files."""

from pathlib import Path

from common.decoding import BadFileError
from course.grading.model.entries import Refused, Skip, Solved
from course.grading.model.report import Inputs, make_report
from nonogram.controller.background.solving import solve_within
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.reading import Reading
from tests.nonogram.pictures import puzzle_of

CLASS = Path("class")
DIAGONAL = ["#.", ".#"]  # It has two solutions.


def solved(rows, name="a.txt", student="s1", *, clues=False, picture=True, title=""):
    puzzle = puzzle_of(*rows, title=title)
    puzzle = puzzle if picture else puzzle._replace(picture=None)
    conclusion = solve_within(puzzle)._replace(seconds=0.25)
    return Solved(*_place(name, student), Reading(puzzle), clues or not picture, conclusion)


def refused(name="own.pic", student="s1", cause="not read", excerpt=""):
    return Refused(*_place(name, student), BadFileError(TaskProblem.CRASHED, cause=cause), excerpt)


def skipped(reason, name="file", student="s1", **folder):
    return Skip(*_place(name, student), reason, **folder)


def report_of(*results, students=()):
    folders = {result.student for result in results} | {CLASS / name for name in students}
    return make_report(Inputs([CLASS], sorted(folders - {None})), results, {})


def _place(name, student):
    return (CLASS / student / name, CLASS / student) if student else (Path(name), None)
