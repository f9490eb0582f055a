import pytest

from common.language import Language
from nonogram.controller.commands.whole_game import full_application, start_editor

STAIRS = ["#" * length + "." * (90 - length) for length in range(1, 91)]


@pytest.fixture(params=["board", "editor"])
def sheet(request, swipe, root, user, tmp_path):
    path = tmp_path / "stairs.txt"
    path.write_text("\n".join(STAIRS))
    application = full_application(root, Language.EN)
    if request.param == "board":
        application.start(path)
    else:
        start_editor(application, path)
    return user.window("stairs").sheet


def test_small_movements_add_up_to_cells_in_all_four_directions(sheet, swipe):
    rows, columns = sheet.geometry.rows, sheet.geometry.columns
    for x, y, times, first in [
        (0, -1, rows.slot - 1, (0, 0)),
        (0, -1, 1, (1, 0)),
        (-3, -2, rows.slot, (3, 3)),
        (2, -1, rows.slot, (4, 1)),
        (-1, 3, rows.slot, (1, 2)),
    ]:
        swipe(sheet.field, x, y, times)
        assert (rows.first, columns.first) == first


def test_the_clues_scroll_the_field_along(sheet, swipe):
    swipe(sheet.row_clues, 0, -100)
    swipe(sheet.column_clues, -100, 0)
    assert sheet.geometry.rows.first == sheet.geometry.columns.first > 0


def test_shift_scrolls_sideways_and_control_zooms(sheet, swipe):
    rows, columns = sheet.geometry.rows, sheet.geometry.columns
    swipe(sheet.field, 0, -48, modifier="Shift-")
    assert (rows.first, columns.first) == (0, 2)
    before = rows.slot
    swipe(sheet.field, 0, 3, times=12, modifier="Control-")
    assert rows.slot == before
    swipe(sheet.field, 0, 3, times=28, modifier="Control-")
    assert rows.slot > before


def test_the_chooser_scrolls_by_rows_of_cards(swipe, player):
    player.application.start()
    shelf = player.user.window().shelf
    swipe(shelf, -50, -10, times=11)
    assert shelf.canvasy(0) == 0
    swipe(shelf, 0, -10)
    assert shelf.canvasy(0) > 0
    swipe(shelf, 0, 120)
    assert shelf.canvasy(0) == 0
