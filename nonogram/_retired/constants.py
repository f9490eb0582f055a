"""Constants as first released. The phrases are now entries of one table."""

from nonogram.model.formats.problems import TaskProblem
from nonogram.model.solver.steps import Verdict
from nonogram.view.files.refusals import TASK_PROBLEMS

SAMPLE_BYTES = 4096
NO_PICTURE = {
    Verdict.NONE: TASK_PROBLEMS[TaskProblem.NO_SOLUTION],
    Verdict.UNKNOWN: TASK_PROBLEMS[TaskProblem.UNSOLVED],
}
globals().update({problem.name: phrase for problem, phrase in TASK_PROBLEMS.items()})
