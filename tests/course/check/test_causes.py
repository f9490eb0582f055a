"""A usual slip is named as its cause, once, and where it is."""

import shutil
import sys

import pytest

from tests.course.check.folders import add_to, put_our_lab, run_check

BOARD = "nonogram/model/board.py"


@pytest.mark.parametrize(
    "name",
    ["model/Board.py", "model/board.py.txt", "model/board.py.py", "model/board", "board.py"],
)
def test_a_misnamed_or_misplaced_file_is_found(folder, name):
    put_our_lab("nonogram", folder)
    (folder / BOARD).rename(folder / "aside").rename(folder / "nonogram" / name)
    status, output = run_check("nonogram", folder)
    assert status == 1
    assert f"there is nonogram/{name}. Rename or move it" in output


@pytest.mark.parametrize(("encoding", "line"), [("cp1251", 2), ("cp866", 2), ("utf-16", 1)])
def test_a_source_in_another_encoding_is_to_be_saved_as_utf_8(folder, encoding, line):
    put_our_lab("nonogram", folder)
    (folder / BOARD).write_text("import sys\nTITLE = 'Поле'\n", encoding=encoding)
    status, output = run_check("nonogram", folder)
    assert status == 1
    assert "save it as UTF-8" in output
    assert f"{BOARD}, line {line}" in output


def test_a_syntax_error_in_a_declared_encoding_is_still_a_syntax_error(folder):
    put_our_lab("nonogram", folder)
    (folder / BOARD).write_text("# coding: cp1251\nTITLE = 'Поле' +\n", encoding="cp1251")
    assert "a syntax error" in run_check("nonogram", folder)[1]


@pytest.mark.parametrize(
    ("parent", "body", "is_the_cause"),
    [
        ("tk.Tk", "self.title('A')", True),
        ("tk.Toplevel", "self.title('A')", True),
        ("tk.Tk", "self.title('A'); super().__init__()", True),
        ("tk.Tk", "super().__init__(); self.titel('A')", False),
        ("Stored", "self.height = 1", True),
        ("Stored", "super().__init__(); self.lenght", False),
        ("Stored", "super().__init__(); self.area", False),
    ],
)
def test_a_missing_call_of_super_is_named(display, folder, parent, body, is_the_cause):
    put_our_lab("nonogram", folder)
    stored = (
        "class Stored:\n def __init__(self): self.size = 1; self.all = [].count(0) and self.area"
    )
    mine = f"class Mine({parent}):\n def __init__(self): {body}"
    add_to(folder / BOARD, f"import tkinter as tk\n{stored}\n{mine}\nMine().size")
    status, output = run_check("nonogram", folder, "--stage", 3)
    assert status == 1
    assert ("Mine.__init__ must begin by calling super().__init__" in output) is is_the_cause
    assert body in output


@pytest.mark.parametrize("inner", ["lab", "lab/lab-main"])
def test_a_lab_in_a_deeper_folder_is_pointed_out(folder, inner):
    put_our_lab("nonogram", folder / inner)
    status, output = run_check("nonogram", folder)
    assert (status, output.partition(". Check")[0]) == (1, f"The lab is in {folder / inner}")


def test_the_package_given_as_the_folder_leads_to_the_lab(folder):
    put_our_lab("nonogram", folder)
    assert f"The lab is in {folder}. " in run_check("nonogram", folder / "nonogram")[1]


def test_a_file_or_zip_is_no_folder(folder):
    put_our_lab("nonogram", folder)
    for path in (folder / "run.py", shutil.make_archive(str(folder), "zip", folder)):
        status, output = run_check("nonogram", path)
        assert status == 2
        assert f"{path} is a file" in output


def test_a_lab_with_other_names_gets_directions_that_work(folder):
    folder.mkdir()
    (folder / "main.py").write_text("import tkinter\n")
    for _ in range(2):
        status, output = run_check("dragon", folder)
        assert (status, output[:15]) == (1, "Nothing was run")
        assert "“Marking a student's program” in guide/reference.md" in output
        run_check("dragon", folder, command="new")
    assert "Marking a student's program" in (folder / "guide/reference.md").read_text("utf-8")
    put_our_lab("dragon", folder)
    assert run_check("dragon", folder, "--stage", 1)[0] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="There these work.")
@pytest.mark.parametrize(
    ("code", "is_the_cause"),
    [
        ("import winsound", True),
        ("import ctypes; ctypes.windll.shcore", True),
        ("tk.Tk().iconbitmap('duck.ico')", True),
        ("tk.Tk().iconbitmap(default='duck.ico')", True),
        ("tk.Tk().state('zoomed')", True),
        ("tk.Tk().attributes('-toolwindow', True)", True),
        ("tk.Label(background='SystemButtonFace')", True),
        ("import PIL.Image", True),
        ("import randon", False),
        ("tk.Tk().state('big')", False),
        ("tk.Tk().attributes('-topmots', True)", False),
        ("tk.Label(background='sky')", False),
    ],
)
def test_what_only_another_computer_has_is_named(display, folder, code, is_the_cause):
    put_our_lab("nonogram", folder)
    add_to(folder / BOARD, f"import tkinter as tk\n{code}")
    status, output = run_check("nonogram", folder, "--stage", 3)
    assert (status, "This computer." in output) == (1, is_the_cause), output
    assert code in output
