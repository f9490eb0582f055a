"""Check a folder stage by stage. Nothing is printed: the text, JUnit and grading are views."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from common.language import Language, Phrase
from course.check import runner
from course.check.checking import Failure
from course.check.contracts import CONTRACTS
from course.check.finding import expect_the_lab
from course.check.rules import BY_EYE


@dataclass(frozen=True)
class StageResult:
    number: int
    was_run: bool  # A stage with windows is not, where there is no display.
    failures: Sequence[Failure] = ()
    passed: Sequence[str] = ()  # Rules. A later stage may check the same one further.
    by_eye: Sequence[tuple[str, Phrase]] = ()  # Rules and questions that it could not settle.
    seconds: float = 0
    long_seconds: float = 0  # How much of that the long checks took.

    @property
    def is_done(self) -> bool:
        return self.was_run and not self.failures


def check_stages(
    lab: str,
    folder: Path,
    language: Language,
    numbers: Sequence[int] = (),
    before_windows: Callable[[], object] = lambda: None,
    skips_breakpoints: bool = False,
) -> Iterator[StageResult]:
    """These stages, or all, up to the first that fails. The lab itself speaks the `language`.

    It may raise NotThisLabError, BadFolderError or OSError.
    """
    expect_the_lab(lab, folder)
    contract = CONTRACTS[lab]
    has_display = None  # It is looked for only when a stage needs it.
    for number in numbers or numbers_of(lab):
        if contract.has_windows(number) and has_display is None:
            has_display = runner.has_display()
            if has_display:
                before_windows()
        if contract.has_windows(number) and not has_display:
            yield StageResult(number, was_run=False)
            continue
        started = time.monotonic()
        job = _job(lab, number)._replace(skips_breakpoints=skips_breakpoints)
        reports = runner.run(job, folder, language)
        failures = runner.failures_in(reports)
        by_eye = list(dict.fromkeys(each for report in reports for each in report.by_eye))
        tried = {rule for report in reports if not report.failure for rule in report.rules}
        failed = {report.failure.rule for report in reports if report.failure}
        passed = sorted(tried - failed - {rule for rule, _ in by_eye})
        seconds = time.monotonic() - started, sum(report.long_seconds for report in reports)
        yield StageResult(number, True, failures, passed, by_eye, *seconds)
        if failures:
            return


def numbers_of(lab: str) -> list[int]:
    return list(range(1, len(CONTRACTS[lab].stages) + 1))


def is_whole(lab: str, results: Sequence[StageResult]) -> bool:
    return sorted(each.number for each in results if each.is_done) == numbers_of(lab)


def left_to_the_eye(lab: str, results: Sequence[StageResult]) -> list[tuple[str, Phrase]]:
    """For a whole lab, that includes what no check ever sees."""
    always = BY_EYE[lab] if is_whole(lab, results) else []
    return list(dict.fromkeys([*always, *(each for result in results for each in result.by_eye)]))


def replay(lab: str, folder: Path, language: Language, result: StageResult) -> None:
    """Run the scene of the stage's first failure again, in the terminal and with no time limit."""
    job = _job(lab, result.number)._replace(replayed=result.failures[0].scene)
    runner.run(
        job._replace(skips_breakpoints=True, original=str(folder.resolve())), folder, language
    )


def _job(lab: str, number: int) -> runner.Job:
    contract = CONTRACTS[lab]
    has_windows = contract.has_windows(number)
    module = f"course.check.{'windows' if has_windows else 'models'}.{lab}"
    return runner.Job(module, number, contract.command, contract.names_by(number), not has_windows)
