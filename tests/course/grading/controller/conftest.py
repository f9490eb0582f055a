import pytest

from course.grading.controller import checking
from course.grading.controller.search import search
from course.grading.controller.students import student_folders
from course.grading.model.report import Inputs, make_report
from tests.course.grading.made_up_class import write


@pytest.fixture
def grade(tmp_path, monkeypatch):
    """Write files, and check the class among them. It is all done in this process, for speed."""

    def run_tasks(work, tasks, patience):
        for number, task in enumerate(tasks):
            yield number, list(work(task))[-1], None

    def grade(files, *paths, depth=None):
        write(tmp_path / "in", files)
        tops = [tmp_path / "in" / path for path in paths or ["."]]
        folders = student_folders(tops, depth)
        results = checking.check_files(search(tops, folders), 5, lambda *_: None)
        return make_report(Inputs(tops, folders), results, {})

    monkeypatch.setattr(checking, "run_tasks", run_tasks)
    return grade
