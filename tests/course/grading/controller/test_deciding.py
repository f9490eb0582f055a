"""From a student's files, as people really hand them in, to the result."""

import io
import json
import pickle
import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from common.language import Language
from course.grading.model.programs import MAX_CODE_BYTES
from course.grading.view.wording import student_notes
from tests.course.grading.made_up_class import FLAG, JAVA_PROJECT, skyline
from tests.nonogram.pictures import BOAT


def png(rows, paper="white"):
    image = Image.new("RGBA", (len(rows[0]), len(rows)), paper)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell == "#":
                image.putpixel((x, y), (0, 0, 0, 255))
    return saved(image)


def photo(side=256, clear_corner=False):
    image = Image.radial_gradient("L").resize((side, side)).convert("RGBA")
    if clear_corner:
        image.paste((0, 0, 0, 0), (0, 0, side // 2, side // 2))
    return saved(image)


def painting():
    return saved(Image.frombytes("RGB", (100, 100), random.Random(0).randbytes(30_000)))


def database(table, *row):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.db")
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(f"CREATE TABLE {table}")
            connection.execute(f"INSERT INTO {table} VALUES (?, ?)", row)
        return path.read_bytes()


def saved(image):
    data = io.BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def town(side):
    return skyline(side, side, side)


def only_student(report):
    (student,) = report.students.values()
    return student


@pytest.fixture
def student_with(grade):
    def student_with(files):
        every = {**JAVA_PROJECT, **files}
        return only_student(grade({f"ann/{name}": content for name, content in every.items()}))

    return student_with


NO_ATTEMPTS = {
    "ideas.txt": "Add a timer, and a table of the 10 best times.\n-----------\nAsk about undo!\n",
    "отчёт.txt": "Японский кроссворд.\nЛевая кнопка закрашивает клетку, правая ставит точку.",
    "game.ini": "[window]\nwidth=800\nheight=600\ntheme=dark\nsound=true\n",
    "ru.properties": "title=\\u0418\\u0433\\u0440\\u0430\nopenButton=Open\nexitButton=Exit\n",
    "config.json": json.dumps({"language": "ru", "volume": 70, "recent": ["cat", "dog"]}),
    "layout.xml": '<View xmlns:a="http://schemas.android.com/apk">' + '<Row a:id="1"/>' * 40,
    "strings.xml": '<resources><string name="app_name">Nonogram</string></resources>',
    "Game.d": "import std.stdio;\nvoid main() {\n    foreach (row; rows) writeln(row);\n}\n",
    "colors.xml": "".join(f'<color name="shade">#{c * 6}</color>' for c in "FA0"),
    "core.pro": "SOURCES += \\\n" + "".join(f"  field/Cell{c}.cpp \\\n" for c in "ABCD"),
    "api.http": "@host = http://localhost\n\n###\n",
    "players": "Ivan 120\nMarina 85\nOleg 7\n",
    "errors.err": "",
}
CELLS = [(x, y) for x in range(4) for y in range(4)]
ATTEMPTS = {
    "ranges": "CAT 4x3\nrow 1: 0-1\nrow 2: 0-3\nrow 3: 1,3\n",
    "letters": "RGGB\nGGBR\nBRRG\n",
    "words": "black white white black\n" * 2 + "white black black white grey\n" * 2,
    "runs": "3b2w\n1w4b\n5b\n",
    "hex": "5x5\n1F 11 15 11 1F",
    "base64": "Q2F0IGluIGEgaGF0LCB3aXRoIGEgdGFpbCBhbmQgd2hpc2tlcnMgZmxvd2luZw==",
    "packed": '{"name": "Little kitten", "author": "Marina", "width": 5, "height": 6, "d": "k9Zq"}',
    "xml cells": "<picture>" + "".join(f'<cell x="{x}" y="{y}" on="yes"/>' for x, y in CELLS),
    "saved by .NET": '<Level xmlns="http://schemas.datacontract.org/x">' + "<b>true</b>" * 20,
    "enciphered": "klmnokl\nmnolmmn\noklnnok\nmnoplmn\n",
    "xml rows": "<picture title='Some kitten'><line>abba</line><line>baab</line><line>abab</line>",
    "a grid among words": "Here is the picture that I drew for this lab:\n" * 3 + "#.#\n.##\n##.?",
    "columns of the filled cells": "1 2 5\n3\n2 3 4 5\n1 5\n",
    "numbers under a heading": "Exported from my own puzzle editor\n1,2,5\n3\n2,3,4\n1,5",
    "lengths of all runs": "1 3 1\n5\n2 1 2\n1 4\n",
}


@pytest.mark.parametrize("name", NO_ATTEMPTS)
def test_prose_settings_markup_and_code_are_skipped_unless_named(grade, name):
    report = grade({f"ann/{name}": NO_ATTEMPTS[name]})
    assert (report.entries, report.skipped_files) == ([], 1)
    assert only_student(report).checklist.status.value == "fail"
    assert len(grade({}, f"ann/{name}").entries) == 1


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
def test_clutter_in_an_old_code_page_raises_no_doubt_but_a_picture_does(student_with, encoding):
    clutter = {
        "отчёт.txt": NO_ATTEMPTS["отчёт.txt"],
        "меню.txt": "Открыть\r\nЗакрыть\r\nСохранить игру\r\nВыйти из игры\r\n",
        "ru.properties": "title=Японский кроссворд\nopen=Открыть\nexit=Выход\n",
        "README.txt": "Запустите программу.",
    }
    student = student_with({name: words.encode(encoding) for name, words in clutter.items()})
    assert (student.checklist.status.value, student.entries) == ("fail", [])
    student = student_with({"cat.txt": "\n".join(["Лодка", *BOAT]).encode(encoding)})
    assert [entry.error.problem.name for entry in student.checklist.doubts] == ["NOT_UNICODE"]


@pytest.mark.parametrize("kind", ATTEMPTS)
def test_nobody_fails_over_a_format_of_their_own(student_with, kind):
    student = student_with({"cat.txt": ATTEMPTS[kind], "boat.txt": BOAT})
    assert student.checklist.status.value != "fail"
    assert len(student.entries) == 2


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ({"a": BOAT, "b": FLAG, "c": ATTEMPTS["ranges"], "d": b"\0\1", "e.png": photo()}, "pass"),
        ({"levels.dat": pickle.dumps([BOAT, FLAG])}, "check_by_hand"),
        ({"Debug/main.obj": b"\0\1", "Debug/cl.read.tlog": b"\0\2"}, "fail"),
        ({"cat.obj": b"\xac\xed\0\5"}, "check_by_hand"),
        ({"game": b"\x7fELF\2\1\1\0", "Key.pfx": b"0\0", "model.mwb": b"PK\0"}, "fail"),
        ({"doc/objects.inv": b"\0\1", "doc/.doctrees/index.doctree": b"\x80\0"}, "fail"),
        ({"ProjectSettings/Areas.asset": "cost: 1\n" * 40, "A.unity": "x: 0\n" * 40}, "fail"),
        ({"boat.cd": BOAT, "flag.cd": FLAG}, "pass"),
        ({"gradle/wrapper.jar": b"PK"}, "fail"),
        ({"sprites/sea.png": photo(), "sprites/sky.png": photo(300)}, "fail"),
        ({"sprites/cat.png": photo(20)}, "check_by_hand"),
        ({"a": BOAT, "doc/element-list": "lab", "doc/x.png": png(town(10))}, "fail"),
        ({"Json.1.0/Json.1.0.nupkg": b"PK\0"}, "fail"),
        ({"out/cat.pic": ATTEMPTS["xml cells"]}, "check_by_hand"),
        ({"cat.png": png(town(10)), "dog.png": png(town(15), (0, 0, 0, 0))}, "pass"),
        ({"a.png": png(town(16)), "b.png": png(town(32))}, "check_by_hand"),
        ({"icons/a.png": png(town(10)), "icons/b.png": png(town(15))}, "check_by_hand"),
        ({"boat.txt": BOAT, "btnExit.png": png(town(10))}, "check_by_hand"),
        ({"boat.txt": BOAT, "a.png": png(town(13), (0, 0, 0, 0))}, "check_by_hand"),
        ({"boat.txt": BOAT, "a.png": png(["#.#", ".#.", "#.#"])}, "check_by_hand"),
        ({"icon.png": png(town(16))}, "fail"),
        (
            {"boat.txt": BOAT, **dict.fromkeys(["new.png", "open.png"], png(town(20)))},
            "check_by_hand",
        ),
        ({"cat.png": photo()}, "check_by_hand"),
        ({"cat.png": photo(), "clues.txt": "2 2\n2\n1\n2\n1\n"}, "fail"),
        ({"sea.png": painting()}, "fail"),
        ({"sea.png": painting(), "sky.png": painting()}, "check_by_hand"),
        ({"a.db": database("users (login, password)", "ann", "secret")}, "fail"),
        ({"a.db": database("levels (name, data)", "cat", "k9Zq")}, "check_by_hand"),
        ({"a.db": database("tasks (name, data)", "cat", "0110100101101001011")}, "check_by_hand"),
        ({"background.png": photo(), "bulb.png": photo(clear_corner=True)}, "fail"),
        ({"save.png": photo(41), "colours.png": photo(41)}, "fail"),
        ({"save.png": photo(41), "cat.png": photo(20)}, "check_by_hand"),
        ({"save.png": photo(41), "level1.png": photo(41)}, "check_by_hand"),
    ],
    ids=lambda value: value if isinstance(value, str) else " ".join(value),
)
def test_binary_files_and_images_count_only_as_far_as_they_are_likely(student_with, files, status):
    assert student_with(files).checklist.status.value == status


GAME = "void draw() { canvas.drawImage(heart, 20, 20); }  // 20 pixels from the edge\n" * 100
PHOTOS = {"cat.png": photo(), "dog.png": photo(300)}
DRAWINGS = {"cat.png": png(town(10)), "dog.png": png(town(15))}


@pytest.mark.parametrize(
    ("files", "status"),
    [
        (PHOTOS, "fail"),
        ({**PHOTOS, "Load.java": "image.getRGB(x, y)"}, "check_by_hand"),
        ({**PHOTOS, "Load.cs": "bitmap.GetPixel(x, y)".encode("utf-16")}, "check_by_hand"),
        ({"Game.pde": "int[][] cat = {" + "{0, 1, 1}, " * 9}, "fail"),
        ({**PHOTOS, "Load.pde": "PImage cat; cat.get(x, y);"}, "check_by_hand"),
        ({**PHOTOS, "Huge.js": " " * MAX_CODE_BYTES}, "check_by_hand"),
        ({"levels/cat.png": photo()}, "check_by_hand"),
        (DRAWINGS, "check_by_hand"),
        ({**DRAWINGS, "load.py": "from PIL import Image"}, "pass"),
        ({f"puzzles/{name}": image for name, image in DRAWINGS.items()}, "pass"),
    ],
    ids=lambda value: value if isinstance(value, str) else " ".join(value),
)
def test_images_are_hardly_puzzles_if_the_program_never_reads_a_pixel(student_with, files, status):
    assert student_with({"Game.java": GAME, **files}).checklist.status.value == status


@pytest.mark.parametrize("place", ["", "lab/", "venv/", "a/b/env/"])
def test_an_environment_hides_only_its_own_folders(student_with, place):
    own = {f"{folder}/x/data.txt": town(9) for folder in ("bin", "Scripts", "Lib", "include")}
    files = {"pyvenv.cfg": "home = /usr/bin", "boat.txt": BOAT, "pictures/flag.txt": FLAG, **own}
    student = student_with({place + name: content for name, content in files.items()})
    assert [entry.path.name for entry in student.entries] == ["boat.txt", "flag.txt"]
    assert student.checklist.suspects == []


def test_identical_unread_files_are_noted_but_not_everybody_s_settings(grade):
    same = {"own.pic": ATTEMPTS["ranges"], "a.ser": b"\xac\xed\0\5", **NO_ATTEMPTS}
    files = {f"{who}/{name}": data for who in ("ann", "bob") for name, data in same.items()}
    report = grade({**files, "cy/own.pic": ATTEMPTS["runs"], "cy/copy.pic": ATTEMPTS["runs"]})
    groups = [[file.path.name for file in group] for group in report.identical]
    assert groups == [["own.pic"] * 2, ["a.ser"] * 2]
    ann, _, cy = (list(student_notes(s, Language.EN)) for s in report.students.values())
    assert ann[-1] == "Has the same unread file as bob."
    assert not any("same unread" in note for note in cy)


@pytest.mark.parametrize(
    "clues",
    [
        'width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\ngoal "1001"\n',
        "2 1\n3\n1 1\n3\n1 2 1\n",
        "2 2\n2\n1\n2\n1\n",
        "2 2" + "\n0" * 4,
    ],
)
def test_a_student_who_stores_clues_fails_and_is_told_so(grade, clues):
    report = grade({"ann/cat.txt": clues, "ann/Main.java": ""})
    (note,) = student_notes(only_student(report), Language.EN)
    assert only_student(report).checklist.status.value == "fail"
    assert note == "Stores clues, where the assignment wants only the picture: cat.txt."


@pytest.mark.parametrize("ending", ["onlinetext/onlinetext.html", "file/lab.url", "file/lab.jar"])
def test_work_that_is_only_a_link_or_a_built_program_does_not_fail(grade, ending):
    report = grade({f"Ann_1_assignsubmission_{ending}": "https://example.org/ann/lab"})
    assert only_student(report).checklist.status.value == "check_by_hand"


def test_the_likeliest_file_comes_first(student_with):
    files = {"a.png": photo(), "b.ser": b"\0\1", "c": ATTEMPTS["hex"], "d": ATTEMPTS["xml cells"]}
    assert [file.path.name for file in student_with(files).checklist.to_look_at] == [
        "d",
        "c",
        "b.ser",
        "a.png",
    ]
