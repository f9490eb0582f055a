"""The review window's long work. It runs in a Worker's process, so it imports no Tk."""

import multiprocessing
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from common.language import Language
from course.grading.controller.checking import check_each, in_order
from course.grading.controller.reports import Render, check_report_output, write_report
from course.grading.controller.search import search
from course.grading.model.candidates import Candidate, Found
from course.grading.model.entries import Entry, Skip
from course.grading.model.given import NOTHING_GIVEN, Given
from course.grading.model.items import is_pending
from course.grading.model.marks import Mark
from course.grading.model.report import make_report
from course.grading.model.review.review import Checked, Finished
from nonogram.controller.disk.outputs import errors_about


def check_class(
    paths: Sequence[Path],
    folders: Sequence[Path],
    seconds: float,
    given: Given = NOTHING_GIVEN,
    results_first: bool = False,
) -> Iterator[Checked | Finished]:
    """Each student, as soon as their last file is done.

    With `results_first`, the class comes twice: with nothing solved, and then with the verdicts.
    """
    # A daemon may start no processes. The pool's end by themselves when this one is gone.
    multiprocessing.current_process().daemon = False
    found = search(paths, folders)
    owned: dict[Path | None, list[Found]] = defaultdict(list, {folder: [] for folder in folders})
    for each in found:
        owned[each.student].append(each)
    files = [each for each in found if isinstance(each, Candidate)]
    checked: dict[Path, list[Entry | Skip]] = {}
    busy = {file.student for file in files}
    yield from (Checked(who, in_order(owned[who], checked)) for who in owned if who not in busy)
    for limit in [0, seconds] if results_first else [seconds]:
        left = Counter(file.student for file in files)
        with closing(check_each(files, limit, for_review=True)) as endings:
            for file, results in endings:
                checked[file.path] = results
                left[file.student] -= 1
                if not left[file.student]:
                    yield Checked(file.student, in_order(owned[file.student], checked))
        report = make_report(in_order(found, checked), folders, given)
        yield Finished(report.who_shares_pictures, report.who_shares_files)
        files = [file for file in files if is_pending(checked[file.path][0])]


def save_report(
    output: Path,
    render: Render,
    paths: Sequence[Path],
    results: Sequence[Entry | Skip],
    marks: dict[Path, Mark | None],
    language: Language,
    given: Given = NOTHING_GIVEN,
) -> Path:
    with errors_about(output):
        check_report_output(output, [*paths, *marks])
    report = make_report(results, list(marks), given)
    for folder, mark in marks.items():
        report.students[folder].mark = mark
    write_report(output, render, report, language)
    return output
