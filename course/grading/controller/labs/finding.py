"""Find each student's lab and code among their files. Nothing is run here."""

import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from common.language import Language
from course.check.contracts import CONTRACTS
from course.check.finding import labs_among
from course.check.runner import PROJECT
from course.folder.pages import pages_for
from course.folder.parts import CHECKER, changes_to_common, common_files, is_made_by_new
from course.grading.controller.search import search
from course.grading.controller.tree import Tree
from course.grading.model.candidates import ClosedFolder, Found
from course.grading.model.entries import Skip
from course.grading.model.kinds import text_of
from course.grading.model.labs.fingerprint import fingerprint
from course.grading.model.labs.lab import Code, Lab, NotRun, Run
from course.grading.model.labs.likeness import similar_labs
from course.grading.model.programs import MAX_CODE_BYTES
from course.grading.model.report import Inputs
from course.grading.model.roster import path_within
from course.grading.model.work import is_source
from nonogram.model.formats.skipping import Reason

OUR_LABS = Path(__file__).with_name("our_labs.json")

_Files = dict[Path, bytes]


def without_what_new_made(found: Sequence[Found]) -> list[Found]:
    """A folder that `course new` made is known by its run.py, its checker or its common/."""
    folders = {each.path.parent for each in found if each.path.name in ("run.py", CHECKER)}
    folders |= {each.path.parents[1] for each in found if each.path.parent.name == "common"}

    def is_ours(file: Found) -> bool:
        is_link = isinstance(file, Skip) and file.reason is Reason.LINK
        if is_link or isinstance(file, ClosedFolder) or folders.isdisjoint(file.path.parents):
            return False
        data = tree.read_or_nothing(file.path)
        names = [file.path.relative_to(each) for each in file.path.parents if each in folders]
        return any(is_made_by_new(name.as_posix(), data) for name in names)

    with closing(Tree()) as tree:
        return [file for file in found if not is_ours(file)]


def python_files(found: Iterable[Found]) -> dict[Path | None, _Files]:
    """By student."""
    files: dict[Path | None, _Files] = defaultdict(dict)
    with closing(Tree()) as tree:
        for each in found:
            if isinstance(each, Skip) and is_source(each) and each.path.suffix in (".py", ".pyw"):
                own = files[each.student]
                if sum(map(len, own.values())) < MAX_CODE_BYTES:
                    own[each.path] = tree.read_or_nothing(each.path)
    return files


def lab_in(files: _Files, student: Path, wanted: str) -> Lab:
    """The lab is the `wanted` one where the files don't say, or where they hold several."""
    started = [
        (path.parent, name)
        for path in files
        for name, contract in CONTRACTS.items()
        if path.name == "run.py" and f"python -m {contract.command}`".encode() in files[path]
    ]
    # A hand-in may be named like a lab's package. The folder around it is still the whole class.
    labs = [lab for lab in labs_among(files) if lab[0] not in student.parents]
    labs.sort(key=lambda lab: (lab[1] != wanted, lab not in started, len(lab[0].parts)))
    folder, name = next(iter(labs or started), (None, wanted))
    stages = len(CONTRACTS[name].stages) if name else 0
    if not folder:
        return Lab(name, stages, run=Run(NotRun.OTHER_NAMES))
    inside = {p.relative_to(folder).as_posix(): files[p] for p in files if folder in p.parents}
    others = [
        path_within(place / CONTRACTS[other].package, student).as_posix() + f" ({other})"
        for place, other in labs[1:]
    ]
    return Lab(name, stages, folder, others, changes_to_common(inside))


def compared(
    labs: Mapping[Path, Lab], files: Mapping[Path | None, _Files], inputs: Inputs
) -> dict[Path, Lab]:
    """The labs with their code and their likenesses."""
    free = _free_to_use(inputs.given.paths)
    codes = {}
    for student, lab in labs.items():
        sources = {
            path_within(path, student).as_posix(): text_of(data) or ""
            for path, data in files[student].items()
            if not (lab.folder and lab.folder / "common" in path.parents)
        }
        codes[student] = Code(sources, fingerprint(*sources.values()) - free)
    ours = {name: code._replace(runs=code.runs - free) for name, code in our_labs().items()}
    similar = similar_labs(codes, inputs.student_names, ours)
    return {who: replace(labs[who], code=codes[who], similar=similar[who]) for who in labs}


def our_labs() -> dict[str, Code]:
    """Every complete lab that we publish. Those in tests/ are not installed, so have no sources."""
    labs = {}
    for name, lab in json.loads(OUR_LABS.read_bytes()).items():
        sources = {}
        with suppress(OSError):
            sources = {path: text_of((PROJECT / path).read_bytes()) or "" for path in lab["files"]}
        labs[name] = Code(sources, frozenset(int(run, 16) for run in lab["runs"].split()))
    return labs


def _free_to_use(given: Sequence[Path]) -> frozenset[int]:
    """The code of common/, of the guides' examples, and of what the instructor handed out."""
    handed_out = python_files(search(given, students=given)).values()
    files = [*common_files().values(), *(data for each in handed_out for data in each.values())]
    pages = {
        page for lab in CONTRACTS for each in Language for page in pages_for(lab, each).values()
    }
    examples = [code for page in pages for code in re.findall(rb"```python\n(.*?)```", page, re.S)]
    return fingerprint(*{textwrap.dedent(text_of(data) or "") for data in [*files, *examples]})
