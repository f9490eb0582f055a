"""A plain lab stays small and plain."""

import pytest

from tests.labs import LABS, own_files
from tests.programs import PROJECT


@pytest.mark.parametrize("lab", LABS)
def test_a_lab_starts_with_nothing_installed_and_shows_tk_in_at_most_900_lines(display, lab):
    source = "".join((PROJECT / path).read_text(encoding="utf-8") for path in own_files(lab))
    assert len(source.splitlines()) <= 900
    calls = ["tk.Canvas(", ".create_", ".bind("] + [".coords(", "Timer("] * (lab != "nonogram")
    assert [call for call in calls if call not in source] == []


def test_the_files_directly_in_the_nonograms_layers_are_exactly_its_lab(display):
    in_layers = {
        path.relative_to(PROJECT).as_posix()
        for layer in ("model", "view", "controller")
        for path in (PROJECT / "nonogram" / layer).glob("*.py")
    }
    assert own_files("nonogram") == in_layers | {"nonogram/__init__.py", "nonogram/lab.py"}


@pytest.mark.parametrize("task", ["bubbles", "dragon", "cannon"])
def test_only_the_chosen_task_is_loaded(display, task):
    assert {path.split("/")[2] for path in own_files(task) if path.count("/") > 2} == {task}
