"""Every key that the nonogram names on the screen works there, at that moment."""

import re

import pytest

from common.language import Language, Phrase
from common.view.text import OK
from nonogram.controller.commands.whole_game import full_application
from nonogram.controller.editor import document
from nonogram.controller.editor.editor import open_editor
from nonogram.model.app.progress import SavedGame
from nonogram.model.assist.hints import Hint, Reason
from nonogram.model.board import Cell
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Position
from nonogram.model.solver.steps import Line
from nonogram.view.app import text
from nonogram.view.assist import text as assist_text
from nonogram.view.editor import text as editor_text
from tests.nonogram.pictures import BOAT, drawn, puzzle_of
from tests.user import texts

KEY = re.compile(r"\b(Ctrl|Esc|Enter|F\d|[B-HJ-Z]\b|Space|Arrows)|[Пп]робел|[Сс]трелки")


@pytest.fixture(params=Language)
def player(request, player, root):
    player.application = full_application(root, request.param)
    return player


def shows(player, phrase, **fields):
    words = phrase(player.application.language, **fields)
    return any(words in each for each in texts(player.window))


def keys_in_footer(player):
    return KEY.search(texts(player.window.footer)[0])


def test_this_file_knows_every_phrase_that_names_a_key():
    found = {
        name
        for module in (text, assist_text, editor_text)
        for name, value in vars(module).items()
        for phrase in (value.values() if isinstance(value, dict) else [value])
        if isinstance(phrase, Phrase) and KEY.search(" ".join(phrase))
    }
    on_board = {"CONTROLS", "WHOLE_BOARD", "PAUSE", "END_PAUSE", "HOW_TO_GO_ON", "UP_NEXT"}
    assert found == on_board | {"HINT", "_PRESS_AGAIN", "APPLIED"}


def test_the_keys_of_the_footer_and_of_more(player):
    geometry = player.open(*["#."] * 60).sheet.geometry
    assert shows(player, text.CONTROLS)
    player.user.keys("space", "Right", "x", "Down", "space", "Left", "x")
    assert player.field()[:2] == ["#o", "o#"]
    player.user.keys("f")
    assert geometry.shows_all
    player.press(text.MORE(player.application.language))
    assert shows(player, text.WHOLE_BOARD)
    player.user.keys("f")
    assert not geometry.shows_all


def test_the_keys_of_a_pause(player):
    player.open(*BOAT)
    assert shows(player, text.PAUSE)
    player.user.keys("p")
    assert shows(player, text.END_PAUSE)
    assert shows(player, text.HOW_TO_GO_ON)
    assert not keys_in_footer(player)
    player.user.keys("p")
    assert not player.game.model.paused
    assert shows(player, text.CONTROLS)


def test_no_key_is_named_behind_the_question_about_a_begun_puzzle(player):
    player.application.saves.keep_board(puzzle_of("#.", "##"), SavedGame("#   ", 75, False))
    player.open("#.", "##")
    assert not shows(player, text.END_PAUSE)
    assert not keys_in_footer(player)
    player.user.keys("Return")
    assert shows(player, text.PAUSE)


def test_the_keys_of_a_hint(player):
    player.open(*BOAT)
    assert shows(player, assist_text.HINT)
    player.user.keys("h")
    assert shows(player, assist_text._PRESS_AGAIN)
    player.user.keys("h")
    assert player.field()[3] == "#######"


@pytest.mark.parametrize("key", ["F5", "F6"])
def test_n_works_as_soon_as_the_solver_has_finished(player, key):
    player.open("#.", "##", "", ".#", "##")
    player.user.keys(key)
    player.user.wait_for(lambda: shows(player, text.UP_NEXT, title="picture (2)"))
    assert shows(player, text.SOLUTION_SHOWN)
    assert (len(player.user.titles()), player.framed()) == (1, [])
    player.user.keys("n")
    player.user.window("picture (2)")


@pytest.mark.parametrize("helped", [False, True])
@pytest.mark.parametrize("key", ["Escape", "Return"])
def test_n_is_named_only_when_the_dialogs_of_a_victory_are_gone(player, helped, key):
    player.open("#.", "##", "", ".#", "##")
    player.game.model.assisted = helped
    player.solve()
    while player.user.window() is not player.window:
        assert not keys_in_footer(player)
        player.user.keys(key)
    assert shows(player, text.UP_NEXT, title="picture (2)")
    player.user.keys("n")
    player.user.window("picture (2)")


def test_with_no_next_puzzle_a_victory_names_no_key(player):
    player.application.play(Reading(puzzle_of(*BOAT)), "Boat", find_next=lambda: None)
    player.user.window()
    player.game.model.accept_help()
    player.solve()
    player.press(OK(player.application.language))
    assert not keys_in_footer(player)
    player.user.keys("ctrl+r")
    assert shows(player, text.CONTROLS)


def test_the_keys_of_the_editor(player, tmp_path, monkeypatch):
    monkeypatch.setattr(document, "ask_to_save", lambda *_: tmp_path / "new.txt")
    editor, keys = open_editor(player.application), player.user.keys
    columns = player.user.window().sheet.geometry.columns
    assert shows(player, editor_text.CONTROLS)
    keys("space", "Right", "Down", "space", "ctrl+z")
    assert drawn(editor._drawing.picture)[1][:2] == ".."
    keys("ctrl+y", "ctrl+s")
    assert [row[:2] for row in (tmp_path / "new.txt").read_text().split()[:2]] == ["#.", ".#"]
    for key, sign in [("plus", 1), ("minus", -1)]:
        before = columns.slot
        keys(key)
        assert (columns.slot - before) * sign > 0

    before = editor._drawing.picture
    keys("ctrl+r")
    player.user.wait_for(lambda: player.user.window()._apply.instate(["!disabled"]))
    keys("Return")
    player.user.window("new.txt")
    assert shows(player, editor_text.APPLIED)
    keys("ctrl+z")
    assert editor._drawing.picture == before


def test_every_hint_fits_the_narrowest_footer(player):
    window = player.open("#")
    numbers = dict.fromkeys(["row", "column", "length", "block", "middle", "first", "last"], 188)
    for reason in Reason:
        hint = Hint(reason, Line(False, 187), {Position(0, 0): Cell.DOT}, numbers | {"count": 5})
        window.footer.say(assist_text.explain_hint(hint, player.application.language))
        assert window.footer.bbox(window.footer._message)[1] >= 0, reason
