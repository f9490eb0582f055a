import subprocess
import sys

import pytest

from common.decoding import MAX_BYTES, BadFileError
from common.language import Language
from nonogram.controller.disk.opening import open_puzzle
from nonogram.controller.disk.saving import is_as_we_write_it
from nonogram.model.formats.image_kinds import ImageProblem
from nonogram.view.files.format_text import IMAGE_PROBLEMS
from nonogram.view.files.refusals import explain
from tests.nonogram.model.formats.images import image_of, ring, saved
from tests.nonogram.pictures import BOAT, drawn, puzzle_of
from tests.programs import PROJECT

WITHOUT_PILLOW_OR_TK = """
import runpy, sys
sys.modules["PIL"] = sys.modules["tkinter"] = None
runpy.run_module("nonogram", run_name="__main__")
"""


def convert_without_pillow(*arguments):
    command = [sys.executable, "-c", WITHOUT_PILLOW_OR_TK, "convert", *arguments]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8", check=False)


def test_an_image_is_known_by_its_content_and_may_be_larger_than_any_text(tmp_path):
    data = saved(image_of(BOAT).resize((1400, 1000), 0).convert("RGB"), "BMP")
    assert len(data) > MAX_BYTES
    (tmp_path / "boat.txt").write_bytes(data)
    assert drawn(open_puzzle(tmp_path / "boat.txt").puzzle.picture) == BOAT


def test_a_photo_is_refused_with_the_way_to_import_it(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(saved(ring(), "JPEG"))
    with pytest.raises(BadFileError) as refusal:
        open_puzzle(tmp_path / "photo.jpg")
    assert "import it in the editor" in explain(refusal.value, Language.EN)


def test_every_problem_has_its_words():
    assert set(IMAGE_PROBLEMS) == set(ImageProblem)


def test_only_an_image_needs_pillow(tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(BOAT))
    done = convert_without_pillow(tmp_path / "a.txt", tmp_path / "b.non", "--width", "14")
    assert (done.returncode, done.stderr) == (0, "")
    kinds = "PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM"
    for kind in kinds:
        (tmp_path / kind).write_bytes(saved(image_of(BOAT), kind))
    for source, target in [("a.txt", "b.png"), *((kind, "c.txt") for kind in kinds)]:
        done = convert_without_pillow(tmp_path / source, tmp_path / target)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert "pip install Pillow" in done.stderr


def test_a_png_that_a_release_wrote_is_still_ours_to_save_over(tmp_path):
    released = PROJECT / "tests/samples/version-1/boat.png"
    puzzle = open_puzzle(released).puzzle
    assert is_as_we_write_it(released, puzzle)
    assert not is_as_we_write_it(released, puzzle._replace(title="Another"))
    assert not is_as_we_write_it(released, puzzle_of(*BOAT[::-1], title=puzzle.title))
    (tmp_path / "cut.png").write_bytes(released.read_bytes()[:-40])
    assert not is_as_we_write_it(tmp_path / "cut.png", puzzle)
