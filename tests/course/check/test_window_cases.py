"""Unusual windows pass, and broken ones fail by their rule, in the stage that teaches it."""

import re
from pathlib import Path

import pytest

from course.check.windows.widgets import numbers_in
from tests import guides
from tests.course.check.folders import LABS, run_check

CASES = guides.diffs_in(Path(__file__).parent / "window_cases.diff")


@pytest.mark.parametrize("heading", CASES)
def test_the_verdict(display, folder, heading):
    lab, whose, stage, rule, _ = heading.split(" ", 4)
    LABS[whose](lab, folder)
    guides.apply_solution(folder, CASES[heading])
    status, output = run_check(lab, folder, "--stage", stage)
    broken = [each or "MVC" for each in re.findall(r"^(?:Rule (\w+)|MVC)\. ", output, re.MULTILINE)]
    assert (status, broken[:1]) == ((0, []) if rule == "right" else (1, [rule])), output


@pytest.mark.parametrize("text", ["517", "8:37", "0:08:37", "8 мин 37 с", "8 минут 37", "8'37"])
def test_a_time_is_read_in_any_usual_form(text):
    assert numbers_in([f"Time: {text}"]) == [517]


def test_a_date_is_no_result_and_a_thousand_may_be_set_apart():
    assert numbers_in(["31.12.2026 12:11 — 90", "2026-12-31 12:11:05"]) == [90]
    assert all(1568 in numbers_in([text]) for text in ("1 568", "1,568.0"))


def test_a_key_that_is_pressed_before_the_game_must_not_raise(display, folder):
    LABS["plain_tk"]("cannon", folder)
    early = 'screen.bind("<space>", lambda _: None.fire())'
    play = '(screen.unbind("<space>"), Play(screen, Game(Random())))'
    start = f'screen.bind("<Return>", lambda _: {play})'
    diff = f"--- cannon/lab.py\n-    Play(screen, Game(Random()))\n+    {early}\n+    {start}\n"
    guides.apply_solution(folder, diff)
    status, output = run_check("cannon", folder, "--stage", 4)
    assert (status, "has no attribute 'fire'" in output) == (1, True), output
