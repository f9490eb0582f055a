"""Every command treats the file that it writes in the same way."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from nonogram.__main__ import _main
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
