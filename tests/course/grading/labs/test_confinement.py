"""A confined lab reaches nothing of the instructor's. These labs are harmless: they only look."""

import json
import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from common.language import Language
from course.check.for_grading import Order
from course.grading.controller.labs import confinement
from course.grading.controller.labs.running import order_for
from course.grading.model.labs.lab import Lab
from tests.course.grading.made_up_class import write
from tests.course.grading.made_up_course import lab_files
from tests.programs import PROJECT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can confine a lab.")

LOOKING = """
import os, socket
def works(action):
    try:
        return bool(action())
    except OSError:
        return False
tries = dict(
    read=lambda: open({grades!r}).read(),
    write=lambda: open({grades!r}, "w"),
    answers=lambda: open({answers!r}).read(),
    server=lambda: socket.create_connection(("127.0.0.1", {port}), 2),
    variable=lambda: os.environ.get("INSTRUCTORS_TOKEN"),
    screen=lambda: os.stat("/tmp/.X11-unix/X{screen}").st_ino == {inode},
)
raise ValueError("reached: " + ",".join(name for name in tries if works(tries[name])) + ".")
"""


@pytest.fixture
def reached(display, tmp_path, monkeypatch):
    """What a lab could reach, when it is checked or played."""
    monkeypatch.setenv("INSTRUCTORS_TOKEN", "made up")
    grades, screen = tmp_path / "grades.csv", os.environ["DISPLAY"][1:]
    grades.write_text("Ann,5")
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = LOOKING.format(
            grades=str(grades),
            answers=str(PROJECT / "tests/course/check/cases.diff"),
            port=server.getsockname()[1],
            screen=screen,
            inode=os.stat(f"/tmp/.X11-unix/X{screen}").st_ino,  # noqa: PTH116
        ).encode()
        gun, files = "cannon/model/cannon/gun.py", lab_files("cannon")
        files = files | {gun: files[gun] + code, "run.py": code}

        def reached(task, sandbox):
            with (tmp_path / "errors").open("w+b") as errors:
                lab = confinement.LabProcess(Order(task, "cannon", files), sandbox, errors)
                with closing(lab):
                    output = lab.process.stdout.read()
                errors.seek(0)
                said = json.loads(output)["messages"]["en"] if output else errors.read().decode()
            return said.partition("ValueError: reached: ")[2].partition("\n")[0], grades.read_text()

        yield reached


def test_without_confinement_the_lab_reaches_everything(reached):
    """Or the next two tests would prove nothing."""
    assert reached("check", ()) == ("read,write,answers,server,variable,screen.", "")


def test_a_checked_lab_reaches_nothing(confined, reached):
    assert reached("check", confinement.sandbox()) == (".", "Ann,5")


def test_a_played_game_reaches_only_the_screen(confined, reached):
    assert reached("play", confinement.sandbox()) == ("screen.", "Ann,5")


@pytest.mark.parametrize("way", ["link", ".."])
def test_it_is_confined_however_python_was_reached(confined, tmp_path, way):
    if way == "link":
        python = tmp_path / "python"
        python.symlink_to(Path(sys.executable).resolve())
    else:
        python = tmp_path / os.path.relpath(sys.executable, tmp_path)
    code = f"import {confinement.__name__} as confinement; assert confinement.sandbox()"
    subprocess.run(
        [f"./{python.relative_to(tmp_path)}", "-c", code],
        cwd=tmp_path,
        check=True,
        env=os.environ | {"PYTHONPATH": str(PROJECT)},
    )


def test_no_link_that_leaves_the_hand_in_is_followed(unconfined, grade, tmp_path):
    write(tmp_path, {"private/secret.txt": "#.#\n.#.\n", "private/secret.py": "TOKEN = 1"})
    write(tmp_path / "class/Bob", lab_files("nonogram"))
    ann = write(tmp_path / "class/Ann", lab_files("nonogram", "nobody's") | {"art/own.txt": "##"})
    (ann / "nonogram/model/board.py").symlink_to(tmp_path / "class/Bob/nonogram/model/board.py")
    (ann / "secret.txt").symlink_to(tmp_path / "private/secret.txt")
    (ann / "private").symlink_to(tmp_path / "private")
    (ann / "pictures").symlink_to(ann / "art")
    files = order_for("check", ann, Lab("nonogram", 4, ann), Language.EN).files
    assert "pictures/own.txt" in files
    assert not [path for path in files if "secret" in path or "board.py" in path.split("/")]
    student = grade(tmp_path / "class")[1]["Ann"]
    assert (student["similar"], student["files"]) == ([], [str(ann / "art/own.txt")])
