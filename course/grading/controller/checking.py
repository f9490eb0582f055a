"""Open and solve the files that a search has found, each in a worker process."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from course.grading.controller.pool import Failure, run_tasks
from course.grading.controller.reports import is_report
from course.grading.controller.tree import Tree
from course.grading.model.candidates import Candidate, ClosedFolder, Found, examine
from course.grading.model.entries import Details, Entry, Refused, Skip, Solved
from nonogram.controller.background.process import is_orphan
from nonogram.controller.background.solving import solve_within
from nonogram.model.formats.problems import TaskProblem

DEFAULT_SECONDS = 10
_GRACE_SECONDS = 10  # The solver keeps to its limit by itself. This is for when something doesn't.
_LEAST_SECONDS = 0.05  # For each further puzzle of a file whose time has run out.

_Results = list[Entry | Skip]
_Task = tuple[Candidate, bytes | BadFileError]


def check_files(
    found: Sequence[Found], seconds: float, show: Callable[[int, int], None]
) -> _Results:
    """The results, in the order of `found`. `show` is told how many of how many are done."""
    total = sum(isinstance(each, Candidate) for each in found)
    checked: dict[Path, _Results] = {}
    show(0, total)
    with closing(check_each(found, seconds, for_review=False)) as endings:
        for file, results in endings:
            checked[file.path] = results
            show(len(checked), total)
    return in_order(found, checked)


def check_each(
    found: Sequence[Found], seconds: float, for_review: bool
) -> Generator[tuple[Candidate, _Results], None, None]:
    """Each file with its results, as soon as they are ready. With no `seconds`, none is solved."""
    files = [each for each in found if isinstance(each, Candidate)]
    work = partial(_check_file, seconds=seconds, for_review=for_review)
    with closing(Tree()) as tree:
        tasks = ((file, _read(file.path, tree)) for file in files)
        with closing(run_tasks(work, tasks, seconds + _GRACE_SECONDS)) as endings:
            for number, results, failure in endings:
                yield files[number], _final(files[number], results, failure)


def in_order(found: Sequence[Found], checked: dict[Path, _Results]) -> _Results:
    results: _Results = []
    for each in found:
        if isinstance(each, ClosedFolder):
            error = each.error
            if isinstance(error, OSError):
                error = BadFileError(TaskProblem.CLOSED_FOLDER, cause=error.strerror)
            results.append(Refused(each.path, each.student, error))
        else:
            results += [each] if isinstance(each, Skip) else checked[each.path]
    with closing(Tree()) as tree:
        for file in results:
            if isinstance(file, Refused) and file.student and not file.details.digest:
                file.details = Details(digest=tree.checksum(file.path))  # It was not read.
    return results


def _read(path: Path, tree: Tree) -> bytes | BadFileError:
    """In the main process, so that a zip is opened once rather than by every worker."""
    try:
        return tree.read_puzzle_file(path)
    except BadFileError as error:
        return error


def _check_file(task: _Task, seconds: float, for_review: bool) -> Iterator[_Results]:
    file, data = task
    if isinstance(data, BadFileError):
        yield [Refused(file.path, file.student, data)]
        return
    results = examine(file, data, is_report(data), for_review)
    puzzles = [each for each in results if isinstance(each, Solved)]
    if not (puzzles and seconds):
        yield results
        return
    out_of_time = puzzles[0].conclusion._replace(seconds=seconds)
    puzzles = [replace(each, conclusion=out_of_time, is_pending=False) for each in puzzles]
    yield [*puzzles]  # Should the solver hang, these are the entries that stand.
    end = time.monotonic() + seconds
    yield [_solved(each, end) for each in puzzles]


def _solved(entry: Solved, end: float) -> Solved:
    seconds = max(_LEAST_SECONDS, end - time.monotonic())
    return replace(
        entry, conclusion=solve_within(entry.reading.puzzle, seconds, should_stop=is_orphan)
    )


def _final(file: Candidate, results: _Results | None, failure: Failure | None) -> _Results:
    if failure and not failure.stuck:
        error = BadFileError(TaskProblem.CRASHED, cause=failure.cause)
        return [Refused(file.path, file.student, error)]
    return results or [Refused(file.path, file.student, BadFileError(TaskProblem.STUCK))]
