"""What the student printed, and --debug, --watch and --junit, through the folder's own check.py."""

import threading
import time
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest

from tests.course.check.folders import add_to, put_our_lab, run_own_check, start_own_check
from tests.programs import focused, needs_xdotool, xdotool

CLUES, BOARD = "nonogram/model/clues.py", "nonogram/model/board.py"


@pytest.fixture(autouse=True)
def _the_lab(folder):
    put_our_lab("nonogram", folder)


@contextmanager
def running_check(folder, *arguments):
    """Yields it, and a function that reads its output up to some words."""

    def read_until(words):
        output = ""
        while words not in output:
            output += (line := check.stdout.readline())
            assert line, output
        return output

    with start_own_check(folder, *arguments) as check:
        patience = threading.Timer(120, check.kill)
        patience.start()
        try:
            yield check, read_until
        finally:
            patience.cancel()
            check.terminate()


def test_a_failure_shows_the_last_lines_of_its_own_scene(folder):
    add_to(
        folder / BOARD,
        "print('at import')\ndef click(self, *_):\n for n in range(20): print('шаг', n, '\\x1b')"
        "\n 1 / 0\nBoard.click = click",
    )
    status, output = run_own_check(folder)
    printed = output.partition("It printed:")[2].partition("  Read:")[0]
    assert status == 1
    assert [line.strip() for line in printed.splitlines()] == [
        f"шаг {n} \\x1b" for n in range(12, 20)
    ]


def test_debug_replays_the_failing_scene_alone_with_print_and_breakpoint(folder):
    add_to(
        folder / BOARD,
        "print('at import')\ndef click(self, *_):\n answer = 6 * 7; print('щелчок'); breakpoint()"
        "\n 1 / 0\nBoard.click = click",
    )
    status, output = run_own_check(folder, "--debug", typed="p answer\nc\n")
    verdict, _, replay = output.partition("Replaying the scene")
    assert status == 1
    assert "ZeroDivisionError" in verdict
    assert replay.count("щелчок\n") == 1
    assert "(Pdb) 42" in replay
    assert f"> {folder / BOARD}(".lower() in replay.lower()  # Not the temporary copy.


def test_debug_has_no_time_limit(folder):
    add_to(folder / CLUES, "import time\nwhile time.process_time() < 5.5: pass\nprint('Through.')")
    verdict, _, replay = run_own_check(folder, "--debug")[1].partition("Replaying the scene")
    assert "an endless loop" in verdict
    assert "Through." in replay


@needs_xdotool
def test_debug_leaves_the_window_open_until_it_is_closed(display, folder):
    add_to(folder / BOARD, "Board.click = lambda *_: print('Clicked.') or 1 / 0")
    with running_check(folder, "--debug", "--stage", 4) as (check, read_until):
        read_until("Replaying the scene")
        read_until("Clicked.")
        time.sleep(1)
        assert check.poll() is None
        focused("Nonogram")
        xdotool("key", "alt+F4")
        assert check.wait(30) == 1


def test_watch_goes_on_from_the_stage_in_hand_and_asks_before_windows(display, folder):
    board = (folder / BOARD).read_bytes()
    (folder / BOARD).unlink()
    with running_check(folder, "--watch", "--junit", "report.xml") as (check, read_until):
        assert "Stage 2. The rules of the field: NOT DONE" in read_until("Waiting for you")
        time.sleep(1)  # Its own report is no save.
        (folder / "draft").write_bytes(board)
        (folder / "draft").rename(folder / BOARD)
        output = read_until("Press Enter")
        assert "Stage 2. The rules of the field: done" in output
        assert "Stage 1" not in output
        add_to(folder / CLUES, "1 / 0")  # The stage sees this, so it has not started yet.
        print(file=check.stdin, flush=True)
        assert "Stage 3. Drawing the field: NOT DONE" in read_until("Waiting for you")


def test_junit_has_a_test_for_each_stage(folder):
    add_to(folder / BOARD, "raise ValueError('<a> & \\x00')")
    for _ in range(2):  # It replaces its own report.
        assert run_own_check(folder, "--junit", "report.xml", "--lang", "ru")[0] == 1
    cases = ElementTree.parse(folder / "report.xml").findall("testsuite/testcase")
    assert [[part.tag for part in case] for case in cases] == [
        [],
        ["failure"],
        ["skipped"],
        ["skipped"],
    ]
    assert cases[1].get("name") == "Этап 2. Правила поля"
    assert "ValueError: <a> & \\x00" in cases[1][0].text


@pytest.mark.parametrize(
    ("name", "said"), [("run.py", "is not a report"), ("no/report.xml", "cannot be used")]
)
def test_junit_is_refused_before_the_work_and_destroys_no_file(folder, name, said):
    before = (folder / "run.py").read_bytes()
    status, output = run_own_check(folder, "--junit", name)
    assert (status, (folder / "run.py").read_bytes()) == (2, before)
    assert said in output
    assert name.replace("no/", "") in output
    assert "Stage" not in output
