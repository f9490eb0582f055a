import pickle
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from nonogram.controller.background import solving
from nonogram.controller.background.solving import solve_within, timed_steps
from nonogram.model.solver import sat
from nonogram.model.solver.solve import solve
from nonogram.model.solver.steps import Technique, Verdict
from tests.nonogram.model.solver.puzzles import NEEDS_PROBING, clues_only, dom, noise
from tests.nonogram.pictures import BOAT, puzzle_of

needs_sat = pytest.mark.skipif(not sat.is_installed(), reason="The extra [sat] is not installed.")
HOPELESS = clues_only(noise(0, 60, filled=0.4))


@pytest.fixture
def without_sat(monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)


@pytest.fixture
def a_second_per_step(monkeypatch):
    monkeypatch.setattr(solving, "time", SimpleNamespace(perf_counter=count().__next__))


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)


def test_the_outcome_has_the_solution_and_the_time_and_can_be_pickled():
    outcome = solve_within(clues_only(puzzle_of(*BOAT)))
    assert outcome[:4] == (Verdict.UNIQUE, Technique.LINES, puzzle_of(*BOAT).picture, None)
    assert outcome.seconds > 0
    assert pickle.loads(pickle.dumps(outcome)) == outcome


@needs_sat
@pytest.mark.usefixtures("a_second_per_step")
def test_the_time_limit_holds_inside_sat():
    before_sat = 0
    for step in solve(HOPELESS):
        if step.technique is Technique.SEARCH:
            break
        before_sat += 1
    limit = before_sat + HOPELESS.width + HOPELESS.height + 3  # Encoding takes a step a line.
    outcome = solve_within(HOPELESS, limit)
    assert outcome == (Verdict.UNKNOWN, Technique.SEARCH, None, None, limit + 1, False)


@pytest.mark.usefixtures("without_sat")
def test_an_unknown_verdict_says_that_the_extra_was_missing():
    outcome = solve_within(HOPELESS, 0.1)
    assert (outcome.verdict, outcome.lacked_sat) == (Verdict.UNKNOWN, True)


@pytest.mark.usefixtures("without_sat")
def test_search_works_without_the_extra():
    outcome = solve_within(dom(5))
    assert (outcome.verdict, outcome.lacked_sat) == (Verdict.UNIQUE, False)


@pytest.mark.usefixtures("a_second_per_step")
def test_a_first_solution_is_kept_but_not_called_unique_when_the_caller_stops():
    reports = []
    for report in timed_steps(dom(5), 1e9, should_stop=lambda: any(r.solution for r in reports)):
        reports.append(report)
    outcome = reports[-1]
    assert outcome[:4] == (Verdict.UNKNOWN, Technique.SEARCH, solve_within(dom(5)).solution, None)


def test_the_steps_settle_every_cell_before_the_outcome():
    puzzle = puzzle_of(*NEEDS_PROBING)
    *steps, outcome = timed_steps(puzzle, 1e9)
    assert outcome.verdict is Verdict.UNIQUE
    assert sum(len(step.cells) for step in steps) == puzzle.width * puzzle.height


def test_a_puzzle_that_needs_no_search_loads_no_heavy_module():
    done = run_python(
        "import sys\n"
        "from nonogram.controller.background.solving import Puzzle, solve_within\n"
        f"rows = [[cell == '#' for cell in row] for row in {NEEDS_PROBING}]\n"
        "print(solve_within(Puzzle.from_picture(rows)).technique.value)\n"
        "print({'pysat', 'PIL', 'tkinter'} & set(sys.modules))"
    )
    assert done.stdout.split() == ["probing", "set()"], done.stderr


@needs_sat
@pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")
def test_sat_leaves_ctrl_c_to_the_program():
    done = run_python(
        "import os, signal, subprocess\n"
        "from tests.nonogram.controller.background.test_solving import HOPELESS, solve\n"
        "from itertools import islice\n"
        "signal.signal(signal.SIGINT, signal.SIG_IGN)\n"
        "loop = f'while kill -INT {os.getpid()}; do echo; sleep 0.01; done'\n"
        "with subprocess.Popen(['sh', '-c', loop], stdout=subprocess.PIPE) as keyboard:\n"
        "    keyboard.stdout.readline()\n"
        "    steps = (s for s in solve(HOPELESS) if s.technique.value == 'search')\n"
        "    print(len(list(islice(steps, 125))))\n"
        "    keyboard.kill()"
    )
    assert done.stdout == "125\n", done.stderr
