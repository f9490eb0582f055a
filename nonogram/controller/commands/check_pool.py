"""Open and solve the files that `check` found, each in a worker process."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from nonogram.controller.background.pool import Failure, run_tasks
from nonogram.controller.background.process import is_orphan
from nonogram.controller.background.solving import solve_within
from nonogram.controller.commands.check_reports import is_report
from nonogram.controller.disk.opening import open_puzzle, start_of
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.grading import candidates
from nonogram.model.grading.candidates import Candidate, ClosedFolder, Found
from nonogram.model.grading.entries import Entry, Refused, Skip, Solved
from nonogram.model.solver.steps import Conclusion

_GRACE_SECONDS = 10  # The solver keeps to its limit by itself. This is for when something doesn't.


def check_files(
    found: Sequence[Found], seconds: float, show: Callable[[int, int], None]
) -> list[Entry | Skip]:
    """The results, in the order of `found`. `show` is told how many of how many are done."""
    files = [each for each in found if isinstance(each, Candidate)]
    work = partial(_check_file, seconds=seconds)
    checked: dict[Path, Entry | Skip] = {}
    show(0, len(files))
    with closing(run_tasks(work, files, seconds + _GRACE_SECONDS)) as endings:
        for number, result, failure in endings:
            checked[files[number].path] = _final(files[number], result, failure)
            show(len(checked), len(files))
    for each in found:
        if isinstance(each, ClosedFolder):
            error = BadFileError(TaskProblem.CLOSED_FOLDER, cause=each.error.strerror)
            checked[each.path] = Refused(each.path, each.student, error)
    return [each if isinstance(each, Skip) else checked[each.path] for each in found]


def _check_file(candidate: Candidate, seconds: float) -> Iterator[Entry | Skip]:
    data = start_of(candidate.path)
    try:
        reading = open_puzzle(candidate.path)
    except BadFileError as error:
        yield candidates.when_refused(candidate, error, data, is_report(data))
        return
    entry = candidates.when_read(candidate, reading, data, seconds + _GRACE_SECONDS)
    yield entry  # Should the solver hang, this is the entry that stands.
    if isinstance(entry, Solved):
        outcome = solve_within(reading.puzzle, seconds, should_stop=is_orphan)
        solved = entry._replace(conclusion=Conclusion(*outcome[:4]), seconds=outcome.seconds)
        yield solved._replace(lacked_sat=outcome.lacked_sat)


def _final(file: Candidate, result: Entry | Skip | None, failure: Failure | None) -> Entry | Skip:
    if failure and not failure.stuck:
        error = BadFileError(TaskProblem.CRASHED, cause=failure.cause)
        return Refused(file.path, file.student, error)
    return result or Refused(file.path, file.student, BadFileError(TaskProblem.STUCK))
