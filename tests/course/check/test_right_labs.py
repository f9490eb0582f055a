"""A right lab passes: ours, and two that were written from the guide alone."""

import sys
import threading

import pytest

from course.check.contracts import CONTRACTS
from course.check.rules import BY_EYE
from tests.course.check.folders import LABS, put_our_lab, run_check
from tests.programs import xdotool


@pytest.mark.parametrize("whose", LABS)
@pytest.mark.parametrize("lab", CONTRACTS)
def test_a_right_lab_is_whole_and_its_folder_is_left_as_it_was(display, home, folder, lab, whose):
    LABS[whose](lab, folder)
    files = sorted(folder.rglob("*"))
    status, output = run_check(lab, folder)
    assert (status, output.count(": done")) == (0, len(CONTRACTS[lab].stages)), output
    by_eye = output.partition("Check the rest by eye:\n")[2].splitlines()
    assert [line.split()[0] for line in by_eye] == [rule for rule, _ in BY_EYE[lab]]
    assert sorted(folder.rglob("*")) == files
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a desktop of its own.")
def test_a_right_lab_passes_while_another_window_keeps_taking_the_focus(root, folder):
    from common.view.window import Window

    put_our_lab("cannon", folder)
    other = Window(root, "Another program")
    other.show()
    root.update()
    number, is_done = xdotool("search", "--name", "Another program"), threading.Event()

    def take_the_focus():
        while not is_done.wait(0.3):
            xdotool("windowactivate", number)

    thief = threading.Thread(target=take_the_focus)
    thief.start()
    status, output = run_check("cannon", folder)
    is_done.set()
    thief.join()
    assert status == 0, output


def test_a_right_lab_passes_on_the_russian_layout(russian_layout, folder):
    put_our_lab("duckdefense", folder)
    status, output = run_check("duckdefense", folder, "--stage", 4)
    assert status == 0, output
