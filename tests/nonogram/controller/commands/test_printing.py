import os
import subprocess
import sys
from pathlib import Path

import pytest

from common.language import Language
from nonogram.controller.commands import printing
from nonogram.controller.disk import worksheets
from nonogram.view.printing import lettering
from tests.nonogram.paper import page_texts
from tests.nonogram.pictures import BOAT, puzzle_of

ROOT = Path(__file__).parents[4]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("boat.txt").write_text("\n".join(BOAT))


def run(line, language=Language.EN):
    return printing.main(line.split(), language)


def write_clues(rows, columns):
    size = [f"width {len(columns)}", f"height {len(rows)}"]
    Path("clues.non").write_text("\n".join([*size, "rows", *rows, "columns", *columns]))


def test_a_sheet_is_written_without_answers_unless_they_are_asked_for(capsys):
    assert run("boat.txt -o sheet.pdf") == 0
    assert capsys.readouterr() == ("Saved sheet.pdf: 1 puzzle on 1 A4 page.\n", "")
    (page,) = page_texts("sheet.pdf")
    assert "boat" in page


def test_bundled_puzzles_get_their_titles_in_the_chosen_language():
    heart = ROOT / "puzzles" / "heart.txt"
    assert printing.main([str(heart), "-o", "a.pdf", "--answers"], Language.RU) == 0
    sheet, answers = page_texts("a.pdf")
    assert "Сердце" in sheet
    assert "Ответ" in answers


@pytest.mark.parametrize(
    ("rows", "columns", "caption", "note"),
    [
        ("21", "21", "Answer", ""),
        ("11", "11", "One of several answers", "clues: The puzzle has several solutions"),
        ("20", "20", None, "clues: The puzzle has no solution"),
    ],
)
def test_a_file_of_clues_is_solved_for_its_answer(capsys, rows, columns, caption, note):
    write_clues(rows, columns)
    assert run("clues.non -o sheet.pdf --answers") == 0
    assert capsys.readouterr().err.partition(",")[0] == note
    assert [caption in page for page in page_texts("sheet.pdf")[1:]] == ([True] if caption else [])


def test_running_out_of_time_is_told_and_a_picture_is_still_its_own_answer(monkeypatch):
    monkeypatch.setattr(worksheets, "_SECONDS_TO_CHECK", 0)
    boat = puzzle_of(*BOAT, title="Boat")
    puzzles = [boat._replace(picture=None, title="Clues"), boat]
    printed = worksheets.save_worksheets(puzzles, Path("a.pdf"), True, Language.EN, seconds=0)
    assert printed.notes == ["Clues: No solution was found in 0 s, so the puzzle has no answer."]
    assert "2. Boat" in page_texts("a.pdf")[1]


def test_every_refused_file_is_named_with_its_cause_and_nothing_is_written(capsys):
    Path("empty.txt").touch()
    assert run("gone.txt boat.txt empty.txt -o sheet.pdf") == 1
    assert capsys.readouterr().err.splitlines() == [
        "gone.txt: There is no such file.",
        "empty.txt: The file is empty.",
        "No PDF was written.",
    ]
    assert not Path("sheet.pdf").exists()


def test_an_existing_file_is_replaced_only_with_force(capsys):
    Path("sheet.pdf").write_text("precious")
    assert run("boat.txt -o sheet.pdf") == 1
    assert "--force" in capsys.readouterr().err
    assert Path("sheet.pdf").read_text() == "precious"
    assert run("boat.txt -o sheet.pdf --force") == 0
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("boat.txt", "one of the puzzles"),
        ("folder.pdf/../puzzle.pdf", "one of the puzzles"),
        ("other.txt", "must end in .pdf"),
        (".", "must end in .pdf"),
        ("gone/sheet.pdf", "no such folder"),
        ("folder.pdf", "not a file"),
        ("x" * 300 + ".pdf", "cannot be written"),
    ],
    ids=lambda words: words[:24],
)
def test_a_bad_output_is_refused_even_with_force_and_changes_nothing(capsys, output, cause):
    Path("folder.pdf").mkdir()
    for name in ("puzzle.pdf", "other.txt"):
        Path(name).write_text("#.\n##")
    before = {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}
    assert run(f"boat.txt puzzle.pdf -o {output} --force") == 1
    assert cause in capsys.readouterr().err
    assert {path: path.is_file() and path.read_bytes() for path in Path().iterdir()} == before


def test_a_computer_with_no_font_at_all_is_told_what_to_install(capsys, monkeypatch):
    monkeypatch.setattr(lettering, "_FONT_FILES", [])
    monkeypatch.setattr(lettering.ImageFont, "load_default", lambda: None)  # As in Pillow 9.
    assert run("boat.txt -o sheet.pdf") == 1
    assert "install DejaVu Sans" in capsys.readouterr().err


@pytest.mark.parametrize(("missing", "status", "said"), [("tkinter", 0, ""), ("PIL", 1, "Pillow")])
def test_it_needs_no_display_or_tkinter_and_asks_for_pillow(missing, status, said):
    script = (
        f"import sys; sys.modules[{missing!r}] = None\n"
        "from common.language import Language\n"
        "from nonogram.controller.commands.printing import main\n"
        "sys.exit(main(['boat.txt', '-o', 'sheet.pdf', '--answers'], Language.EN))"
    )
    environment = os.environ | {"DISPLAY": "", "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, Path("sheet.pdf").exists()) == (status, not status)
    assert said in done.stderr
    assert "Traceback" not in done.stderr


def test_a_file_that_appears_during_the_work_is_not_replaced(capsys, monkeypatch):
    def pdf(_):
        Path("sheet.pdf").write_text("precious")
        return b"%PDF"

    monkeypatch.setattr("nonogram.view.printing.worksheets.Worksheets.pdf", pdf)
    assert run("boat.txt -o sheet.pdf") == 1
    assert "--force" in capsys.readouterr().err
    assert Path("sheet.pdf").read_text() == "precious"


def test_ctrl_c_says_that_nothing_was_written(capsys, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(worksheets, "solve_within", interrupted)
    assert run("boat.txt -o sheet.pdf --answers") == 130
    assert "Nothing was written" in capsys.readouterr().err


def test_every_picture_of_a_file_is_printed():
    Path("two.txt").write_text("#.\n##\n\n.#\n##")
    assert run("two.txt -o sheet.pdf") == 0
    (page,) = page_texts("sheet.pdf")
    assert "two (1)" in page
    assert "two (2)" in page


def test_a_wildcard_that_the_shell_left_is_expanded(capsys):
    Path("[2]").mkdir()
    Path("[2]", "bar.txt").write_text("###")
    assert run("*.txt [2]/*.txt -o sheet.pdf") == 0
    assert "2 puzzles" in capsys.readouterr().out
    assert run("*.non -o other.pdf") == 1
    assert capsys.readouterr().err.startswith("*.non: There is no such file.")


def test_an_output_that_cannot_be_written_is_reported_before_any_file_is_read(capsys):
    assert run(f"missing.txt -o {'x' * 300}.pdf") == 1
    printed = capsys.readouterr().err
    assert ("cannot be written" in printed, "missing" in printed) == (True, False)
