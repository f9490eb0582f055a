"""Keep the instructor's marks in the user's data folder, never in a student's."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from common.model.stored import StorageError
from course.grading.controller.reports import is_report
from course.grading.controller.students import absolute
from course.grading.controller.tree import Tree
from course.grading.model.candidates import Found
from course.grading.model.marks import earlier
from course.grading.model.marks.digests import Reader, digest_of, digest_of_work
from course.grading.model.marks.ledger import Ledger, Owner, Work
from course.grading.model.marks.records import MIGRATED, Record, latest_records, student_key
from course.grading.model.roster import assignment_number, is_from_moodle
from nonogram.controller.disk.quick_file import QuickFile


class MarkStore:
    """`on_problem` hears of a file that cannot be used. The ledger then keeps what is unsaved."""

    def __init__(
        self, folders: Sequence[Path], on_problem: Callable[[StorageError], object]
    ) -> None:
        self.ledger = Ledger(_owners(folders))
        self._on_problem = on_problem
        self._file = QuickFile("nonogram/marks-3", Record, latest_records, on_problem)
        self._earlier: list[Record] = []
        if not folders:  # Puzzles alone are checked without a look at the data folder.
            return
        try:  # These two are only read, so an earlier release can still open them.
            first = QuickFile("nonogram/marks", earlier.FirstMark, list.__add__, on_problem)
            second = QuickFile("nonogram/marks-2", earlier.SecondMark, list.__add__, on_problem)
            self._earlier = earlier.migrated(first.load(), second.load())
        except StorageError as error:
            on_problem(error)
        if self._earlier:  # This last record tells that these very ones have been brought over.
            self._earlier += [
                Record("", "", "", digest_of([ascii(self._earlier)]), MIGRATED, "yes")
            ]
        self.exchange()

    def exchange(self) -> None:
        """Store what is new in the ledger, and give it what other windows have stored."""
        unsaved = self.ledger.unsaved
        try:
            if unsaved:
                self._file.update(lambda old: latest_records(self._with_earlier(old), unsaved))
                unsaved.clear()
            if self.ledger.owners:
                self.ledger.take_stored(self._with_earlier(self._file.load()))
        except StorageError as error:
            self._on_problem(error)

    def wanted_digests(self) -> dict[Path, set[str]]:
        return {folder: self.ledger.earlier_digests(folder) for folder in self.ledger.owners}

    def take_works(self, works: Mapping[Path, Work]) -> None:
        self.ledger.take_works(works, _students_at)
        self.exchange()

    def _with_earlier(self, stored: list[Record]) -> list[Record]:
        if self._earlier and self._earlier[-1] not in stored:
            return [*self._earlier, *stored]
        return stored


def works_of(found: Sequence[Found], wanted: Mapping[Path, Collection[str]]) -> dict[Path, Work]:
    """`found` is all that the search gave, and `wanted` comes from `wanted_digests`."""
    owned: dict[Path | None, list[Found]] = defaultdict(list)
    for each in found:
        owned[each.student].append(each)
    works = {}
    with closing(Tree()) as tree:
        files = Reader(tree.read_or_nothing, tree.checksum, is_report)
        for folder, digests in wanted.items():
            own = owned[folder]
            works[folder] = Work(digest_of_work(own, files), earlier.matching(digests, own, files))
    return works


def _owners(folders: Sequence[Path]) -> dict[Path, Owner]:
    """A student's class is the folder or zip in which they lie."""
    places = {folder: absolute(folder).parent.resolve() for folder in folders}
    from_moodle = {places[folder] for folder in folders if is_from_moodle(folder.name)}
    numbers = {place: assignment_number(place) for place in from_moodle}
    return {
        folder: Owner(str(place), numbers.get(place, ""), student_key(absolute(folder)))
        for folder, place in places.items()
    }


def _students_at(place: str) -> set[str]:
    with closing(Tree()) as tree:
        return set(map(student_key, tree.listing_or_nothing(Path(place))))
