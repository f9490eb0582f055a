"""The check of a student's own lab. To read it, start with a lab's file in `models/`.

__main__.py    the command, and the order of the stages
contracts.py   each lab's stages, and the names that the check may use
rules.py       the wording of the rules
checking.py    what a check is written with: `doing` and `expect`
models/        the checks of the rules, which play a model with no window
windows/       the checks that start the program, and click and type in it
runner.py      starts child.py, the process in which the student's code runs
traps.py       catches what would stop that process, such as an endless loop
report.py      prints a failure
starter.py     makes a new folder
proof/         tests the check itself, on right labs and on wrong ones
"""
