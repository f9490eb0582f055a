"""A whole class: `python -m tests.benchmarks.course [likeness | running]`.

`likeness` compares 300 students against 30. `running` grades the made-up class of 30, against
`course check` on each lab in turn, and compares their verdicts. It takes about ten minutes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from course.grading.controller.labs.finding import compared, lab_in
from course.grading.model.report import Inputs
from tests.course.grading.made_up_class import write
from tests.course.grading.made_up_course import hand_ins, make_course
from tests.course.grading.our_labs import published_labs
from tests.desktop import desktop
from tests.programs import PROJECT


def likeness(_):
    """Each student has one of our 17 labs, so there are far more pairs than in a real class."""
    labs = list(published_labs().values())

    def seconds_for(count):
        folders = [Path(f"class/{number}") for number in range(count)]
        files = {
            folder: {folder / path: source.encode() for path, source in labs[n % len(labs)].items()}
            for n, folder in enumerate(folders)
        }
        started = time.process_time()
        found = {folder: lab_in(files[folder], folder, "") for folder in folders}
        compared(found, files, Inputs([Path("class")], folders))
        return time.process_time() - started

    few, many = seconds_for(30), seconds_for(300)
    print(f"300 students: {many:.1f} s, against {few:.1f} s for 30 ({many / few:.1f}×)")


def running(folder):
    def course(*arguments):
        command, started = [sys.executable, "-m", "course", *arguments], time.perf_counter()
        done = subprocess.run(command, cwd=PROJECT, env=environment, capture_output=True)
        return done, time.perf_counter() - started

    download, _ = make_course(folder)
    with desktop() as display:
        environment = os.environ | display | {"CANVAS_LABS_HOME": str(folder / "home")}
        done, together = course("grade", download, "--json", "--trust")
        _, again = course("grade", download, "--json", "--trust")
        students = sorted(json.loads(done.stdout)["students"], key=lambda each: each["moodle_id"])
        in_turn, different = 0, []
        for student, files in zip(students, hand_ins(), strict=True):
            if student["whole"] is not None:
                own = next(write(folder / student["moodle_id"], files).rglob("run.py")).parent
                course("new", student["lab"], own)  # It adds a missing common/, as grading does.
                done, seconds = course("check", student["lab"], own, "--lang", "en")
                in_turn += seconds
                if done.stdout.count(b": done") != student["stages_done"]:
                    different.append(student["name"])
    print(f"{together:.0f} s, against {in_turn:.0f} s one by one ({together / in_turn:.2f}×)")
    print(f"A second time: {again:.1f} s. Other verdicts: {different or 'none'}")


if __name__ == "__main__":
    for benchmark in likeness, running:
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            with tempfile.TemporaryDirectory() as name:
                benchmark(Path(name))
