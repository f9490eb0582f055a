"""What a reader had to assume is said by every command, not only by the window."""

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
