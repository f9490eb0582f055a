import subprocess
import sys

from tests.programs import PROJECT
from tests.quick import SLOW


def collected(*arguments):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", *arguments]
    lines = subprocess.check_output(command, cwd=PROJECT, text=True).splitlines()
    return {line.partition("[")[0] for line in lines if "::" in line}


def test_the_quick_run_has_every_test_of_every_model_but_the_slow_ones():
    folders = [*PROJECT.glob("tests/*/model"), PROJECT / "tests/course/grading/model"]
    models, quick = collected(*folders), collected("--quick")
    assert quick < models
    assert {test.partition("::")[2] for test in models - quick} == SLOW
