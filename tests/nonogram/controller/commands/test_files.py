import subprocess
import sys

import pytest

from common.language import Language
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.files import RefusedFileError
from nonogram.model.formats.non import write_non
from nonogram.model.formats.plain import write_plain
from nonogram.model.formats.webpbn import write_webpbn
from tests.nonogram.pictures import BOAT, puzzle_of


@pytest.mark.parametrize("write", [write_plain, write_non, write_webpbn])
@pytest.mark.parametrize("name", ["boat.txt", "boat.non", "boat.xml", "boat"])
def test_the_content_decides_the_format_whatever_the_name(tmp_path, write, name):
    (tmp_path / name).write_bytes(write(puzzle_of(*BOAT)))
    assert open_puzzle(tmp_path / name, Language.EN).puzzle == puzzle_of(*BOAT)


@pytest.mark.parametrize(
    ("language", "words"), [(Language.EN, "4.*colour"), (Language.RU, "4.*цветной")]
)
def test_a_refusal_gives_the_line_and_the_cause_in_the_users_language(tmp_path, language, words):
    (tmp_path / "red.non").write_text("width 1\nheight 1\nrows\n1r\ncolumns\n1r\n")
    with pytest.raises(RefusedFileError, match=words):
        open_puzzle(tmp_path / "red.non", language)


def test_a_text_picture_opens_without_any_heavy_module(tmp_path):
    (tmp_path / "boat.txt").write_text("\n".join(BOAT))
    code = (
        "import sys\n"
        "from nonogram.controller.commands.files import Language, Path, open_puzzle\n"
        "open_puzzle(Path(sys.argv[1]), Language.EN)\n"
        "print({'xml', 'pyexpat', 'html', 'pysat', 'PIL', 'tkinter'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, tmp_path / "boat.txt"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
