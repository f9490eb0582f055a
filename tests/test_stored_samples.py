"""Files as released versions wrote them. Later versions add samples, and never change these."""

import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from cannon.controller.bubbles.layouts import open_layout
from common.controller.engine.muting import Muting
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from course.grading.controller.commands import check
from course.grading.model.student import Mark, Result
from duckdefense.controller.towers.arcade import TOWERS
from nonogram.controller.disk.opening import open_puzzle
from nonogram.controller.disk.saves import Saves
from nonogram.controller.editor.drafts import left_behind
from nonogram.model.app.game import GameInProgress
from nonogram.model.app.progress import SavedGame, fingerprint
from nonogram.model.board import Board
from tests.course.grading.made_up_class import write
from tests.course.grading.marking import Marking
from tests.nonogram.pictures import BOAT, drawn, puzzle_of

SAMPLES = Path(__file__).parent / "samples" / "version-1"
BOAT_PUZZLE = puzzle_of(*BOAT)


@pytest.fixture(autouse=True)
def _stored(home):
    shutil.copytree(SAMPLES / "home", home)


def test_the_nonograms_progress_opens():
    saves = Saves(warn=pytest.fail)
    assert saves.unfinished_game(BOAT_PUZZLE) == SavedGame(".  #".ljust(35), 12.5, True)
    assert saves.best_times() == {fingerprint(BOAT_PUZZLE): 41.2}
    assert [path.name for path in saves.recent_files()] == ["лодка.txt"]


def test_a_board_of_the_first_release_resumes_with_no_number_struck_out():
    game = GameInProgress(Board(BOAT_PUZZLE))
    game.resume(Saves(warn=pytest.fail).unfinished_game(BOAT_PUZZLE))
    assert game.saved() == (".  #".ljust(35), 12.5, True, "")


def test_a_board_with_struck_numbers_resumes(home):
    shutil.copytree(SAMPLES.with_name("boards-2"), home / "nonogram/boards", dirs_exist_ok=True)
    game = GameInProgress(Board(BOAT_PUZZLE))
    game.resume(Saves(warn=pytest.fail).unfinished_game(BOAT_PUZZLE))
    assert (game.saved().cells, game.seconds) == (".  #".ljust(35), 12.5)
    assert game.struck == {(True, 0, 0), (False, 4, 1)}


def test_a_win_with_hints_opens(home):
    shutil.copy(SAMPLES.with_name("helped-1") / "helped.json.gz", home / "nonogram")
    saves = Saves(warn=pytest.fail)
    assert saves.best_times(helped=True) == {fingerprint(BOAT_PUZZLE): 30.5}
    assert saves.best_times() == {fingerprint(BOAT_PUZZLE): 41.2}


def test_an_instructors_marks_open(home, tmp_path):
    shutil.copy(SAMPLES.with_name("marks-1") / "marks.json.gz", home / "nonogram")
    write(tmp_path, {"class/Анна Ли_7_assignsubmission_file/Main.java": ""})
    assert Marking(tmp_path / "class").mark("Анна Ли") == Mark(Result.PASS, "Свой формат")


def marked_students(capsys):
    """Of a class in a zip with unflagged UTF-8 names, which release c6700ee garbled."""
    class_zip = SAMPLES.with_name("marks-c6700ee") / "class.zip"
    check.main([str(class_zip), "--by-student", "--json"], Language.EN)
    return json.loads(capsys.readouterr().out)["students"]


def test_the_marks_that_release_c6700ee_gave_to_a_class_hold(home, capsys):
    shutil.copy(SAMPLES.with_name("marks-c6700ee") / "marks.json.gz", home / "nonogram")
    students = marked_students(capsys)
    results = ["pass", "fail", "pass", "fail", "pass", "pass", "fail"]
    assert [each["mark"] for each in students] == [each["result"] for each in students] == results
    assert (students[0]["name"], students[0]["note"]) == ("Анна", "Late")


def test_marks_with_ticks_open_and_come_before_older_ones(home, capsys):
    shutil.copy(SAMPLES.with_name("marks-c6700ee") / "marks.json.gz", home / "nonogram")
    shutil.copy(SAMPLES.with_name("marks-2") / "marks-2.json.gz", home / "nonogram")
    students = marked_students(capsys)[:3]
    assert [(each["mark"], each["result"], each["note"], each["items"]) for each in students] == [
        ("pass", "pass", "Late", [True] * 6),
        ("fail", "fail", "RAR", [True, True, None, None, None, None]),
        (None, None, "", [None] * 6),
    ]


# It has text in old code pages, images, binaries, archives, and a part of a new student's folder.
AWKWARD_CLASS = SAMPLES.with_name("marks-fe7c723") / "PY-Lab-6.zip"


@pytest.mark.parametrize("name", ["marks.json.gz", "marks-2.json.gz"])
def test_unchanged_files_keep_the_marks_of_either_release(home, name):
    shutil.copy(AWKWARD_CLASS.with_name(name), home / "nonogram")
    opened = Marking(AWKWARD_CLASS)
    assert len(opened.folders) == 11
    for student in opened.folders:
        assert opened.mark(student) == Mark(Result.PASS, student)


def test_the_marks_of_a_class_open(home):
    shutil.copy(SAMPLES.with_name("marks-3") / "marks-3.json.gz", home / "nonogram")
    opened = Marking(AWKWARD_CLASS)
    assert opened.mark("cp1251") == Mark(Result.FAIL, "Сохраните в UTF-8", frozenset("2"))
    assert list(opened.results.values()).count("pass") == 10


def test_a_draft_opens(home):
    shutil.copytree(SAMPLES.with_name("drafts-1"), home / "nonogram" / "drafts")
    ((file, draft),) = left_behind(pytest.fail)
    file.release()
    assert (drawn(draft.picture), draft.title) == (["#..#...", *BOAT[1:]], "Лодка")
    assert (draft.path, draft.image, draft.saved_puzzle) == ("лодка.non", "", BOAT_PUZZLE)


def test_the_sound_setting_opens(home):
    shutil.copy(SAMPLES.with_name("sound-1") / "sound.json.gz", home)
    assert Muting(Language.EN, muted=False).speaker.muted


def test_a_puzzles_best_times_open():
    times = RecordFile(f"nonogram/times/{fingerprint(BOAT_PUZZLE)}", Score, pytest.fail)
    assert times.load() == [Score(41.2, name="Игрок")]


@pytest.mark.parametrize(
    ("game", "row"),
    [
        ("duckdefense.controller", ["380", "1:35", "Hard", "140"]),
        ("cannon.controller.cannon", ["2:10", "310"]),
        ("cannon.controller.bubbles", ["120", "1:20", "Random"]),
        ("cannon.controller.dragon", ["85.0", "2", "42.5 s"]),
    ],
)
def test_a_games_ranking_opens(game, row):
    arcade = import_module(f"{game}.arcade").ARCADE
    (score,) = RecordFile(arcade.name, Score, pytest.fail).load()
    assert score.name == "Игрок"
    assert [column.cell(score, Language.EN) for column in arcade.columns] == row


def test_the_towers_ranking_opens():
    (score,) = RecordFile(TOWERS.name, Score, pytest.fail).load()
    row = [column.cell(score, Language.EN) for column in TOWERS.columns]
    assert row == ["1140", "4:45", "Hard", "1210", "12"]


@pytest.mark.parametrize("name", ["boat.txt", "boat.non", "boat.xml", "boat.png"])
def test_a_written_puzzle_opens(name):
    assert drawn(open_puzzle(SAMPLES / name).puzzle.picture) == BOAT


def test_a_bubble_layout_opens():
    layout = open_layout(SAMPLES / "layout.txt")
    assert (layout.name, len(layout.bubbles)) == ("file:Balloon", 83)
