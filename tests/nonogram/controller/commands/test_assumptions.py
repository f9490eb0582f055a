"""What a reader had to assume is said by every command, not only by the window."""

import csv
import json
from pathlib import Path

import pytest

from common.language import Language
from course.grading.controller.commands import check
from nonogram.controller.commands import convert, printing


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("3 2 1 1 1 0 1 0", "a flat list, assumed row by row"),
        ("3 2\n3\n1\n1\n2\n1\n", "rows assumed first"),
        ("###\n.#.\n", None),
    ],
)
@pytest.mark.parametrize(
    ("command", "rest"), [(check, []), (convert, ["out.txt"]), (printing, ["-o", "out.pdf"])]
)
def test_an_assumption_is_said(tmp_path, monkeypatch, capsys, command, rest, content, note):
    monkeypatch.chdir(tmp_path)
    Path("tee.txt").write_text(content)
    assert command.main(["tee.txt", *rest], Language.EN) == 0
    said = "".join(capsys.readouterr())
    assert note in said if note else "assumed" not in said


def test_an_assumption_is_in_the_json_and_the_table(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("clues.txt").write_text("3 2\n3\n1\n1\n2\n1\n")
    Path("picture.txt").write_text("###\n.#.\n")
    check.main(["clues.txt", "picture.txt", "--json", "--csv", "out.csv"], Language.EN)
    clues, picture = json.loads(capsys.readouterr().out)["files"]
    assert (clues["assumed"], picture.get("assumed")) == (["rows_first"], None)
    clues, picture = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert ("rows assumed first" in clues["assumed"], picture["assumed"]) == (True, "")
