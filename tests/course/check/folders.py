"""Folders such as a student would have, and the command that checks them."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from course.folder.starter import start_folder
from tests import guides
from tests.programs import PROJECT


def run_check(*arguments, command="check", without_display=False):
    """On a Python with nothing installed. Returns the exit status and the output."""
    words = [sys.executable, "-S", "-m", "course", command, *map(str, arguments)]
    environment = {**os.environ, "PYTHONUTF8": "1", **({"DISPLAY": ""} if without_display else {})}
    done = subprocess.run(
        words, cwd=PROJECT, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 2 or done.stderr == ""
    assert "Phrase(" not in done.stdout  # One was put into an f-string.
    return done.returncode, done.stdout + done.stderr


def start_own_check(folder, *arguments, **options):
    """The folder's check.py, which cannot see our project."""
    words = [sys.executable, "-S", "check.py", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(words, cwd=folder, encoding="utf-8", **(pipes | options))


def run_own_check(folder, *arguments, typed=""):
    with start_own_check(folder, *arguments) as check:
        output, _ = check.communicate(typed, timeout=200)
    return check.returncode, output


def add_to(file, code):
    with file.open("a", encoding="utf-8") as source:
        print(f"\n{code}", file=source)


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put_released_folder(lab, folder):
    """As the release fe7c723 made it."""
    command = ["git", "archive", "--format=zip", "fe7c723", "common"]
    old = shutil.which("git") and subprocess.run(command, cwd=PROJECT, capture_output=True)
    if not old or old.returncode:
        pytest.skip("It needs the project's history.")
    put_our_lab(lab, folder)
    for name in ("common", "guide"):
        shutil.rmtree(folder / name)
    for name in ("check.py", "checker.pyz", "README.md", ".gitignore", ".gitlab-ci.yml"):
        (folder / name).unlink()
    zipfile.ZipFile(io.BytesIO(old.stdout)).extractall(folder)


def put_our_lab(lab, folder, stages=None):
    """The files that the guide gives as the answers, up to a stage."""
    start_folder(lab, folder)
    for stage in guides.stages_of(guides.read_page(lab))[:stages]:
        for name in stage.answer:
            shutil.copyfile(PROJECT / name, folder / name)
    for name in ("heart.txt", "cat.txt") if lab == "nonogram" else ():
        shutil.copyfile(PROJECT / "puzzles" / name, folder / "puzzles" / name)


def put_other_lab(lab, folder, kind="other_labs"):
    start_folder(lab, folder)
    shutil.copytree(Path(__file__).parent / kind / lab, folder, dirs_exist_ok=True)


LABS = {
    "ours": put_our_lab,
    "other": put_other_lab,
    "plain_tk": lambda lab, folder: put_other_lab(lab, folder, "plain_tk_labs"),
}
