import sys
from tkinter import ttk

import pytest

from common.controller.scoreboard import Scoreboard
from common.language import Language
from common.model.scores import Ranking, Score
from common.storage import RecordFile, try_to_lock
from common.view.scores import TIME_COLUMN
from tests.user import descendants, texts


def scoreboard(length=None):
    ranking = Ranking(lambda score: (score.seconds,), length)
    return Scoreboard("scores", "Scores", ranking, [TIME_COLUMN], Language.EN)


def offer(root, user, board, seconds, name):
    board.offer(root, Score(seconds), "Done", "Well played.")
    user.window("Done")
    user.type(name)
    user.keys("Return")
    return user.window()


def rows(window):
    table = window.table
    return [[str(table.set(row, column)) for column in range(3)] for row in table.get_children()]


@pytest.mark.parametrize("name", ["Ёжик", "名前", "a\\b {c", " $x [y] ", "007", '"'])
def test_a_name_stays_as_it_was_typed(root, user, name):
    assert rows(offer(root, user, scoreboard(), 65, name)) == [["1", name, "1:05"]]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("", "Type a name"),
        (" \u200b", "Type a name"),
        ("x" * 25, "at most 24"),
        ("a\nb", "line breaks"),
    ],
)
def test_a_bad_name_is_refused_in_place(root, user, home, name, complaint):
    dialog = offer(root, user, scoreboard(), 1, name)
    assert any(complaint in each for each in texts(dialog))
    assert not (home / "scores.json.gz").exists()


def test_a_held_lock_is_told_in_place_and_the_result_can_be_saved_afterwards(root, user, home):
    home.mkdir()
    with (home / "scores.json.gz.lock").open("ab") as lock:
        assert try_to_lock(lock)
        dialog = offer(root, user, scoreboard(), 65, "Patient")
        assert any("Another program" in each for each in texts(dialog))
    user.keys("Return")
    assert rows(user.window("Scores")) == [["1", "Patient", "1:05"]]


def test_a_long_ranking_scrolls_to_the_new_row(root, user):
    board = scoreboard()
    for seconds in range(40):
        board.add(Score(seconds, name="Earlier"))
    window = offer(root, user, board, 30, "Newest")
    (selected,) = window.table.selection()
    assert (len(rows(window)), window.table.index(selected)) == (41, 31)
    user.wait_for(lambda: window.table.bbox(selected))
    bars = [each for each in descendants(window) if isinstance(each, ttk.Scrollbar)]
    assert sorted(str(bar.cget("orient")) for bar in bars) == ["horizontal", "vertical"]


def test_only_the_best_are_kept_and_a_result_that_misses_is_told_so(root, user):
    board = scoreboard(length=2)
    places = [board.add(Score(seconds, name="Earlier"))[1] for seconds in (5, 3, 4)]
    assert places == [1, 1, 2]
    board.offer(root, Score(4), "Done", "Well played.")
    window = user.window("Scores")
    assert [row[2] for row in rows(window)] == ["0:03", "0:04"]
    assert "Well played.\nThis result is not among the best 2." in texts(window)


def test_a_score_that_cannot_be_saved_waits_for_another_try(root, user, home):
    board = scoreboard()
    board.add(Score(1, name="Earlier"))
    (home / "scores.json.gz").chmod(0o444)
    assert any("read-only" in each for each in texts(offer(root, user, board, 2, "Newest")))
    (home / "scores.json.gz").chmod(0o644)
    user.keys("Return")
    assert [row[1] for row in rows(user.window("Scores"))] == ["Earlier", "Newest"]


def test_damage_is_mentioned_with_the_ranking(root, user, home):
    home.mkdir()
    (home / "scores.json.gz").write_bytes(b"junk")
    scoreboard().show(root)
    assert any("was damaged" in each for each in texts(user.window("Scores")))


def visible_rows(window):
    table = window.table
    ends = [table.identify_row(y) for y in range(table.winfo_height())]
    return [
        [str(table.set(row, column)) for column in (0, 1)] for row in dict.fromkeys(ends) if row
    ]


def test_every_one_of_ten_thousand_results_can_be_reached(root, user):
    scores = [Score(place, name=f"Player {place}") for place in range(1, 10_001)]
    RecordFile("scores", Score, pytest.fail).update(lambda _: scores)
    window = offer(root, user, scoreboard(), 7000, "Newest")
    user.wait_for(lambda: ["7001", "Newest"] in visible_rows(window))
    window.table.yview_moveto(1)
    user.wait_for(lambda: ["10001", "Player 10000"] in visible_rows(window))
    window.table.yview_moveto(0.3)
    user.wait_for(lambda: ["3003", "Player 3003"] in visible_rows(window))
    user.keys(*["Down"] * 80)
    assert ["7081", "Player 7080"] in visible_rows(window)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere they come as the usual arrows.")
def test_the_keypads_arrows_move_through_the_ranking(root, real_user):
    board = scoreboard()
    for seconds in range(3):
        board.add(Score(seconds, name="Earlier"))
    board.show(root)
    table = real_user.window("Scores").table
    real_user.keys("88")  # The keypad's 2.
    real_user.wait_for(lambda: table.selection() == ("2",))
