"""Folders such as a student would have, and the command that checks them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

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
