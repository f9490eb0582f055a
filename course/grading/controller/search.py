"""Go through folders and zips, and find the files that are worth opening.

Marks are stored under a digest of all that is found here. To leave something out of the reports,
leave it out afterwards.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from common.decoding import BadFileError
from course.grading.controller.students import identity
from course.grading.controller.tree import Tree, is_link, is_special, leaves
from course.grading.controller.zips import Members, check_member
from course.grading.model import candidates
from course.grading.model.candidates import Candidate, ClosedFolder, Found
from course.grading.model.entries import Details, Skip
from course.grading.model.kinds import is_environment, is_part_of_environment, text_of
from course.grading.model.programs import MAX_CODE_BYTES, UNKNOWN_CODE, code_details
from course.grading.model.roster import (
    is_from_moodle,
    is_web_link,
    is_zip_name,
    own_name,
    student_at,
)
from course.grading.model.work import is_program, is_readme, is_source, joint_checksum, links_in
from course.grading.model.zip_limits import MAX_FOLDERS_DEEP, Allowance, ZipProblem
from nonogram.model.formats.skipping import (
    Reason,
    file_reason,
    folder_reason,
)

_COST_OF_OPENING = 2000  # In bytes, so that countless empty files are not all opened.


def search(paths: Sequence[Path], students: Sequence[Path]) -> list[Found]:
    """Each file once, even where the paths overlap."""
    found: dict[str, Found] = {}
    with closing(Tree()) as tree:
        walker = _Walker(tree, students)
        for path in paths:
            for new in walker.search(path):
                key = identity(new.path)
                found[key] = candidates.merged(found.get(key, new), new)
    return list(found.values())


class _Walker:
    def __init__(self, tree: Tree, students: Sequence[Path]) -> None:
        self._tree = tree
        self._students = set(students)
        self._classes = {parent for student in students for parent in student.parents}
        self._allowances: dict[Path, Allowance] = defaultdict(Allowance)
        self._top = Path()
        self._skipped_files: dict[Path, list[Path]] = {}  # By folder.
        self._code_read: Counter[Path] = Counter()  # Bytes, by student.

    def search(self, top: Path) -> Iterator[Found]:
        is_students = student_at(top) in self._students
        if not (is_students or self._tree.is_folder(top) or self._tree.is_zip(top)):
            yield Candidate(top, named=True)
            return
        self._top = top
        found = list(self._walk(top, None, None))
        originals = {(one.student, one.path.name) for one in found if isinstance(one, Candidate)}
        for each in found:
            if isinstance(each, Skip) and each.path in self._skipped_files:
                files = self._skipped_files.pop(each.path)
                yield from candidates.from_skipped_folder(each, files, originals)
            else:
                yield each

    def _walk(self, start: Path, student: Path | None, limits: Allowance | None) -> Iterator[Found]:
        """There are no `limits` until the walk enters a student's zip, or their part of a zip."""
        tree = self._tree
        # A stack, because folders can be nested deeper than Python can recurse.
        stack = [(start, student, False)]
        while stack:
            path, student, in_environment = stack.pop()
            is_students = student_at(path) in self._students
            student = student_at(path) if is_students else student
            is_class = not is_students and (path == self._top or path in self._classes)
            is_zip = tree.is_zip(path)
            if student and leaves(path, student):
                yield Skip(path, student, Reason.LINK)
            elif tree.is_feedback(path):
                yield Skip(path, student, Reason.REPORT)
            elif limits is None and not is_class and (is_zip or tree.is_in_zip(path)):
                yield from self._walk_within_limits(path, student)
            elif not (is_zip or tree.is_folder(path)):
                yield self._file(path, student, limits)
            elif not (is_students or is_class or is_zip) and (
                reason := self._folder_reason(path, in_environment)
            ):
                yield self._skipped_folder(Skip(path, student, reason), limits)
            else:
                inside = self._listing(path, student, limits)
                if isinstance(inside, ClosedFolder):
                    yield inside
                else:
                    environment = is_environment(path.name, [each.name for each in inside])
                    stack += [(each, student, environment) for each in reversed(inside)]

    def _walk_within_limits(self, path: Path, student: Path | None) -> list[Found]:
        """Past a limit nothing of it is opened, so that a hostile zip costs only moments."""
        stands_alone = is_from_moodle(path.name) or is_zip_name(path.name)
        limits = self._allowances[student or (path if stands_alone else self._top)]
        if limits.is_spent:  # And that has been reported.
            return []
        try:
            if self._tree.is_folder(path):
                _check(self._tree.members_under(path), limits)
            return list(self._walk(path, student, limits))
        except BadFileError as error:
            return [ClosedFolder(path, student, error)]

    def _listing(
        self, path: Path, student: Path | None, limits: Allowance | None
    ) -> list[Path] | ClosedFolder:
        if limits:
            limits.spend(entries=1, size=self._cost(path))
        try:
            members = self._tree.members_under(path) if self._tree.is_zip(path) else []
            if limits:
                _check(members, limits)
        except BadFileError as error:
            if limits and limits.is_spent:  # That stops all of the student's zips, not just this.
                raise
            return ClosedFolder(path, student, error)
        try:
            return self._tree.listing(path)
        except OSError as error:
            return ClosedFolder(path, student, error)

    def _file(self, path: Path, student: Path | None, limits: Allowance | None) -> Found:
        special = not limits and is_special(path)
        reason = Reason.BINARY if special else file_reason(own_name(path))
        if reason := Reason.LINK if is_web_link(path) else reason:
            skip = Skip(path, student, reason)
            if not student:
                return skip
            details = self._read_code(path, student) if is_source(skip) else Details()
            if not is_readme(own_name(path)):
                return replace(skip, details=details._replace(digest=self._tree.checksum(path)))
            if limits:
                limits.spend(size=self._cost(path))
            links = links_in(text_of(self._tree.read_or_nothing(path)) or "")
            details = details._replace(digest=joint_checksum(links), has_links=bool(links))
            return replace(skip, details=details)
        if limits:
            limits.spend(size=self._cost(path))
        return Candidate(path, student)

    def _read_code(self, path: Path, student: Path) -> Details:
        room = MAX_CODE_BYTES - self._code_read[student]
        with suppress(BadFileError):
            if room > 0 and len(code := self._tree.read(path, room)) <= room:
                self._code_read[student] += len(code) + _COST_OF_OPENING
                return code_details(code)
        self._code_read[student] = MAX_CODE_BYTES  # No more code can take the doubt away.
        return UNKNOWN_CODE

    def _folder_reason(self, path: Path, in_environment: bool) -> Reason | None:
        if in_environment and is_part_of_environment(path.name):
            return Reason.TOOLS
        if is_link(path):
            return Reason.LINK
        names = [each.name for each in self._tree.listing_or_nothing(path)]
        return None if is_environment(path.name, names) else folder_reason(path.name, names)

    def _skipped_folder(self, skip: Skip, limits: Allowance | None) -> Skip:
        if skip.reason is Reason.LINK:
            return skip
        files = list(self._tree.files_under(skip.path))
        if skip.reason is Reason.TOOLS:
            return replace(skip, files=len(files))
        files = [each for each in files if not (skip.student and leaves(each, skip.student))]
        if limits:
            limits.spend(size=sum(self._cost(each) for each in files if not file_reason(each.name)))
        self._skipped_files[skip.path] = files
        programs = [each for each in files if skip.student and is_program(each.name)]
        digest = joint_checksum(map(self._tree.checksum, programs))
        return replace(skip, details=Details(digest, has_programs=bool(programs)))

    def _cost(self, path: Path) -> int:
        """Bytes to be read from a zip. zipfile never gives more than an entry has declared."""
        member = self._tree.member(path)
        return max(member.file_size, member.compress_size) if member else 0


def _check(members: Members, limits: Allowance) -> None:
    limits.spend(entries=len(members))
    for path, member in members:
        check_member(member)
        if path.count("/") > MAX_FOLDERS_DEEP:
            raise BadFileError(ZipProblem.TOO_MANY_FOLDERS, limit=MAX_FOLDERS_DEEP)
