"""Every report of a sample class, to the letter, so that no change to them goes unnoticed.

After a change that is meant, `python -m tests.course.grading.test_pinned_reports` writes them anew.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.course.grading.made_up_class import make_class
from tests.programs import PROJECT

PINNED = Path(__file__).parent / "pinned"


def reports_of_the_sample_class(folder, language):
    for student in sorted(make_class(folder / "class").iterdir())[3:22]:
        shutil.rmtree(student)  # These differ only in the form of one picture.
    outputs = {"--gradebook": "gradebook.csv", "--csv": "files.csv", "--html": "page.html"}
    command = [sys.executable, "-m", "nonogram", "check", "class", "--json", "--lang", language]
    command += [word for pair in outputs.items() for word in pair]
    environment = os.environ | {
        "PYTHONPATH": str(PROJECT),
        "CANVAS_LABS_HOME": str(folder / "home"),
    }
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    reports = {name: (folder / name).read_text(encoding="utf-8-sig") for name in outputs.values()}
    reports["report.json"] = json.dumps(json.loads(done.stdout), ensure_ascii=False) + "\n"
    return {f"{language}-{name}": steady(words) for name, words in reports.items()}


def steady(report):
    """Without the solver's times, and with a line for each file of the JSON."""
    report = re.sub(r'"seconds": [\d.e-]+', '"seconds": 0', report).replace("}, {", "},\n{")
    return re.sub(r"(?<=[,;])\d+[.,]\d{3}(?=[,;])", "0", report)


@pytest.mark.skipif(sys.platform == "win32", reason="The pinned paths have forward slashes.")
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_reports_are_as_pinned(tmp_path, language):
    for name, words in reports_of_the_sample_class(tmp_path, language).items():
        assert words == (PINNED / name).read_text(encoding="utf-8"), name


if __name__ == "__main__":
    for language in ("en", "ru"):
        with TemporaryDirectory() as scratch:
            for name, words in reports_of_the_sample_class(Path(scratch), language).items():
                (PINNED / name).write_text(words, encoding="utf-8", newline="\n")
