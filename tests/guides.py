"""Read a guide's stages, examples, mistakes and exercises, and follow them as a student would."""

import re
import shutil
from typing import NamedTuple

from tests.programs import PROJECT

_NO_JUNK = shutil.ignore_patterns("__pycache__")
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Stage(NamedTuple):
    number: int
    title: str
    names: dict[str, list[str]]  # By file, spelt as in course/check/contracts.py.
    command: str
    answer: list[str]  # Our files.


class Snippet(NamedTuple):
    code: str
    output: str | None  # What the page says that it prints.


class Exercise(NamedTuple):
    command: str
    solution: str


def read_page(name):
    return (PROJECT / f"docs/{name}.md").read_text(encoding="utf-8")


def blocks_of(page):
    """Each block of code, as its language and its text."""
    return _BLOCK.findall(page)


def prose_of(page):
    return _BLOCK.sub("", page)


def inline_code_of(page):
    return re.findall(r"`([^`]+)`", prose_of(page))


def anchors_of(page):
    """What may follow # in a link to the page, by GitHub's rule."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def stages_of(page):
    return [
        Stage(
            int(heading[1]),
            heading[2],
            _names_in(part),
            re.search(r"^python check\.py .*", part, re.MULTILINE)[0],
            re.findall(r"\[`([\w/]+\.py)`\]", part),
        )
        for part in page.split("\n## ")
        if (heading := re.match(r"(?:Stage|Этап) (\d)\. (.*)", part))
    ]


def _names_in(stage):
    tables = re.findall(r"^\| `([\w/]+\.py)` \|.*\n((?:\|.*\n)+)", stage, re.MULTILINE)
    return {
        file: [row.split("|")[1].strip().replace("`", "") for row in rows.splitlines()[1:]]
        for file, rows in tables
    }


def snippets_of(page):
    blocks = blocks_of(page)
    return [
        Snippet(code, following if next_kind == "text" else None)
        for (kind, code), (next_kind, following) in zip(
            blocks, [*blocks, ("", "")][1:], strict=True
        )
        if kind == "python"
    ]


def mistakes_of(page):
    """The typical mistakes, each as its rule's ID and one sentence."""
    return re.findall(r"^\| ([A-Z]\d+) \| ([^|]+) \|", page, re.MULTILINE)


def exercises_of(page):
    return [
        Exercise(
            re.search(r"^python (-m course exercise .*)", part, re.MULTILINE)[1],
            dict(blocks_of(part))["diff"],
        )
        for part in re.split(r"\n##+ ", page)
        if re.match(r"\d\. ", part)
    ]


def reference_to(guide):
    """The lab's section of the reference page."""
    return next(part for part in read_page("reference").split("\n## ") if f"({guide}.md)" in part)


def broken_by(guide, exercise):
    listed = reference_to(guide).partition(f"Exercise {exercise}:\n\n```\n")[2].partition("```")[0]
    files = re.findall(r"^(tests/\S+)\n((?:    \w+\n)+)", listed, re.MULTILINE)
    return [f"{path}::{test}" for path, tests in files for test in tests.split()]


def copy_folders(destination, *names):
    for name in names:
        shutil.copytree(PROJECT / name, destination / name, ignore=_NO_JUNK)


def diffs_in(path):
    """Each diff of a file by its heading, which follows `===`."""
    parts = path.read_text(encoding="utf-8").split("\n=== ")[1:]
    return dict(part.rstrip("\n").split("\n", 1) for part in parts)


def apply_solution(folder, solution):
    """The lines under `--- FILE` change that file, and those under `+++ FILE` are all of it."""
    for change in re.split(r"^(?=--- |\+\+\+ )", solution, flags=re.MULTILINE)[1:]:
        heading, *lines = change.splitlines()
        path = folder / heading[4:]
        old = "".join(f"\n{line[1:]}" for line in lines if line[0] != "+") + "\n"
        new = "".join(f"\n{line[1:]}" for line in lines if line[0] != "-") + "\n"
        if heading.startswith("+"):
            path.write_text(new[1:], encoding="utf-8")
        else:
            source = path.read_text(encoding="utf-8")
            assert source.count(old) == 1, f"{path.name} has {source.count(old)} of {old}"
            path.write_text(source.replace(old, new), encoding="utf-8")
