"""Run our check on every student's lab, side by side, and remember what it said."""

import hashlib
import json
import os
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from common.language import Language
from common.model.stored import StorageError
from common.storage import RecordFile
from course.check.files import MOST_FILES, MOST_MEGABYTES, may_hold_the_lab
from course.check.for_grading import Order
from course.check.runner import PROJECT
from course.folder.parts import common_files
from course.grading.controller.labs import confinement
from course.grading.controller.labs.finding import (
    compared,
    lab_in,
    python_files,
    without_what_new_made,
)
from course.grading.controller.pool import core_count
from course.grading.controller.tree import Tree, is_special, leaves
from course.grading.model.candidates import Found
from course.grading.model.labs.lab import Lab, NotRun, Run
from course.grading.model.report import Inputs
from course.grading.model.zip_limits import MEGABYTE, ZipProblem

_LABS_PER_CORE, _MOST_AT_ONCE = 4, 12  # A check mostly waits for its windows.
_MOST_SECONDS = 600  # The check stops a lab that hangs much sooner. This is for when it doesn't.
_MOST_KEPT = 3000


class StoredRun(NamedTuple):
    key: str  # The digest of the lab's files, the checker and Python's version.
    verdict: str  # As the check printed it.


def check_labs(
    inputs: Inputs, found: Sequence[Found], language: Language
) -> Generator[dict[Path, Lab], None, None]:
    """First every student's lab, and then each one again when the check is done with it."""
    files = python_files(found)
    labs = {student: lab_in(files[student], student, inputs.lab) for student in inputs.folders}
    runner = _Runner(inputs.is_trusted, language)
    takes_turns = confinement.shares_the_screen()  # There is only one keyboard.
    at_once = 1 if takes_turns else min(_LABS_PER_CORE * core_count(), _MOST_AT_ONCE)
    with ThreadPoolExecutor(at_once) as threads, closing(runner):
        runs = {threads.submit(runner.run, student, labs[student]): student for student in labs}
        labs = compared(labs, python_files(without_what_new_made(found)), inputs)
        yield labs
        for run in as_completed(runs):
            yield {runs[run]: replace(labs[runs[run]], run=run.result())}


def order_for(task: str, student: Path, lab: Lab, language: Language) -> Order:
    """Raises BadFileError. A lab that was handed in without common/ gets ours."""
    assert lab.folder
    with closing(Tree()) as tree:
        files = dict(_files_in(lab.folder, student, tree))
    if not any(path.startswith("common/") for path in files):
        files |= common_files()
    return Order(task, lab.name, files, language)


def _files_in(top: Path, student: Path, tree: Tree) -> Iterator[tuple[str, bytes]]:
    """Those that the check would copy, but none through a link that leaves the hand-in."""
    paths, room = tree.listing_or_nothing(top), MOST_MEGABYTES * MEGABYTE
    for count, path in enumerate(paths):  # It grows meanwhile.
        if count >= MOST_FILES:
            raise BadFileError(ZipProblem.TOO_MANY_ENTRIES, limit=MOST_FILES)
        if leaves(path, student):
            continue
        if tree.is_folder(path):
            if may_hold_the_lab(path, tree.listing_or_nothing):
                paths += tree.listing_or_nothing(path)
        elif (tree.member(path) or path.exists()) and not is_special(path):
            data = tree.read(path, room)
            if (room := room - len(data)) < 0:
                raise BadFileError(ZipProblem.TOO_MANY_BYTES, limit=MOST_MEGABYTES)
            yield path.relative_to(top).as_posix(), data


class _Runner:
    """`run` is called on several threads at once."""

    def __init__(self, is_trusted: bool, language: Language) -> None:
        self._may_run = is_trusted or bool(confinement.sandbox())
        self._language = language
        self._processes: list[confinement.LabProcess] = []
        self._lock = threading.Lock()
        self._is_closed = False
        checker = [path.read_bytes() for path in sorted(PROJECT.glob("course/check/**/*.py"))]
        self._checker = _digest(sys.version.encode(), *checker, *common_files().values())
        self._file = RecordFile("course/runs", StoredRun, on_damage=lambda _: None)
        self._stored: dict[str, str] = {}
        with suppress(StorageError):  # Here and below, all that is lost is some time.
            self._stored = {each.key: each.verdict for each in self._file.load()}

    def run(self, student: Path, lab: Lab) -> Run:
        if not lab.folder or self._is_closed:
            return lab.run
        try:
            order = order_for("check", student, lab, self._language)
        except BadFileError as error:
            is_large = error.problem in (ZipProblem.TOO_MANY_ENTRIES, ZipProblem.TOO_MANY_BYTES)
            return Run(NotRun.TOO_LARGE if is_large else NotRun.BROKE_OFF)
        parts = [part for path, data in sorted(order.files.items()) for part in (ascii(path), data)]
        key = _digest(self._checker, lab.name, *parts)
        if key in self._stored:
            return _run_from(self._stored[key])
        if not self._may_run:
            return Run(NotRun.NOT_TRUSTED)
        run = _run_from(verdict := self._check(order))
        if run.not_run in (None, NotRun.OTHER_NAMES):
            with self._lock, suppress(StorageError):
                self._file.update(lambda old: [*old, StoredRun(key, verdict)][-_MOST_KEPT:])
        return run

    def close(self) -> None:
        self._is_closed = True
        for lab in self._processes:
            lab.process.terminate()  # Unlike `kill`, this lets it end its check and its display.

    def _check(self, order: Order) -> str:
        with (
            suppress(OSError),
            closing(confinement.LabProcess(order, confinement.sandbox())) as lab,
        ):
            self._processes.append(lab)
            timer = threading.Timer(0 if self._is_closed else _MOST_SECONDS, lab.kill)
            timer.start()
            assert lab.process.stdout
            verdict = lab.process.stdout.read(MEGABYTE)
            timer.cancel()
            return verdict.decode(errors="replace")
        return ""


def _run_from(verdict: str) -> Run:
    """A lab's code ran beside whatever printed this, so nothing in it is taken on trust."""

    def message(words: dict[str, object]) -> dict[str, str]:
        return {language.value: str(words.get(language.value, "")) for language in Language}

    try:
        said = json.loads(verdict)
        return Run(
            NotRun(said["not_run"]) if said["not_run"] else None,
            int(said.get("stages_done", 0)),
            list(map(str, said.get("passed", []))),
            list(map(str, said.get("failed", []))),
            {rule: message(words) for rule, words in said.get("by_eye", {}).items()},
            message(said.get("messages", {})),
        )
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return Run(NotRun.BROKE_OFF)


def _digest(*parts: str | bytes) -> str:
    digests = (hashlib.sha256(os.fsencode(part)).digest() for part in parts)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:32]
