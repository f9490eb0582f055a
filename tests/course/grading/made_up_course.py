"""Moodle's zip and worksheet for a class of 30 with all five labs.

`python -m tests.course.grading.made_up_course FOLDER` writes them. Its people are made up.
"""

import ast
import csv
import io
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from course.check.contracts import CONTRACTS
from course.folder.starter import start_folder
from tests.course.check.folders import LABS, contents, put_our_lab
from tests.course.check.test_cases import HEADINGS, put_case
from tests.course.grading.made_up_class import FLAG, JAVA_PROJECT, zipped
from tests.nonogram.pictures import BOAT

FIRST_NAMES = ["Анна", "Борис", "Вера", "Глеб", "Дарья", "Егор"]
LAST_NAMES = ["Бондарь", "Гайдук", "Ким", "Мельник", "Черных"]


@cache
def lab_files(lab, whose="other"):
    """A folder from `course new`, with a lab in it. `whose` may be a case, or "nobody's"."""
    with TemporaryDirectory() as name:
        if whose in HEADINGS:
            put_case(whose, Path(name))
        elif isinstance(whose, int):
            put_our_lab(lab, Path(name), stages=whose)
        else:
            LABS.get(whose, start_folder)(lab, Path(name))
        return contents(Path(name))


def disguised(files):
    """With new names for the locals, the methods in reverse order, and other comments."""
    return {
        path: _disguised(data) if path.split("/")[0] in ("cannon", "duckdefense") else data
        for path, data in files.items()
    }


def _disguised(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
            node.body = [each for each in node.body if each not in methods] + methods[::-1]
        elif isinstance(node, ast.FunctionDef):
            names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
            own = {each.id for each in names if isinstance(each.ctx, ast.Store)}
            own -= {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
            for each in (each for each in names if each.id in own):
                each.id = f"моя_{each.id}"
    return f"# Написано мной.\n{ast.unparse(tree)}\n".encode()


def inside(folder, files):
    return {f"{folder}/{path}": data for path, data in files.items()}


def hand_ins():
    right = [lab_files(lab, whose) for whose in ("other", "plain_tk") for lab in CONTRACTS]
    right += [lab_files("cannon", "beginner"), lab_files("nonogram", "own-format")]
    cases = "crashes-in-play stale-number f2-speeds-up no-victory more-than-ten no-super"
    cases += " progress-bars are-you-sure"
    copies = [disguised(lab_files(lab, "ours")) for lab in ("bubbles", "duckdefense")]
    changed = dict(lab_files("dragon", "ours"))
    changed["common/launch.py"] += b"# Mine.\n"
    return [
        *right,
        *(lab_files(HEADINGS[case].split()[1], case) for case in cases.split()),
        *copies,
        changed,
        {k: v for k, v in lab_files("cannon", "ours").items() if not k.startswith("common/")},
        inside("Лаба 2/итог", lab_files("nonogram", "ours")),
        lab_files("bubbles", 2),
        lab_files("dragon", "nobody's"),
        {**JAVA_PROJECT, "boat.txt": BOAT, "flag.txt": FLAG},
        {"ducks.py": "import tkinter\n\ntkinter.Tk().mainloop()\n"},
        {"README.md": "https://example.invalid/me/lab\n"},
    ]


def make_course(folder):
    """Returns the zip and the worksheet."""
    names = [f"{first} {last}" for last in LAST_NAMES for first in FIRST_NAMES]
    works = zip(names, range(101, 131), hand_ins(), strict=True)
    files = {f"{name}_{n}_assignsubmission_file/lab.zip": zipped(work) for name, n, work in works}
    folder.mkdir(parents=True, exist_ok=True)
    download, sheet = folder / "OOP-Lab 2-57.zip", folder / "Оценки-OOP-Lab 2-57.csv"
    download.write_bytes(zipped(files))
    sheet.write_bytes(worksheet(dict(enumerate([*names, "Ян Шульга"], start=101))))
    return download, sheet


def worksheet(names):
    page = io.StringIO()
    headers = "Идентификатор,Полное имя,Оценка,Максимальная оценка,Последнее изменение (оценка)"
    rows = [[f"Участник{number}", name, "", "100,00", "-"] for number, name in names.items()]
    csv.writer(page).writerows([headers.split(","), *rows])
    return page.getvalue().encode("utf-8-sig")


if __name__ == "__main__":
    make_course(Path(sys.argv[1]))
