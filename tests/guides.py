"""Read a guide's stages and exercises, and follow them as a student would."""

import re
import shutil
from typing import NamedTuple

from tests.programs import PROJECT

_NO_JUNK = shutil.ignore_patterns("__pycache__")


class Stage(NamedTuple):
    files: list[str]
    snippet: str
    output: str | None  # None if it opens a window.
    screenshot: bool


class Exercise(NamedTuple):
    command: str
    solution: str
    broken_tests: list[str]


def read_page(name):
    return (PROJECT / f"docs/{name}.md").read_text(encoding="utf-8")


def block(kind, words):
    found = re.search(rf"^```{kind}\n(.*?)^```$", words, re.MULTILINE | re.DOTALL)
    return found and found[1]


def stages_of(page):
    return [
        Stage(
            re.findall(r"\[`([\w/]+\.py)`\]", part),
            block("python", part),
            block("text", part),
            "![" in part,
        )
        for part in page.split("\n## ")
        if re.match(r"(Stage|Этап) \d", part)
    ]


def exercises_of(page):
    exercises = []
    for part in re.split(r"\n##+ ", page):
        if re.match(r"\d\. ", part):
            files = re.findall(r"^(tests/\S+)\n((?:    \w+\n)+)", part, re.MULTILINE)
            broken = [f"{path}::{test}" for path, tests in files for test in tests.split()]
            command = re.search(r"^python (-m tests\.exercises .*)", part, re.MULTILINE)[1]
            exercises.append(Exercise(command, block("diff", part), broken))
    return exercises


def copy_folders(destination, *names):
    for name in names:
        shutil.copytree(PROJECT / name, destination / name, ignore=_NO_JUNK)


def write_files(folder, files):
    """Our versions of the files, with an empty __init__.py in each new folder."""
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, folder / name)
        for parent in (folder / name).relative_to(folder).parents[:-1]:
            (folder / parent / "__init__.py").touch()


def apply_solution(folder, solution):
    for change in re.split(r"^--- ", solution, flags=re.MULTILINE)[1:]:
        name, *lines = change.splitlines()
        old = "".join(f"\n{line[1:]}" for line in lines if line[0] != "+") + "\n"
        new = "".join(f"\n{line[1:]}" for line in lines if line[0] != "-") + "\n"
        source = (folder / name).read_text(encoding="utf-8")
        assert source.count(old) == 1, f"{name} has {source.count(old)} of {old}"
        (folder / name).write_text(source.replace(old, new), encoding="utf-8")
