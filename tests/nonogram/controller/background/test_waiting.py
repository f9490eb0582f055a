import os
from functools import partial

import pytest

from common.language import Language
from common.view.window import Window
from nonogram.controller.background.waiting import wait_for


@pytest.mark.parametrize(
    ("work", "kind"), [(partial(int, "x"), ValueError), (partial(os._exit, 1), ChildProcessError)]
)
def test_the_dialog_does_not_outlive_work_that_crashes(root, user, work, kind):
    reported = []
    root.report_callback_exception = lambda kind, error, trace: reported.append(kind)
    window = Window(root, "Parent")
    window.show()
    wait_for(work, window, "Working", "", Language.EN, pytest.fail, pytest.fail)
    assert user.wait_for(lambda: reported) == [kind]
    assert user.titles() == ["Parent"]
