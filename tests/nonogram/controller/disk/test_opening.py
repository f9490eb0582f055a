import re
import subprocess
import sys

import pytest

from common.decoding import BadFileError
from common.language import Language
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.formats.non import write_non
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.webpbn import write_webpbn
from nonogram.model.formats.writing import write_plain
from nonogram.view.files.refusals import TASK_PROBLEMS, explain
from tests.nonogram.pictures import BOAT, puzzle_of


@pytest.mark.parametrize("write", [write_plain, write_non, write_webpbn])
@pytest.mark.parametrize("name", ["boat.txt", "boat.non", "boat.xml", "boat"])
def test_the_content_decides_the_format_whatever_the_name(tmp_path, write, name):
    (tmp_path / name).write_bytes(write(puzzle_of(*BOAT)))
    assert open_puzzle(tmp_path / name).puzzle == puzzle_of(*BOAT)


@pytest.mark.parametrize(
    ("language", "words"), [(Language.EN, "4.*colour"), (Language.RU, "4.*цветной")]
)
def test_a_refusal_gives_the_line_and_the_cause_in_the_users_language(tmp_path, language, words):
    (tmp_path / "red.non").write_text("width 2\nheight 1\nrows\n1r,1g\ncolumns\n1r\n1g\n")
    with pytest.raises(BadFileError) as refusal:
        open_puzzle(tmp_path / "red.non")
    assert re.search(words, explain(refusal.value, language))


def test_every_problem_with_a_task_has_its_words():
    assert set(TASK_PROBLEMS) == set(TaskProblem)


def test_a_text_picture_opens_without_any_heavy_module(tmp_path):
    (tmp_path / "boat.txt").write_text("\n".join(BOAT))
    code = (
        "import sys\n"
        "from nonogram.controller.disk.opening import Path, open_puzzle\n"
        "open_puzzle(Path(sys.argv[1]))\n"
        "print({'xml', 'pyexpat', 'html', 'pysat', 'PIL', 'tkinter'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, tmp_path / "boat.txt"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
