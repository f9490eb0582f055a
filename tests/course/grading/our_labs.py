"""Every complete lab that we publish.

After a change to one, `python -m tests.course.grading.our_labs` writes their fingerprints anew.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from course.check.contracts import CONTRACTS
from course.grading.controller.labs.finding import OUR_LABS
from course.grading.model.labs.fingerprint import fingerprint
from tests import guides
from tests.course.check.test_cases import put_case
from tests.programs import PROJECT


def published_labs():
    """Each lab's sources by their paths in the project. Those of a case are in no file."""
    labs = {}
    for lab in CONTRACTS:
        names = [name for stage in guides.stages_of(guides.read_page(lab)) for name in stage.answer]
        labs[lab] = _sources([PROJECT / name for name in names], PROJECT)
    for folder in sorted(PROJECT.glob("tests/course/check/*_labs/*")):
        labs[f"{folder.parent.name}/{folder.name}"] = _sources(folder.rglob("*.py"), PROJECT)
    for case in "beginner", "own-format":
        with TemporaryDirectory() as name:
            package = CONTRACTS[put_case(case, Path(name))].package
            labs[f"cases.diff/{case}"] = _sources(Path(name, package).rglob("*.py"), name)
    return labs


def _sources(files, top):
    return {file.relative_to(top).as_posix(): file.read_text("utf-8") for file in sorted(files)}


def fingerprints():
    return {
        name: {
            "files": [] if name.startswith("cases") else sorted(sources),
            "runs": " ".join(f"{run:x}" for run in sorted(fingerprint(*sources.values()))),
        }
        for name, sources in published_labs().items()
    }


if __name__ == "__main__":
    OUR_LABS.write_text(json.dumps(fingerprints(), indent=1) + "\n", newline="\n")
