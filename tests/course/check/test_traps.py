"""Code that would hang or end the check gets a plain message, with the student's own line."""

import os
import signal
import sys
import time

import pytest

from tests.course.check.folders import add_to, put_our_lab, run_check, start_own_check
from tests.programs import until

CLUES = "nonogram/model/clues.py"


def clue_of(*lines):
    return "def clue_of(line):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("code", "said", "line"),
    [
        ("def clue(line): ...", "it has no clue_of", None),
        ("def clue_of(): ...", "it defines clue_of(line)", None),
        ("def clue_of(line)\n    pass", "a syntax error", 1),
        ("def clue_of(line):\npass", "IndentationError", 2),
        ("import numpy_of_mine", "No module named 'numpy_of_mine'", 1),
        ("from nonogram.model.solver import x", "No module named 'nonogram.model.solver'", 1),
        (clue_of("return 1 / 0"), "ZeroDivisionError", 2),
        (clue_of("return clue_of(line)"), "RecursionError", 2),
        (clue_of("pass"), "the names, arguments and types are those of the guide", None),
        (clue_of("while True: pass"), "an endless loop", 2),
        (clue_of("import time", "def f():", " while 1: pass", "time.sleep(1)", "f()"), "loop", 4),
        (clue_of("while True:", " try: len(line)", " except: pass"), "an endless loop", ""),
        (clue_of("return input('Ну?')"), "it waits for an answer to input()", 2),
        (clue_of("import sys", "sys.exit(0)"), "ended the whole program with sys.exit", 3),
        (clue_of("breakpoint()"), "or check with --debug", 2),
        (clue_of("exit()"), "ended the whole program", 2),
        (clue_of("import os", "os._exit(0)"), "Python itself ended", None),
        (clue_of("while True: print('Привет')"), "a flood of output", 2),
        ("import tkinter\ntkinter.Tk().mainloop()", "the model does not import tkinter", 1),
        ("from common.view.window import Window", "the model does not import tkinter", 1),
        (clue_of("raise ValueError('\\x1b[2J' + 'x' * 10**6)"), "xxx…", 2),
    ],
)
def test_a_fault_in_the_model_is_named_with_its_line(folder, code, said, line):
    put_our_lab("nonogram", folder)
    (folder / CLUES).write_text(f"{code}\nClue = tuple\n", encoding="utf-8")
    status, output = run_check("nonogram", folder)
    assert status == 1
    assert output.startswith("Stage 1. Reading a picture: NOT DONE\n")
    assert said in output
    assert (f"{CLUES}, line {line}" in output) if line is not None else CLUES + "," not in output
    assert "Traceback" not in output
    assert "\x1b" not in output
    assert len(output) < 5000


def test_a_missing_file_is_named_and_ours_does_not_stand_in_for_it(folder):
    put_our_lab("nonogram", folder)
    (folder / "nonogram/model/reader.py").unlink()
    status, output = run_check("nonogram", folder)
    assert status == 1
    assert "there is a file nonogram/model/reader.py" in output


@pytest.mark.parametrize(
    ("name", "code", "said"),
    [
        ("view/sheet.py", "import tkinter; tkinter.Tk().mainloop()", "it calls mainloop"),
        ("view/sheet.py", "while True: pass", "an endless loop"),
        ("lab.py", "import sys; sys.exit()", "the program has ended"),
        ("lab.py", "name = input()", "input()"),
        (
            "lab.py",
            "import tkinter; r = tkinter.Tk(); r.after(0, lambda: 1 / 0); r.mainloop()",
            "Zero",
        ),
    ],
)
def test_a_fault_among_the_windows_is_named_with_its_line(display, folder, name, code, said):
    put_our_lab("nonogram", folder)
    (folder / "nonogram" / name).write_text(code, encoding="utf-8")
    status, output = run_check("nonogram", folder, "--stage", 3)
    assert status == 1
    assert said in output
    assert f"nonogram/{name}, line 1: {code}" in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_code_as_notepad_saves_it_passes_and_its_prints_are_dropped(folder, encoding):
    put_our_lab("nonogram", folder)
    code = (folder / CLUES).read_text(encoding="utf-8") + "print('Отладка')\n"
    (folder / CLUES).write_text(code, encoding=encoding, newline="\r\n")
    assert run_check("nonogram", folder, "--stage", 1) == (0, "Stage 1. Reading a picture: done\n")


@pytest.mark.parametrize("then", ["", "while True: pass"])
def test_a_process_that_the_lab_starts_is_ended(folder, tmp_path, then):
    beats = tmp_path / "beats"
    beating = f"import time\nwhile True: open({str(beats)!r}, 'a').write('.'); time.sleep(0.02)"
    put_our_lab("nonogram", folder)
    with (folder / CLUES).open("a", encoding="utf-8") as file:
        print("import os, subprocess, time", file=file)
        print(f"subprocess.Popen({[sys.executable, '-c', beating]})", file=file)
        print(
            f"while not os.path.exists({str(beats)!r}): time.sleep(0.01)", then, sep="\n", file=file
        )
    assert run_check("nonogram", folder, "--stage", 1)[0] == bool(then)
    time.sleep(0.5)
    count = beats.stat().st_size
    time.sleep(0.5)
    assert beats.stat().st_size == count


@pytest.mark.skipif(
    sys.platform == "darwin" or "WINEPREFIX" in os.environ, reason="It enforces no such limit."
)
@pytest.mark.parametrize("piece", ["bytearray(2**24)", "[0] * 2000"])
def test_a_lab_that_eats_memory_is_stopped_at_a_gigabyte(folder, piece):
    put_our_lab("nonogram", folder)
    count = 100 if piece.startswith("byte") else 100_000  # 1.6 GB, in case no limit holds.
    add_to(folder / CLUES, f"heap = [{piece} for _ in range({count})]")
    status, output = run_check("nonogram", folder, "--stage", 1)
    assert status == 1
    assert "about 1 GB of memory" in output
    assert "heap = [" in output


@pytest.mark.parametrize("how", ["SIGHUP", "SIGKILL"] if sys.platform != "win32" else ["SIGTERM"])
def test_a_check_that_is_cut_short_leaves_no_process_or_copy(folder, tmp_path, how):
    beats, temporary = tmp_path / "beats", tmp_path / "temporary"
    temporary.mkdir()
    put_our_lab("nonogram", folder)
    beat = f"open({str(beats)!r}, 'a').write('.'); time.sleep(0.02)"
    add_to(folder / CLUES, f"import time\nwhile True: {beat}")
    with start_own_check(folder, env=os.environ | {"TMPDIR": str(temporary)}) as check:
        until(beats.exists)
        assert list(temporary.iterdir())
        check.send_signal(getattr(signal, how))
    until(lambda: not list(temporary.iterdir()))
    time.sleep(0.3)
    count = beats.stat().st_size
    time.sleep(0.3)
    assert beats.stat().st_size == count
