"""Programs written against 1efafe8, through the classes and functions that it had."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from nonogram.controller.application import Application, Extras
from nonogram.controller.commands.check_files import check_files
from nonogram.controller.commands.check_search import search
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.commands.outputs import blaming, write_output
from nonogram.controller.files import RefusedFileError
from nonogram.controller.painting import Painting
from nonogram.view.sizing import Sizing
from nonogram.view.window import BoardWindow

from common.decoding import BadFileError, FileProblem
from common.language import Language
from common.view.window import Window
from nonogram.controller.assist.hinting import Hinting
from nonogram.controller.assist.verdict import BoardVerdict
from nonogram.controller.play import Play
from nonogram.model.app.line_state import LineState, line_state
from nonogram.model.board import Board, Cell
from nonogram.model.formats.any_format import read_puzzle
from nonogram.model.formats.picture_text import read_picture
from nonogram.model.formats.writing import write_png
from nonogram.model.grading.candidates import Candidate, examine
from nonogram.model.grading.images import without_toolbars
from nonogram.model.grading.skipping import refusal_reason
from nonogram.model.puzzle import Position
from nonogram.view.geometry import Geometry
from nonogram.view.sheet import Sheet
from tests.nonogram.pictures import BOAT, black_cells, puzzle_of
from tests.user import canvas_texts, texts


@pytest.fixture
def board():
    return Board(puzzle_of(*BOAT, "......."))


@pytest.fixture
def sheet(root, user, board):
    window, geometry = Window(root, "Plain"), Geometry(board.puzzle)
    Sizing(window, board.puzzle, geometry, window.room()).fit()
    sheet = Sheet(window, board, geometry)
    sheet.pack()
    sheet.draw()
    Play(board, sheet, Language.EN)
    window.show()
    user.window("Plain")
    return sheet


def click(user, sheet, row, column, button=1):
    geometry = sheet.geometry
    user.click(sheet.field, geometry.columns.middle(column), geometry.rows.middle(row), button)


def shapes_in(sheet, row, column):
    box = sheet.geometry.box(Position(row, column), inset=5)
    return [sheet.field.type(item) for item in sheet.field.find_overlapping(*box)]


def test_each_cell_state_is_drawn_on_the_canvas(user, sheet):
    click(user, sheet, 0, 0)
    click(user, sheet, 0, 1, button=3)
    assert [shapes_in(sheet, 0, column) for column in range(3)] == [["rectangle"], ["oval"], []]


def test_clues_stand_left_of_and_above_the_field(sheet):
    assert list(canvas_texts(sheet.row_clues).values()) == ["1", "2", "1", "7", "5", "0"]
    assert "".join(canvas_texts(sheet.column_clues).values()) == "12251221"
    assert sheet.row_clues.winfo_x() < sheet.field.winfo_x()
    assert sheet.column_clues.winfo_y() < sheet.field.winfo_y()


def test_a_click_lands_in_the_cell_under_it(user, sheet, board):
    left, top, right, bottom = sheet.geometry.box(Position(2, 4))
    user.click(sheet.field, left, top)
    assert board[Position(2, 4)] is Cell.BLACK
    user.click(sheet.field, right - 1, bottom - 1)
    assert board[Position(2, 4)] is Cell.WHITE


def test_clicks_outside_the_field_change_no_cell(user, sheet, board):
    for x, y in [(0, 30), (30, 0), (sheet.field.winfo_width() - 1, 30)]:
        user.click(sheet.field, x, y)
    user.click(sheet.row_clues, 10, 10)
    assert {cell for row in range(6) for cell in board.row(row)} == {Cell.WHITE}


def test_the_matching_picture_shows_victory_and_locks_the_field(user, sheet, board):
    for position in black_cells(board.puzzle):
        click(user, sheet, *position)
    user.window("Victory!")
    user.keys("Return")
    click(user, sheet, 0, 0)
    assert board[Position(0, 0)] is Cell.WHITE
    assert user.titles() == ["Plain"]


def test_painting_undoes_and_wins(root, user, board):
    window = BoardWindow(root, board, "Old", "", Language.EN)
    painting = Painting(board, window, Language.EN)
    window.show()
    user.window("Old")
    click(user, window.sheet, 0, 0)
    user.keys("ctrl+z")
    assert board.is_blank
    painting.change(dict.fromkeys(black_cells(board.puzzle), Cell.BLACK))
    user.window("Victory!")


def test_an_extended_game_hears_of_moves_and_may_be_marked_as_assisted(root, user, tmp_path):
    (tmp_path / "a.txt").write_text("##")
    application, moves = Application(root, Language.EN, Extras(open_puzzle)), []
    application.open(tmp_path / "a.txt")
    game = application.game
    game.after_move.append(lambda: moves.append(game.board.won))
    Hinting(game, BoardVerdict(game)).press()
    assert game.assisted
    assert any("again to apply" in each for each in texts(game.window))
    game.change({Position(0, 0): Cell.BLACK})
    assert not any("again to apply" in each for each in texts(game.window))
    game.change({Position(0, 1): Cell.BLACK})
    assert moves == [False, True]
    assert any("not ranked" in each for each in texts(user.window("Victory!")))


def test_an_opener_of_ones_own_may_refuse_in_words(root, user, tmp_path):
    def refuse(path, language):
        raise RefusedFileError("Not today.")

    Application(root, Language.EN, Extras(refuse)).start(tmp_path / "a.txt")
    assert "a.txt\nNot today." in texts(user.window("cannot be opened"))


def test_refusals_come_in_words_with_the_error_as_their_cause(tmp_path):
    with pytest.raises(RefusedFileError, match=r"^Такого файла нет\.$") as refusal:
        open_puzzle(tmp_path / "missing", Language.RU)
    assert refusal.value.__cause__.problem is FileProblem.MISSING
    with pytest.raises(RefusedFileError, match=r"^out: This is a folder"), blaming("out"):
        write_output(tmp_path, b"", Language.EN)
    (entry,) = check_files(search([tmp_path / "missing"], []), 1, Language.EN, print)
    assert entry.error == "There is no such file."


def test_read_picture_reads_pictures_as_the_game_does_and_refuses_clues():
    samples = Path(__file__).parents[1] / "samples" / "as-saved"
    good = [path.read_bytes() for path in samples.iterdir() if not path.name.startswith("bad")]
    assert good
    assert list(map(read_picture, good)) == list(map(read_puzzle, good))
    with pytest.raises(BadFileError):
        read_picture(b'{"rows": [[1, 1], [1, 1]], "cols": [[2], [], [2]]}')


def test_without_toolbars_skips_three_icons_of_one_size():
    def kinds(*names):
        files = [Candidate(Path("ann", name), Path("ann")) for name in names]
        image = write_png(read_picture(b"#.\n##").puzzle)
        found = [examine(file, image, False, False)[0] for file in files]
        return [type(each).__name__ for each in without_toolbars(found)]

    assert kinds("new.png", "open.png", "save.png", "cat.png") == ["Skip"] * 3 + ["Solved"]
    assert kinds("new.png", "open.png") == ["Solved"] * 2


def test_refusal_reason_calls_a_screenshot_binary():
    reasons = [refusal_reason(name, b"").value for name in ("Screenshot 1.png", "cat.png")]
    assert reasons == ["binary", "image"]


def test_line_state_gives_the_state_alone():
    assert line_state([Cell.BLACK, Cell.DOT], (2,)) is LineState.IMPOSSIBLE


def test_what_was_pickled_under_an_old_name_loads():
    assert pickle.loads(b"cnonogram.model.reading\nReading\n.").__name__ == "Reading"


def test_old_modules_work_with_a_star_and_need_no_more_than_they_did():
    code = (
        "import sys; sys.modules['tkinter'] = sys.modules['PIL'] = None\n"
        "from nonogram.controller.commands.files import *\n"
        "from nonogram.controller.commands.edit import main\n"
        "from nonogram.view.reports import check_text\n"
        "from nonogram.view.text import *\n"
        "print(open_puzzle.__name__, check_text.STUCK.en[:7], UNDO.en, NAME.en)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.split() == ["open_puzzle", "Reading", "Undo", "Nonogram"]
