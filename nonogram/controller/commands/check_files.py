"""Open and solve the files that `check` found, each in a worker process."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from common.decoding import MAX_BYTES, BadFileError, decode
from common.files import read_file
from common.language import Language
from nonogram.controller.commands.check_outputs import is_report
from nonogram.controller.commands.check_search import Candidate, ClosedFolder, Found
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.commands.solving import solve_within
from nonogram.controller.commands.workers import Failure, is_orphan, run_tasks
from nonogram.controller.files import RefusedFileError
from nonogram.model.grading.entries import Entry, Reason, Refused, Skip, Solved
from nonogram.model.grading.skipping import SAMPLE_BYTES, refusal_reason
from nonogram.model.grading.stored_clues import stores_clues
from nonogram.model.solver.steps import Conclusion, Technique, Verdict
from nonogram.view.reports import check_text as text

_GRACE_SECONDS = 10  # The solver keeps to its limit by itself. This is for when something doesn't.
_EXCERPT_CHARACTERS = 1000


def check_files(
    found: Sequence[Found], seconds: float, language: Language, show: Callable[[int, int], None]
) -> list[Entry | Skip]:
    """The results, in the order of `found`. `show` is told how many of how many are done."""
    candidates = [each for each in found if isinstance(each, Candidate)]
    work = partial(_check_file, seconds=seconds, language=language)
    checked: dict[Path, Entry | Skip] = {}
    show(0, len(candidates))
    with closing(run_tasks(work, candidates, seconds + _GRACE_SECONDS)) as endings:
        for number, result, failure in endings:
            candidate = candidates[number]
            checked[candidate.path] = _final(candidate, result, failure, language)
            show(len(checked), len(candidates))
    for each in found:
        if isinstance(each, ClosedFolder):
            error = text.CLOSED_FOLDER(language, cause=each.error.strerror)
            checked[each.path] = Refused(each.path, each.student, error)
    return [each if isinstance(each, Skip) else checked[each.path] for each in found]


def _check_file(candidate: Candidate, seconds: float, language: Language) -> Iterator[Entry | Skip]:
    path, student = candidate.path, candidate.student
    try:
        reading = open_puzzle(path, language)
    except RefusedFileError as error:
        yield _refuse_or_skip(candidate, str(error))
        return
    if candidate.built:
        yield Skip(path, student, Reason.BUILT_PICTURE)
        return
    clues = stores_clues(reading, _text_of(_start_of(path)))
    # Should the solver hang, this is the entry that stands.
    unknown = Conclusion(Verdict.UNKNOWN, Technique.LINES)
    yield Solved(path, student, reading, clues, unknown, seconds + _GRACE_SECONDS)
    outcome = solve_within(reading.puzzle, seconds, should_stop=is_orphan)
    conclusion = Conclusion(
        outcome.verdict, outcome.technique, outcome.solution, outcome.other_solution
    )
    yield Solved(path, student, reading, clues, conclusion, outcome.seconds, outcome.lacked_sat)


def _refuse_or_skip(candidate: Candidate, error: str) -> Refused | Skip:
    path, student = candidate.path, candidate.student
    if candidate.built:
        return Skip(path, student, Reason.BUILD)
    data = _start_of(path)
    if not candidate.named:
        sample = data[:SAMPLE_BYTES]
        if reason := Reason.REPORT if is_report(sample) else refusal_reason(path.name, sample):
            return Skip(path, student, reason)
    return Refused(path, student, error, _text_of(data)[:_EXCERPT_CHARACTERS])


def _final(
    candidate: Candidate, result: Entry | Skip | None, failure: Failure | None, language: Language
) -> Entry | Skip:
    if failure and not failure.stuck:
        error = text.CRASHED(language, cause=failure.cause)
        return Refused(candidate.path, candidate.student, error)
    return result or Refused(candidate.path, candidate.student, text.STUCK(language))


def _start_of(path: Path) -> bytes:
    try:
        return read_file(path)[:MAX_BYTES]
    except BadFileError:
        return b""


def _text_of(data: bytes) -> str:
    try:
        return decode(data).text
    except BadFileError:
        return ""
