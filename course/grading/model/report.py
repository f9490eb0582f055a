"""All that one check found, gathered for the views."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from course.grading.model.checklist import is_about_a_zip
from course.grading.model.entries import Entry, Refused, Skip, Solved
from course.grading.model.given import NOTHING_GIVEN, Given
from course.grading.model.labs.lab import Lab
from course.grading.model.layout import several_people
from course.grading.model.roster import namesakes, path_within, student_at, student_names
from course.grading.model.sharing import (
    Copy,
    Others,
    Partners,
    identical_files,
    others_in,
    shared_pictures,
)
from course.grading.model.student import NO_MARK, Mark, Student
from course.grading.model.work import is_clutter
from nonogram.model.formats.skipping import Reason
from nonogram.model.solver.steps import Verdict


class OutputProblem(Enum):
    """Why a report may not replace a file."""

    ZIP = auto()
    OTHER_FILE = auto()
    WOULD_LOSE = auto()


@dataclass(frozen=True)
class Inputs:
    """What is to be checked."""

    paths: Sequence[Path]
    folders: Sequence[Path]  # The students'. None, unless the check is by student.
    given: Given = NOTHING_GIVEN
    runs_labs: bool = False
    lab: str = ""  # Which one it is, where the files don't say.
    is_trusted: bool = False  # Then code that cannot be confined is run all the same.

    def shown(self, path: Path) -> Path:
        """From the class's own name down: a report is passed on, and the way there is private."""
        top = next((each for each in (path, *path.parents) if each in self._names), None)
        return self._names[top] / path.relative_to(top) if top else path

    @cached_property
    def student_names(self) -> dict[Path, str]:
        names = student_names([self.shown(folder) for folder in self.folders])
        return dict(zip(self.folders, names, strict=True))

    @cached_property
    def _names(self) -> dict[Path, Path]:
        """The shortest end of each path that tells it from the others."""
        tops = {*self.paths, *map(student_at, self.paths)}
        ends = {top: [top.parts[-n:] for n in range(1, len(top.parts) + 1)] for top in tops}
        taken = Counter(end for top in tops for end in ends[top])
        return {
            top: Path(*next((end for end in ends[top] if taken[end] == 1), top.parts))
            for top in tops
            if top.is_absolute() or ".." in top.parts
        }


@dataclass(frozen=True)
class Report:
    inputs: Inputs
    entries: list[Entry]
    skips: list[Skip]
    students: dict[Path, Student]  # By folder.
    shared: list[list[Copy]]
    identical: list[list[Refused | Skip]]

    @property
    def verdicts(self) -> Counter[Verdict | None]:
        return Counter(map(verdict_of, self.entries))

    @property
    def all_unique(self) -> bool:
        return self.verdicts[Verdict.UNIQUE] == len(self.entries)

    @property
    def skipped_files(self) -> int:
        return sum(skip.files for skip in self.skips)

    @property
    def nobodys_files(self) -> list[Path]:
        files: list[Entry | Skip] = [*self.entries, *self.skips]
        return list({file.path: None for file in files if not file.student and _is_work(file)})

    @property
    def lacked_sat(self) -> bool:
        return any(isinstance(each, Solved) and each.conclusion.lacked_sat for each in self.entries)


def verdict_of(entry: Entry) -> Verdict | None:
    """None for a refused file."""
    return entry.conclusion.verdict if isinstance(entry, Solved) else None


def make_report(
    inputs: Inputs,
    results: Sequence[Entry | Skip],
    marks: Mapping[Path, Mark],
    labs: Mapping[Path, Lab] = {},
) -> Report:
    """A student who handed in nothing is listed too."""
    owned: dict[Path | None, list[Entry | Skip]] = defaultdict(list)
    for result in results:
        owned[result.student].append(result)
    folders, given = inputs.folders, inputs.given
    names = inputs.student_names
    students = []
    for folder in folders:
        lab = labs.get(folder, Lab()) if inputs.runs_labs else None
        student = Student(names[folder], folder, [], [], [], lab=lab)
        students.append(with_files(student, owned[folder], inputs))

    pictureless = {student.folder for student in students if not student.needs_pictures}
    entries = [r for r in results if not isinstance(r, Skip)]
    entries = [each for each in entries if each.student not in pictureless or is_about_a_zip(each)]
    icons = {entry.path for student in students for entry in student.checklist.icons}
    drawn = (entry for entry in entries if isinstance(entry, Solved) and entry.path not in icons)
    shared = [
        group
        for group in shared_pictures(drawn)
        if (picture := group[0].entry.picture) and given.may_be_copied(picture)
    ]
    # Only those that may be puzzles. Everybody's tools write the same settings and icons.
    unread: list[Refused | Skip] = []
    for student in (each for each in students if each.needs_pictures):
        unread += [*student.checklist.refused, *student.checklist.suspects]
    identical = identical_files(f for f in unread if f.details.digest not in given.digests)

    def others(groups: Iterable[Iterable[Path | None]]) -> dict[str, Others]:
        return others_in([names[folder] for folder in group if folder] for group in groups)

    in_common = (
        others(namesakes(folders)),
        others([copy.entry.student for copy in group] for group in shared),
        others([file.student for file in group] for group in identical),
    )
    by_folder = {}
    for each in students:
        partners = Partners(*(kind.get(each.name, Others()) for kind in in_common))
        mark = marks.get(each.folder, NO_MARK)
        by_folder[each.folder] = replace(each, mark=mark, partners=partners)
    skips = [result for result in results if isinstance(result, Skip)]
    return Report(inputs, entries, skips, by_folder, shared, identical)


def with_files(student: Student, files: Sequence[Entry | Skip], inputs: Inputs) -> Student:
    entries = [file for file in files if not isinstance(file, Skip)]
    entries = [each for each in entries if student.needs_pictures or is_about_a_zip(each)]
    skips = [file for file in files if isinstance(file, Skip)]
    paths = [path_within(file.path, student.folder).parts for file in files if _is_work(file)]
    folders = several_people(student.folder, paths, is_alone=len(inputs.folders) == 1)
    people = [folder.name for folder in folders]
    if student.lab and student.lab.folder and not student.lab.others:  # One lab is one student's.
        people = []
    return replace(student, entries=entries, skips=skips, several_people=people)


def _is_work(file: Entry | Skip) -> bool:
    is_ours = isinstance(file, Skip) and file.reason in (Reason.TOOLS, Reason.REPORT)
    return not is_ours and not is_clutter(file.path.name)
