"""A new folder stands alone, holds no answer, and is told from the student's own work."""

import errno
import os
import re
import subprocess
import sys
import zipfile

import pytest

from common.language import Language
from course.check.contracts import CONTRACTS
from course.folder.pages import pages_for
from course.folder.parts import changes_to_common, is_made_by_new
from course.folder.starter import Outcome, start_folder
from tests import guides
from tests.course.check.folders import (
    add_to,
    contents,
    put_our_lab,
    put_released_folder,
    run_check,
    run_own_check,
)
from tests.programs import PROJECT


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("lab", CONTRACTS)
def test_the_pages_have_every_stage_and_lead_only_to_each_other(tmp_path, lab, language):
    start_folder(lab, tmp_path, language)
    for page in tmp_path.rglob("*.md"):
        text = page.read_text(encoding="utf-8")
        assert not re.search(r"Our answer|Наш ответ|course exercise|```diff|<!--", text), page
        for target in re.findall(r"\]\(([^):]+)\)", guides.prose_of(text)):
            name, _, anchor = target.partition("#")
            linked = page.parent / name if name else page
            assert linked.is_file(), target
            assert not anchor or anchor in guides.anchors_of(linked.read_text(encoding="utf-8"))
    ours = guides.read_page(lab if language is Language.EN else f"ru/{lab}")
    theirs = (tmp_path / f"guide/{lab}.md").read_text(encoding="utf-8")
    assert guides.snippets_of(theirs) == guides.snippets_of(ours)
    stages = [[stage[:4] for stage in guides.stages_of(page)] for page in (theirs, ours)]
    assert stages[0] == stages[1]
    assert "](images/" in theirs


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("lab", CONTRACTS)
def test_the_pages_name_only_files_that_the_student_has_or_writes(tmp_path, lab, language):
    start_folder(lab, tmp_path, language)
    contract = CONTRACTS[lab]
    to_write = {f"{contract.package}/lab.py", *(f for each in contract.stages for f in each.names)}
    for page in tmp_path.glob("guide/*.md"):
        text = " ".join(page.read_text(encoding="utf-8").split())
        assert not re.search(
            r"(?i)finished (version|game's)|the finished game|полн\w+ (игр|верс)", text
        )
        for path, name in re.findall(r"`(\w+/[\w/]+\.py)(::[\w.]+)?`", text):
            assert (tmp_path / path).is_file() or (path in to_write and not name), path


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("lab", CONTRACTS)
def test_the_reference_has_the_rules_and_the_marking_sheet_but_not_our_rulings(lab, language):
    page = pages_for(lab, language)["reference.md"].decode()
    _, *sections = page.split("\n### ")
    rules, sheet = (section.strip().splitlines()[2:] for section in sections)
    assert {row.count("|") for row in rules} == {3}
    assert {row.count("|") for row in sheet} == {4}


def test_the_checker_and_common_hold_no_lab_exercise_or_engine(tmp_path):
    start_folder("cannon", tmp_path)
    with zipfile.ZipFile(tmp_path / "checker.pyz") as checker:
        names = checker.namelist()
    allowed = r"course/(__init__|check/.*)\.py|common/(\w+/)?\w+\.py|written\.json"
    assert [name for name in names if not re.fullmatch(allowed, name)] == []
    assert not list(tmp_path.glob("common/*/*/*"))


def test_all_that_is_handed_out_of_common_can_be_imported_there(tmp_path):
    start_folder("cannon", tmp_path)
    modules = [name[:-3].replace("/", ".") for name in contents(tmp_path) if "common/" in name]
    command = [sys.executable, "-S", "-c", f"import {', '.join(modules)}"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0


def test_check_py_passes_a_whole_lab_and_says_when_its_checker_is_gone(display, tmp_path):
    put_our_lab("nonogram", tmp_path)
    before = contents(tmp_path)
    status, output = run_own_check(tmp_path, "--lang", "ru")
    assert (status, contents(tmp_path)) == (0, before), output
    assert "Работа готова" in output
    assert run_own_check(tmp_path, "--help")[1].startswith("usage: python check.py [-h]")
    (tmp_path / "checker.pyz").unlink()
    status, output = run_own_check(tmp_path)
    assert status == 2
    assert "checker.pyz must lie beside check.py" in output


def test_only_what_the_student_has_not_touched_is_renewed(tmp_path):
    start_folder("dragon", tmp_path)
    assert set(start_folder("dragon", tmp_path).values()) == {Outcome.KEPT}
    for name in ("README.md", "guide/start.md"):
        add_to(tmp_path / name, "My own note.")
    outcomes = start_folder("dragon", tmp_path, Language.RU)
    assert outcomes["guide/dragon.md"] is outcomes["checker.pyz"] is Outcome.RENEWED
    for name in ("README.md", "guide/start.md"):
        assert "My own note." in (tmp_path / name).read_text(encoding="utf-8")


def test_a_damaged_checker_is_renewed(tmp_path):
    start_folder("dragon", tmp_path)
    before = contents(tmp_path)
    (tmp_path / "checker.pyz").write_bytes(before["checker.pyz"][:1000])
    start_folder("dragon", tmp_path)
    assert contents(tmp_path) == before


def test_a_full_disk_leaves_no_half_written_file(tmp_path, monkeypatch):
    def fsync(_):
        if len(contents(tmp_path / "full")) > 10:
            raise OSError(errno.ENOSPC, "No space left on device")

    start_folder("dragon", tmp_path / "roomy")
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        start_folder("dragon", tmp_path / "full")
    assert contents(tmp_path / "full").items() < contents(tmp_path / "roomy").items()


@pytest.mark.parametrize("lab", ["nonogram", "cannon"])
def test_a_folder_of_the_release_still_passes_and_gains_a_checker(display, tmp_path, lab):
    put_released_folder(lab, tmp_path)
    before = contents(tmp_path)
    assert changes_to_common(before) == []
    status, output = run_check(lab, tmp_path)
    assert status == 0, output
    start_folder(lab, tmp_path)
    assert before.items() < contents(tmp_path).items()
    assert run_own_check(tmp_path, "--stage", 1)[0] == 0


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("lab", CONTRACTS)
def test_nothing_in_a_new_folder_is_the_students_work(tmp_path, lab, language):
    start_folder(lab, tmp_path, language)
    assert [
        name for name, data in contents(tmp_path).items() if not is_made_by_new(name, data)
    ] == []


def test_what_the_student_wrote_or_changed_is_theirs(tmp_path):
    put_our_lab("nonogram", tmp_path, stages=1)
    files = {name: data.replace(b"\n", b"\r\n") for name, data in contents(tmp_path).items()}
    files = {name: data.replace(b"\r\r", b"\r") for name, data in files.items()}
    edited = ["README.md", "run.py", "common/launch.py", "common/mine.py", "guide/game.py"]
    files |= {name: files.get(name, b"") + b"# Mine." for name in edited}
    written = [f"nonogram/model/{name}.py" for name in ("clues", "puzzle", "reader")]
    theirs = {name for name in files if not is_made_by_new(name, files[name])}
    assert theirs == {*edited, *written, "puzzles/cat.txt", "puzzles/heart.txt"}
    assert changes_to_common(files) == ["common/launch.py", "common/mine.py"]


def test_telling_them_apart_needs_no_tk():
    program = (
        "import sys; sys.modules['tkinter'] = None; from course.folder import parts;"
        "assert parts.is_made_by_new('cannon/__init__.py', b'')"
    )
    assert subprocess.run([sys.executable, "-S", "-c", program], cwd=PROJECT).returncode == 0
