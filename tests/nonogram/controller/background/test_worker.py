import os
import subprocess
import sys
import textwrap
import time

import pytest

from common.view.window import Window
from nonogram.controller.background.worker import Worker


def count_to(last):
    for number in range(last + 1):
        yield None
        yield number


def divide_by_zero():
    yield 1 / 0


def die():
    yield os._exit(1)


def for_ever():
    yield "started"
    time.sleep(3600)  # One long call, as when Pillow decodes an image.


def test_reports_arrive_in_order_and_a_new_job_replaces_the_old(root, user):
    worker, reports = Worker(Window(root, "")), []
    worker.start(for_ever, on_report=pytest.fail)
    worker.start(count_to, 120, on_report=reports.append)
    user.wait_for(lambda: not worker.busy)
    assert reports == list(range(121))


@pytest.mark.parametrize(
    ("job", "kind"), [(divide_by_zero, ZeroDivisionError), (die, ChildProcessError)]
)
def test_a_failed_job_is_reported_like_any_other_error(root, user, job, kind):
    reported = []
    root.report_callback_exception = lambda kind, error, trace: reported.append(kind)
    Worker(Window(root, "")).start(job, on_report=pytest.fail)
    assert user.wait_for(lambda: reported) == [kind]


def test_a_job_ends_when_its_program_crashes(display):
    program = f"""
        import os, tkinter
        from {__name__} import Worker, for_ever
        root = tkinter.Tk()
        root.withdraw()
        Worker(root).start(for_ever, on_report=lambda _: os._exit(3))
        root.mainloop()
    """
    # The job shares the program's output, so `run` returns only when both have ended.
    command = [sys.executable, "-c", textwrap.dedent(program)]
    assert subprocess.run(command, capture_output=True, timeout=60).returncode == 3
