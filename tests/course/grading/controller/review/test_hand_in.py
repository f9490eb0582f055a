import sys
from pathlib import Path

import pytest

from course.grading.controller.review import hand_in
from course.grading.model.entries import Skip
from course.grading.model.work import links_in
from nonogram.model.formats.skipping import Reason
from tests.course.grading.made_up_class import write, zipped

ANN = "Ann_1_assignsubmission_file"


@pytest.mark.parametrize(
    ("file", "student", "place"),
    [
        ("ann/a.py", "ann", "ann"),
        ("ann.zip", "ann.zip", "ann.zip"),
        ("all.zip", f"all.zip/{ANN}", "all.zip"),
        (f"{ANN}_/a.py", ANN, f"{ANN}_"),
        (f"{ANN}_run.bat", ANN, f"{ANN}_run.bat"),
    ],
)
def test_a_student_s_place_is_the_nearest_that_is_on_disk(tmp_path, file, student, place):
    write(tmp_path, {file: zipped({f"{ANN}/a.py": ""})})
    assert hand_in.place_on_disk(tmp_path / student) == tmp_path / place


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("name", ["Game.app", "a, b & run.bat"])
def test_the_system_is_never_asked_to_open_what_it_could_run(tmp_path, monkeypatch, platform, name):
    write(tmp_path, {"Game.app/run.exe": "", "a, b & run.bat": ""})
    started, path = [], tmp_path / name
    monkeypatch.setenv("SYSTEMROOT", "W")
    monkeypatch.setattr(hand_in.subprocess, "Popen", lambda command, **_: started.append(command))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        hand_in.show_in_file_manager(path)
    folder, file = (path, path / "run.exe") if path.is_dir() else (tmp_path, path)
    expected = {
        "linux": ["xdg-open", str(folder)],
        "darwin": ["open", "-R", str(file)],
        "win32": f'"{Path("W/explorer.exe")}" /select,"{file}"',
    }
    assert started == [expected[platform]]


def text_of(folder, name, content, reason):
    return hand_in.load_text(Skip(write(folder, {name: content}) / name, folder, reason))


def test_moodle_s_text_shows_its_words_and_hidden_links(tmp_path):
    page = (
        '<!DOCTYPE html><p>Моя <a href="https://example.org/?a=1&amp;b=2">работа</a></p><p>1 &lt; 2'
    )
    text = text_of(tmp_path, "onlinetext.html", page, Reason.LINK)
    assert text == "Моя работа\n1 < 2\nhttps://example.org/?a=1&b=2"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("lines", [1, 30_000])
def test_source_code_is_shown_as_it_was_saved_however_long(tmp_path, encoding, lines):
    code = ("// Моя игра\r\n" * lines).encode(encoding)
    shown = text_of(tmp_path, "A.java", code, Reason.SOURCE).splitlines()
    assert set(shown) == ({"// Моя игра"} if lines == 1 else {"// Моя игра", "…"})


def test_source_code_in_an_old_code_page_is_shown_with_replacement(tmp_path):
    code = "// Да\r\nclass A {}".encode("cp1251")
    assert text_of(tmp_path, "A.java", code, Reason.SOURCE) == "// \ufffd\ufffd\nclass A {}"


def test_only_plain_web_addresses_are_links():
    text = "[a](https://a.org/x.git), http://b.org/. file:///c javascript:d https://e.org/\u202ef"
    assert links_in(text) == ["https://a.org/x.git", "http://b.org/"]
