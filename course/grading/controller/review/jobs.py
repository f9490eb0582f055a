"""The review window's long work. It runs in a Worker's process, so it imports no Tk."""

import multiprocessing
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from common.language import Language
from course.grading.controller.checking import check_each, in_order
from course.grading.controller.labs.finding import without_what_new_made
from course.grading.controller.labs.running import check_labs
from course.grading.controller.marks import works_of
from course.grading.controller.reports import Output
from course.grading.controller.search import search
from course.grading.model.candidates import Candidate, Found
from course.grading.model.entries import Entry, Skip, pending_among
from course.grading.model.labs.lab import Lab
from course.grading.model.marks.ledger import Work
from course.grading.model.report import Inputs, make_report
from course.grading.model.review.review import Checked, Finished
from course.grading.model.student import Mark

News = dict[Path, Work] | Checked | Finished


def check_class(inputs: Inputs, wanted: Mapping[Path, set[str]], seconds: float) -> Iterator[News]:
    """First the digests of everybody's work. Then each student, as soon as their last file is done.

    The class comes twice: with nothing solved, and then with the verdicts.
    """
    # A daemon may start no processes. The pool's end by themselves when this one is gone.
    multiprocessing.current_process().daemon = False
    found = search(inputs.paths, inputs.folders)
    yield works_of(found, wanted)
    found = without_what_new_made(found)
    owned: dict[Path | None, list[Found]] = defaultdict(list, {each: [] for each in inputs.folders})
    for each in found:
        owned[each.student].append(each)
    files = [each for each in found if isinstance(each, Candidate)]
    checked: dict[Path, list[Entry | Skip]] = {}
    busy = {file.student for file in files}
    yield from (Checked(who, in_order(owned[who], checked)) for who in owned if who not in busy)
    for limit in 0, seconds:
        left = Counter(file.student for file in files)
        with closing(check_each(files, limit, for_review=True)) as endings:
            for file, results in endings:
                checked[file.path] = results
                left[file.student] -= 1
                if not left[file.student]:
                    yield Checked(file.student, in_order(owned[file.student], checked))
        report = make_report(replace(inputs, runs_labs=False), in_order(found, checked), {})
        yield Finished([student.partners for student in report.students.values()])
        files = [file for file in files if pending_among(checked[file.path])]


def check_class_labs(inputs: Inputs, language: Language) -> Iterator[dict[Path, Lab]]:
    yield from check_labs(inputs, search(inputs.paths, inputs.folders), language)


def save_report(
    output: Output,
    inputs: Inputs,
    results: Sequence[Entry | Skip],
    marks: Mapping[Path, Mark],
    labs: Mapping[Path, Lab],
    gradebooks: Collection[str],
) -> tuple[str, list[str]]:
    report = make_report(inputs, results, marks, labs)
    return output.write(report, gradebooks), output.notes(report)
