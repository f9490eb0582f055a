"""The check of a student's own lab. To read it, start with a lab's file in `models/`.

command.py     the command line, with --watch and --debug
stages.py      checks a folder stage by stage, and gives plain data
report.py      words that data, as text and as JUnit's XML
files.py       which files of a folder are the lab
finding.py     which lab they are, and what is misnamed or misplaced
runner.py      starts child.py, the process in which the student's code runs
for_grading.py the process in which grading checks or plays one lab

contracts.py   each lab's stages, and the names that the check may use
rules.py       the wording of the rules
checking.py    what a check is written with: `doing` and `expect`
models/        the checks of the rules, which play a model with no window
windows/       the checks that start the program, and click and type in it

imports.py     lets the lab import what it would without the check
limits.py      bounds the process's memory and its life
traps.py       catches what would stop the process, such as an endless loop
causes.py      finds the usual causes behind an exception
"""
