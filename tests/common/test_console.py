"""Every command finishes its work, whatever has become of its output."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.nonogram.pictures import BOAT

COMMANDS = {
    "check boat.txt --html out.html --csv out.csv": "out.csv",
    "check boat.txt --json --csv out.csv": "out.csv",
    "convert boat.txt out.non": "out.non",
    "print boat.txt -o out.pdf": "out.pdf",
}


@pytest.fixture(autouse=True)
def _boat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("boat.txt").write_text("\n".join(BOAT))


def run(line, **streams):
    return subprocess.run([sys.executable, "-m", "nonogram", *line.split()], **streams)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_reader_that_has_left_changes_nothing(line):
    reading, writing = os.pipe()
    os.close(reading)
    result = run(line, stdout=writing, stderr=writing)
    os.close(writing)
    assert result.returncode == 0
    assert Path(COMMANDS[line]).read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's device that is always full.")
@pytest.mark.parametrize("line", COMMANDS)
def test_a_full_output_is_reported_once_and_the_files_are_still_written(line):
    with Path("/dev/full").open("w") as full:
        result = run(line, stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 2
    assert result.stderr.count("The output cannot be written (No space left on device)") == 1
    assert "Error" not in result.stderr
    assert Path(COMMANDS[line]).read_bytes()


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_works_with_no_output_at_all(line):
    program = (
        "import runpy, sys; sys.stdout = sys.stderr = None;"
        "runpy.run_module('nonogram', run_name='__main__', alter_sys=True)"
    )
    assert subprocess.call([sys.executable, "-c", program, *line.split()]) == 0
    assert Path(COMMANDS[line]).read_bytes()


def test_redirected_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1251")
    result = run("check boat.txt --csv отчёт.csv --lang ru", capture_output=True)
    assert "×" in result.stdout.decode("utf-8")
    assert "отчёт.csv" in result.stderr.decode("utf-8")
