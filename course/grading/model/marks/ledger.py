"""A mark belongs to one class, one student and one piece of work."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from course.grading.model.marks import earlier
from course.grading.model.marks.digests import digest_of
from course.grading.model.marks.records import (
    BECAME,
    DIFFERENT,
    GRADEBOOK,
    MOVED,
    OTHER_CLASS,
    SAME,
    Record,
    latest_records,
    mark_from,
)
from course.grading.model.roster import are_numbered_apart
from course.grading.model.student import NO_MARK, Mark

_NO_PROOF = {digest_of([]), *earlier.BLIND}


class Owner(NamedTuple):
    place: str
    assignment: str
    student: str


class Work(NamedTuple):
    digest: str
    earlier_digests: set[str]  # Those stored by earlier releases that it matches.


class Ledger:
    """The marks of the students under review, among the records of every class."""

    def __init__(self, owners: Mapping[Path, Owner]) -> None:
        self.owners = owners
        self.works: Mapping[Path, Work] = {}  # Until they are known, nobody has a mark.
        self.unsaved: list[Record] = []  # Whoever stores these empties the list.
        self._places = {owner.place: owner.assignment for owner in owners.values()}
        self.take_stored([])

    def take_stored(self, stored: list[Record]) -> None:
        """All that is on disk now, which another window may have added to."""
        self._records = records = latest_records(stored, self.unsaved)
        self._by_student: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            self._by_student[record.student].append(record)
        self._numbers = {record.place: record.assignment for record in records if record.assignment}
        self._numbers |= {place: number for place, number in self._places.items() if number}
        answers = (record for record in records if record.field == OTHER_CLASS)
        self._answers = {frozenset([each.place, each.work]): each.value for each in answers}
        self._classes = {place: self._class_of(place) for place in self._places}

    def earlier_digests(self, folder: Path) -> set[str]:
        """Those that may be of this student's work."""
        digests = (record.work for record in self._by_student[self.owners[folder].student])
        return {each for each in digests if each.startswith((earlier.FIRST, earlier.SECOND))}

    def take_works(
        self, works: Mapping[Path, Work], students_at: Callable[[str], Collection[str]]
    ) -> None:
        """A class has moved here if it has left its place, and most of its marked work is here."""
        self.works = works
        for (place, other), found in self._found_here().items():
            marked = {
                r.student for r in self._records if r.place == other and r.student and r.value
            }
            has_moved = 2 * found > len(marked) and marked.isdisjoint(students_at(other))
            if has_moved and (place, other) in self._found_here():  # Another may have come first.
                self.say_of_class(place, other, MOVED)
        self._adopt_earlier_marks()

    def questions(self) -> dict[str, str]:
        """For each of our places, another class that may be the same. Only a person can tell."""
        found = self._found_here()
        return dict(sorted(found, key=lambda pair: found[pair]))

    def say_of_class(self, place: str, other: str, answer: str) -> None:
        self._add([Record(place, self._places[place], "", other, OTHER_CLASS, answer)])
        self._adopt_earlier_marks()

    def mark_of(self, folder: Path) -> Mark:
        if folder not in self.works:
            return NO_MARK
        return mark_from(self._by_work(folder)[self.works[folder].digest])

    def old_mark_of(self, folder: Path) -> Mark:
        """The latest one for other work of this student's. It counts for nothing."""
        by_work = self._by_work(folder)
        marks = [mark_from(by_work[work]) for work in by_work if work != self.works[folder].digest]
        return next(
            (mark for mark in reversed(marks) if mark.result or mark.note or mark.comment), NO_MARK
        )

    def write(self, folder: Path, values: Mapping[str, str]) -> None:
        owner, work = self.owners[folder], self.works[folder].digest
        self._add([Record(*owner, work, field, value) for field, value in values.items()])

    @property
    def has_unsaved_marks(self) -> bool:
        return any(record.student and record.field != BECAME for record in self.unsaved)

    @property
    def gradebooks(self) -> set[str]:
        """The digests of what stood in this class's gradebooks when we wrote them."""
        places = set().union(*self._classes.values())
        return {r.work for r in self._by_student[""] if r.field == GRADEBOOK and r.place in places}

    def note_gradebook(self, digest: str) -> None:
        if digest and digest not in self.gradebooks:
            self._add(
                [Record(*at, "", digest, GRADEBOOK, "written") for at in self._places.items()]
            )

    def _add(self, records: list[Record]) -> None:
        if records:
            self.unsaved += records
            self.take_stored(self._records)

    def _records_of(self, folder: Path) -> list[Record]:
        """With those from Moodle that an earlier release stored under no class."""
        place, _, student = self.owners[folder]
        places = self._classes[place]
        return [r for r in self._by_student[student] if r.place in places or not r.place]

    def _by_work(self, folder: Path) -> dict[str, list[Record]]:
        records = self._records_of(folder)
        today = {record.work: record.value for record in records if record.field == BECAME}
        by_work: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            if record.place or record.work in today:
                by_work[today.get(record.work, record.work)].append(record)
        return by_work

    def _adopt_earlier_marks(self) -> None:
        """From now on they are for this very work, though their digests saw only a part of it."""
        adopted = []
        for folder, work in self.works.items():
            records, owner = self._records_of(folder), self.owners[folder]
            digests = work.earlier_digests & {record.work for record in records}
            digests -= {record.work for record in records if record.field == BECAME}
            adopted += [Record(*owner, each, BECAME, work.digest) for each in sorted(digests)]
        self._add(adopted)

    def _found_here(self) -> dict[tuple[str, str], int]:
        """For one of our places and another class: how many of its marked works are unchanged."""
        found: dict[tuple[str, str], set[str]] = defaultdict(set)
        proved = set()
        for folder, work in self.works.items():
            place, _, student = self.owners[folder]
            for record in self._by_student[student]:
                is_here = record.work == work.digest or record.work in work.earlier_digests
                if is_here and record.value and record.place and record.place not in self._places:
                    found[place, record.place].add(student)
                    if record.work not in _NO_PROOF:
                        proved.add((place, record.place))
        return {
            (place, other): len(found[place, other])
            for place, other in sorted(proved)
            if other not in self._classes[place]
            if not self._differ(self._classes[place], self._class_of(other))
        }

    def _class_of(self, place: str) -> list[str]:
        """All the places of one class."""
        places = [place]
        for one in places:  # It grows meanwhile.
            for other in sorted(set(self._numbers).union(*self._answers) - set(places)):
                is_same = self._numbers.get(one, "") == self._numbers.get(other)
                is_same = is_same and not are_numbered_apart(Path(one), Path(other))
                is_same = is_same or self._answers.get(frozenset([one, other])) == SAME
                if is_same and not self._differ(places, [other]):
                    places.append(other)
        return places

    def _differ(self, ones: list[str], others: list[str]) -> bool:
        numbers = {self._numbers[place] for place in [*ones, *others] if place in self._numbers}
        answers = (self._answers.get(frozenset([one, other])) for one in ones for other in others)
        return len(numbers) > 1 or DIFFERENT in answers
