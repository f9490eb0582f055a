"""The assignment's checklist: at least two pictures, of different sizes, with no clues stored."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from course.grading.model.entries import Details, Entry, Refused, Skip, Solved
from course.grading.model.images import is_decoration, likely_images, may_be_icon, size_as_drawn
from course.grading.model.programs import only_shows_images
from course.grading.model.roster import is_zip_name, own_name, path_within
from course.grading.model.work import is_source, may_hold_a_program, tells_of_work
from course.grading.model.zip_limits import ZipProblem
from nonogram.model.formats.skipping import Reason

_SHORTEST_FLAT_GRID = 9  # Cells: 3×3, written in one line.
_MOST_DIGITS = 4  # In a score, or in the side of a window.
_TEST_FOLDERS = {"test", "tests", "Test", "Tests"}
_ANSWER = re.compile(r"output|result|solution|solved|answer|expected|решени|ответ", re.IGNORECASE)


class Status(Enum):
    """What the files say. It is no mark, though the JSON's words for it sound like one."""

    LOOK = "check_by_hand"
    NOT_IN_ORDER = "fail"
    IN_ORDER = "pass"


class Doubt(Enum):
    """Why something that opened as a picture may not be one, or not count."""

    STRIP = auto()  # A saved score of 100 reads as one row, and so does a grid in one line.
    ICON = auto()
    PART = auto()  # A stray blank line makes two pictures out of one.
    CLUES_BESIDE = auto()  # It may be what a solver wrote for another file's clues.
    TEST = auto()  # It lies among the program's tests.
    BAD_ZIP = auto()
    NUMBERS = auto()  # Scores of 100 and 110 read as two rows.
    THICK = auto()  # It was read as enlarged, and may be a larger picture in thick strokes.


@dataclass(frozen=True)
class Checklist:
    """It judges one student's files."""

    folder: Path
    entries: list[Entry]
    skips: list[Skip]
    several_people: list[str]  # Their folders, if this seems to be no single student's work.

    @property
    def solved(self) -> list[Solved]:
        return [entry for entry in self.entries if isinstance(entry, Solved)]

    @property
    def refused(self) -> list[Refused]:
        return [entry for entry in self.entries if isinstance(entry, Refused)]

    @property
    def unread(self) -> list[Refused]:
        """Those that may be pictures in a format of the student's own."""
        return [entry for entry in self.refused if not entry.details.stores_clues]

    @property
    def bad_zips(self) -> list[Refused]:
        return [entry for entry in self.refused if is_about_a_zip(entry)]

    @property
    def pictures(self) -> list[Solved]:
        """A picture that is saved twice counts once."""
        first: dict[object, Solved] = {}
        for entry in self.solved:
            first.setdefault(entry.picture or entry.reading.puzzle._replace(title=""), entry)
        return list(first.values())

    @property
    def sizes(self) -> list[tuple[int, int]]:
        return sorted({entry.size for entry in self.solved})

    @property
    def clue_files(self) -> list[Entry]:
        """Also those whose clues make no puzzle."""
        solved = [entry for entry in self.solved if entry.stores_clues]
        return [*solved, *(each for each in self.refused if each.details.stores_clues)]

    @property
    def has_two_sizes(self) -> bool:
        """Two sizes take two pictures. A further file that stores its clues spoils nothing."""
        judged = self._judged
        sizes = {entry.size for entry, doubt in judged if doubt is None}
        # However a file is parted, its pictures are as wide as they seem.
        widths = {entry.size[0] for entry, doubt in judged if doubt in (None, Doubt.PART)}
        return len(sizes) >= 2 or len(widths) >= 2

    @cached_property
    def doubtful_pictures(self) -> list[tuple[Solved, Doubt]]:
        """Those on which the result hangs."""
        if self.has_two_sizes:
            return []
        judged = self._judged
        doubtful = [
            (entry, doubt or Doubt.THICK)
            for entry, doubt in judged
            if doubt or size_as_drawn(entry) != entry.size
        ]
        several_files = len({entry.path for entry, _ in judged}) > 1
        could_pass = len({(entry.size, size_as_drawn(entry)) for entry, _ in judged}) >= 2 or any(
            (doubt is Doubt.PART and several_files)
            or (doubt is Doubt.STRIP and max(entry.size) >= _SHORTEST_FLAT_GRID)
            for entry, doubt in doubtful
        )
        return doubtful if could_pass else []

    @cached_property
    def suspects(self) -> list[Skip]:
        """Skipped files that could hold pictures."""
        others = [s for s in self.skips if s.may_hide_pictures and s.reason is not Reason.IMAGE]
        if not any(skip.reason is Reason.SOURCE for skip in self.skips):  # Only a built program.
            others += [skip for skip in self.skips if skip.path.suffix.lower() == ".jar"]
        if not self.entries and not any(map(is_source, self.skips)):
            others += filter(tells_of_work, self.skips)
        return others + likely_images(self.skips, self.solved, bool(self.clue_files))

    @property
    def hiding_places(self) -> list[Skip]:
        """The suspects, if pictures are missing."""
        return [] if self.has_two_sizes else self.suspects

    @property
    def to_look_at(self) -> list[Entry | Skip]:
        """All that can be shown, with the likeliest to settle the result first."""
        unread: list[Refused | Skip] = [*self.unread, *self.suspects]
        drawn = [entry for entry in self.solved if not entry.stores_clues]
        # One of each size shows at a glance what there is, however many pictures follow.
        leading = set({entry.size: id(entry) for entry in reversed(drawn)}.values())
        return [
            *(entry for entry in drawn if id(entry) in leading),
            *sorted(unread, key=_unlikeliness),
            *(entry for entry in drawn if id(entry) not in leading),
            *self.clue_files,
            *(
                skip
                for skip in self.skips
                if skip.reason is Reason.OTHER_TEXT and skip.details.text and skip not in unread
            ),
        ]

    @property
    def doubts(self) -> list[Entry | Skip]:
        if self.has_two_sizes:
            return []
        pictures = [entry for entry, _ in self.doubtful_pictures]
        return [*self.unread, *pictures, *self.hiding_places]

    @cached_property
    def status(self) -> Status:
        """Nobody fails over a file that we could not read, nor over a puzzle's verdict."""
        if self.doubts or self.several_people:
            return Status.LOOK
        return Status.IN_ORDER if self.has_two_sizes else Status.NOT_IN_ORDER

    @property
    def has_no_program(self) -> bool:
        """A zip that was not read may hold one."""
        return not self.bad_zips and not any(map(may_hold_a_program, self.skips))

    @cached_property
    def icons(self) -> list[Solved]:
        """Beyond doubt: each image's own name says so, and the program never reads a pixel."""
        return [
            entry
            for entry in (self.solved if only_shows_images(self.skips) else [])
            if entry.details.image_size and is_decoration(entry.path, None, Details())
            if is_decoration(entry.path, self.folder, Details())  # Not among the levels.
        ]

    @cached_property
    def _judged(self) -> list[tuple[Solved, Doubt | None]]:
        """The pictures that store no clues, each with the doubt about it."""
        icons = {entry.path for entry in self.icons}
        drawn = [each for each in self.solved if not each.stores_clues and each.path not in icons]
        answers = _answers_to(self.clue_files, drawn)
        parts = _parts_that_may_be_one(drawn)
        bad_zips = {self._zip_of(each) for each in self.bad_zips}
        only_shown = only_shows_images(self.skips)

        def doubt(entry: Solved) -> Doubt | None:
            if 1 in entry.size:
                return Doubt.STRIP
            if _may_be_numbers(entry):
                return Doubt.NUMBERS
            if bad_zips and self._zip_of(entry) in bad_zips:
                return Doubt.BAD_ZIP
            if may_be_icon(entry, only_shown):
                return Doubt.ICON
            if entry.path in answers:
                return Doubt.CLUES_BESIDE
            if _TEST_FOLDERS & set(path_within(entry.path, self.folder).parts[:-1]):
                return Doubt.TEST
            return Doubt.PART if (entry.path, entry.details.number) in parts else None

        return [(entry, doubt(entry)) for entry in drawn]

    def _zip_of(self, entry: Entry) -> tuple[str, ...]:
        """The outermost of the student's own zips around a file, or () if there is none."""
        parts = entry.path.parts[len(self.folder.parts) - 1 :]
        return next((parts[: at + 1] for at, name in enumerate(parts) if is_zip_name(name)), ())


def _unlikeliness(file: Refused | Skip) -> tuple[bool, bool, int]:
    details = file.details
    pixels = max(details.image_size or [0])  # So images come after other files, the small first.
    return not details.grid_like, isinstance(file, Skip), pixels


def _may_be_numbers(entry: Solved) -> bool:
    """No number starts with 0. Among three or more, only round ones are likelier than a picture."""
    rows = entry.picture or ()
    are_numbers = entry.reading.filled == "1" and all(row[0] for row in rows)
    is_likely = 2 in entry.size or not any(row[-1] for row in rows)
    return are_numbers and entry.size[0] <= _MOST_DIGITS and is_likely


def is_about_a_zip(entry: Entry) -> bool:
    return isinstance(entry, Refused) and isinstance(entry.error.problem, ZipProblem)


def _answers_to(clue_files: list[Entry], drawn: list[Solved]) -> set[Path]:
    """A program that stores clues may keep their solutions too, or write them out."""
    if not clue_files:
        return set()
    stored = {_clues_of(entry) for entry in clue_files if isinstance(entry, Solved)}
    names = {_first_word(entry.path) for entry in clue_files}
    if all(_clues_of(entry) in stored or _first_word(entry.path) in names for entry in drawn):
        return {entry.path for entry in drawn}
    paths = {entry.path: path_within(entry.path, entry.student) for entry in drawn}
    return {path for path, within in paths.items() if _ANSWER.search(str(within))}


def _clues_of(entry: Solved) -> object:
    """Whichever side a file gives first."""
    return frozenset([entry.reading.puzzle.rows, entry.reading.puzzle.columns])


def _first_word(path: Path) -> str:
    return re.split(r"[-_. ](?!\d)", own_name(path))[0]


def _parts_that_may_be_one(entries: list[Solved]) -> set[tuple[Path, int]]:
    return {
        (part.path, part.details.number)
        for one, other in pairwise(entries)
        if other.details.number > 1 and one.path == other.path
        if one.size[0] == other.size[0] and not other.reading.puzzle.title
        for part in (one, other)
    }
