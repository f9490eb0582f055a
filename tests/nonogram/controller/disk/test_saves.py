import sys
from pathlib import Path

import pytest

from common.model.stored import StorageProblem
from common.storage import RecordFile
from nonogram.controller.disk.saves import Saves
from nonogram.model.app.progress import SavedGame, Victory, fingerprint
from tests.nonogram.locks import locked
from tests.nonogram.pictures import puzzle_of

PUZZLE = puzzle_of("##")
BOARD_FILE = f"nonogram/boards/{fingerprint(PUZZLE)}"


@pytest.fixture
def saves():
    return Saves(pytest.fail)


def test_a_victory_under_a_held_lock_joins_the_holders_own(saves):
    with locked("nonogram/solved"):
        saves.add_victory(PUZZLE, 5)
    main = RecordFile("nonogram/solved", Victory, pytest.fail)
    main.update(lambda old: [*old, Victory("other", 9)])
    assert saves.best_times() == {fingerprint(PUZZLE): 5, "other": 9}
    saves.add_victory(PUZZLE, 7)
    assert set(main.load()) == {Victory(fingerprint(PUZZLE), 5), Victory("other", 9)}
    assert RecordFile("nonogram/solved.spare", Victory, pytest.fail).load() == []


def test_recent_files_keep_their_order_across_a_held_lock(saves, tmp_path):
    saves.add_recent_file(tmp_path / "a")
    with locked("nonogram/recent"):
        saves.add_recent_file(tmp_path / "b")
    saves.add_recent_file(tmp_path / "c")
    assert [path.name for path in saves.recent_files()] == ["c", "b", "a"]


def test_a_board_is_forgotten_under_a_held_lock(saves):
    saves.keep_board(PUZZLE, SavedGame("# ", 1, False))
    with locked(BOARD_FILE):
        saves.keep_board(PUZZLE, None)
    assert saves.unfinished_game(PUZZLE) is None


def test_a_board_is_kept_while_another_program_has_its_file_open(saves, home, monkeypatch):
    path, replace = home / f"{BOARD_FILE}.json.gz", Path.replace

    def replace_as_windows_does(source, target):
        if target == path:
            raise PermissionError
        return replace(source, target)

    saves.keep_board(PUZZLE, SavedGame("# ", 1, False))
    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    with path.open("rb"):
        assert saves.keep_board(PUZZLE, SavedGame(" #", 2, False))
    assert saves.unfinished_game(PUZZLE).cells == " #"


def test_a_held_lock_is_never_waited_for(saves, monkeypatch):
    with locked(BOARD_FILE):
        monkeypatch.setattr("time.sleep", pytest.fail)
        assert saves.keep_board(PUZZLE, SavedGame("# ", 1, False))


def test_with_both_files_held_the_user_is_told_once():
    warnings = []
    saves = Saves(warnings.append)
    with locked(BOARD_FILE, f"{BOARD_FILE}.spare"):
        assert not any(saves.keep_board(PUZZLE, SavedGame("# ", 1, False)) for _ in range(2))
    assert [warning.problem for warning in warnings] == [StorageProblem.BUSY]
