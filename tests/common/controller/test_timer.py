"""The timer with its real thread, which the other window tests drive by steps."""

import threading

import pytest

from common.controller.timer import Timer
from common.view.window import Window
from tests.programs import until
from tests.user import User


@pytest.fixture
def user(root):
    return User(root)


def test_steps_run_on_the_tk_thread_and_a_stall_is_not_raced_through(root, user):
    calls = []

    def note(name):
        assert threading.current_thread() is threading.main_thread()
        calls.append(name)

    timer = Timer(Window(root, ""), 60, lambda: note("s"), lambda: note("|"))
    timer.start()
    until(lambda: timer._ticker.ticks.qsize() > 30)  # Tk stands still meanwhile.
    user.wait_for(lambda: calls.count("|") > 2)
    assert max(map(len, "".join(calls).split("|"))) == 15


def test_a_step_may_destroy_the_window(root, user):
    window, draws = Window(root, ""), []
    timer = Timer(window, 60, window.destroy, lambda: draws.append(1))
    timer.start()
    user.wait_for(lambda: not window.winfo_exists())
    timer.stop()
    assert not draws
    assert "timer" not in [thread.name for thread in threading.enumerate()]
