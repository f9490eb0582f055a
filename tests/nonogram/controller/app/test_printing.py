import multiprocessing
import time

import pytest

from common.language import Language
from nonogram.controller.app.application import Application
from nonogram.controller.app.game import Game
from nonogram.controller.commands.whole_game import start_editor
from nonogram.controller.disk import worksheets
from nonogram.view.app.titles_text import TITLES
from tests.nonogram.paper import page_texts
from tests.nonogram.pictures import BOAT
from tests.user import texts


@pytest.fixture
def save_as(monkeypatch):
    """Answers the system's dialog, and lists the names that it was to suggest."""

    def answer_with(path):
        suggestions = []

        def ask(parent, title, suggested, language):
            suggestions.append(suggested.name)
            return path

        monkeypatch.setattr("nonogram.controller.app.printing.ask_to_save", ask)
        return suggestions

    return answer_with


def start(root, language=Language.EN, path=None):
    Application(root, language, Game, start_editor).start(path)


def press_print(user):
    for label in ("More…", "Print…"):
        user.press_button(user.window("Boat"), label)


@pytest.fixture
def boat(tmp_path):
    path = tmp_path / "Boat, 1st.txt"
    path.write_text("\n".join(BOAT))
    return path


@pytest.mark.parametrize(("choice", "pages"), [("No answers", 1), ("With answers", 2)])
def test_ctrl_p_saves_the_open_puzzle(root, user, boat, save_as, tmp_path, choice, pages):
    suggestions = save_as(tmp_path / "sheet.pdf")
    start(root, path=boat)
    user.window("Boat")
    user.keys("ctrl+p")
    user.press_button(user.window("Print the puzzle"), choice)
    assert "sheet.pdf: 1 puzzle" in " ".join(texts(user.window("Ready to print")))
    assert suggestions == ["Boat 1st.pdf"]
    assert ["Boat, 1st" in page for page in page_texts(tmp_path / "sheet.pdf")] == [True] * pages


@pytest.mark.parametrize(("choice", "asked"), [("Cancel", 0), ("With answers", 1)])
def test_cancelling_either_question_returns_to_the_board(root, user, boat, save_as, choice, asked):
    suggestions = save_as(None)
    start(root, path=boat)
    press_print(user)
    user.press_button(user.window("Print the puzzle"), choice)
    user.window("Boat")
    assert (len(suggestions), len(user.titles())) == (asked, 1)


def never_finish(*_):
    time.sleep(3600)


def test_the_board_lives_on_while_a_pdf_is_made_and_cancel_ends_the_work(
    root, user, boat, save_as, tmp_path, monkeypatch
):
    monkeypatch.setattr(worksheets, "save_worksheets", never_finish)
    save_as(tmp_path / "sheet.pdf")
    start(root, path=boat)
    board = user.window("Boat")
    press_print(user)
    user.press_button(user.window("Print the puzzle"), "With answers")
    dialog = user.window("Making the PDF")
    time_shown = next(each for each in texts(board) if each.startswith("0:"))
    user.wait_for(lambda: time_shown not in texts(board))
    assert multiprocessing.active_children()
    user.press_button(dialog, "Cancel")
    assert user.window() is board
    user.wait_for(lambda: not multiprocessing.active_children())
    assert not (tmp_path / "sheet.pdf").exists()


def test_the_puzzles_own_file_is_not_replaced(root, user, boat, save_as):
    save_as(boat)
    start(root, path=boat)
    press_print(user)
    user.press_button(user.window("Print the puzzle"), "No answers")
    assert "must end in .pdf" in " ".join(texts(user.window("The PDF was not saved")))
    assert boat.read_text().split() == BOAT


def test_the_chooser_prints_every_bundled_puzzle(root, user, save_as, tmp_path):
    save_as(tmp_path / "all.pdf")
    start(root, Language.RU)
    user.press_button(user.window(), "Напечатать все…")
    user.press_button(user.window("Печать всех"), "С ответами")
    assert "склейки" not in " ".join(texts(user.window("Можно печатать")))
    printed = "".join(page_texts(tmp_path / "all.pdf"))
    for number, title in enumerate(TITLES.values(), 1):
        assert printed.count(f"{number}. {title.ru}") == 2
