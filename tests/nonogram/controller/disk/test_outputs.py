"""Every command treats the file that it writes in the same way."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from common.decoding import BadFileError
from nonogram.__main__ import _main
from nonogram.controller.disk.outputs import check_output, stem_for
from nonogram.model.formats.problems import TaskProblem
from tests.nonogram.pictures import BOAT

_LINES = {
    "out.txt": "convert boat.txt out.txt --force",
    "out.pdf": "print boat.txt -o out.pdf --force",
    "out.html": "check boat.txt --html out.html",
}
_NOT_ON_WINDOWS = pytest.mark.skipif(sys.platform == "win32", reason="Needs links and pipes.")


@pytest.fixture(params=_LINES)
def output(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("boat.txt").write_text("\n".join(BOAT))
    return Path(request.param)


def write(output):
    with suppress(SystemExit):  # How `check` refuses a wrong call.
        _main([*_LINES[output.name].split(), "--lang", "en"])


@_NOT_ON_WINDOWS
def test_a_link_stays_and_its_file_is_written(output):
    Path("real").touch()
    output.symlink_to("real")
    write(output)
    assert output.is_symlink()
    assert Path("real").read_bytes()


@_NOT_ON_WINDOWS
def test_a_pipe_is_not_replaced(output, capsys):
    os.mkfifo(output)
    write(output)
    assert output.is_fifo()
    assert f"{output}: This is a folder or a device" in capsys.readouterr().err


def test_a_read_only_file_is_not_replaced(output, capsys, monkeypatch):
    output.write_text("precious")
    # An administrator may write to any file, so real permissions would prove nothing.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    write(output)
    assert output.read_text() == "precious"
    assert f"{output}: The file is read-only." in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows cannot replace an open file.")
def test_a_file_that_is_open_elsewhere_is_refused_before_the_work(tmp_path):
    with (tmp_path / "marks.csv").open("w"), pytest.raises(BadFileError) as refusal:
        check_output(tmp_path / "marks.csv")
    assert refusal.value.problem is TaskProblem.UNWRITABLE
    check_output(tmp_path / "marks.csv")


def test_a_folder_that_refuses_new_files_is_tried_only_once(tmp_path, monkeypatch):
    tries = []

    def refuse(path, mode):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(BadFileError) as refusal:
        check_output(tmp_path / "marks.csv")
    assert (refusal.value.facts["cause"], len(tries)) == ("Access is denied", 1)


def test_a_suggested_name_keeps_a_letter_that_macos_wrote_as_two_characters():
    assert stem_for("заи\u0306ка?") == "зайка"
