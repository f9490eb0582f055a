import random

import pytest

from course.grading.model.kinds import unread_reason
from nonogram.model.formats.skipping import Reason, file_reason, folder_reason


def cases(table):
    return [(name, reason) for reason, names in table.items() for name in names.split()]


FILES = {
    Reason.DOCUMENT: "README readme.txt README_ru.md LICENSE Licence.txt COPYING отчёт.docx",
    Reason.SOURCE: "Main.java main.PY view.fxml pom.xml gradlew gradlew.bat build.gradle.kts "
    "lab.iml requirements.txt package.json .gitignore .gitlab-ci.yml MANIFEST.MF style.css",
    Reason.BINARY: "Main.class lab.jar main.pyc .DS_Store ._cat.txt win.wav",
    Reason.ARCHIVE: "lab.zip lab.tar.gz",
    None: "cat.txt cat 1 cat.jcw cat.json cat.xml cat.dat cat.png cat.yml cat.properties "
    "java.txt license-plate.txt notice.txt reader.txt .cat build",
}
FOLDERS = {
    Reason.TOOLS: ".git .idea .gradle .venv __pycache__ node_modules .mypy_cache __MACOSX",
    Reason.BUILD: "target build out bin dist Build",
    None: "src resources pictures outlines targets env lib .levels",
}


@pytest.mark.parametrize(("name", "reason"), cases(FILES))
def test_only_files_known_to_be_something_else_stay_unopened(name, reason):
    assert file_reason(name) is reason


@pytest.mark.parametrize(("name", "reason"), cases(FOLDERS))
def test_only_folders_of_tools_and_builds_are_passed_over(name, reason):
    assert folder_reason(name, ["cat.txt"]) is reason


def test_a_virtual_environment_is_known_by_its_contents():
    assert folder_reason("anything", ["lib", "pyvenv.cfg"]) is Reason.TOOLS


@pytest.mark.parametrize(
    ("name", "sample", "reason"),
    [
        ("cat.pic", b"CAT 4x3\n", None),
        ("empty.txt", b"", None),
        ("utf16.txt", "Кот 4x3\n".encode("utf-16"), None),
        ("cp1251.txt", "Кот в сапогах".encode("cp1251"), None),
        ("long.txt", "Имя Ивана ".encode() * 1000, None),
        ("control.txt", b"##.\n#\x01#\n", Reason.UNKNOWN_BINARY),
        ("level.dat", b"\xac\xed\x00\x05", Reason.UNKNOWN_BINARY),
        ("level.txt", random.Random(1).randbytes(500), Reason.UNKNOWN_BINARY),
        ("cat.JPG", b"", Reason.IMAGE),
        ("cat", b"\x89PNG\r\n\x1a\n", Reason.IMAGE),
        ("plan.md", b"To do", Reason.DOCUMENT),
        ("LICENSE-MIT", b"Permission", Reason.DOCUMENT),
        (".flake8", b"[flake8]", Reason.SOURCE),
    ],
)
def test_a_refused_file_keeps_its_entry_unless_it_is_plainly_no_text_picture(name, sample, reason):
    assert unread_reason(name, sample) is reason
