import pytest

from nonogram.view.app import colours
from tests.user import canvas_texts

FULL = ["#####"] * 3


def test_a_drag_locks_to_its_row_and_skips_no_cell(real_player):
    real_player.open(*FULL)
    real_player.drag((2, 0), (2, 1), (0, 3))
    real_player.user.wait_for(lambda: real_player.field() == [".....", ".....", "####."])


def test_a_drag_locks_to_its_column_and_may_leave_the_field(player):
    player.open(*FULL)
    player.drag((1, 1), (0, 1), (-4, 3), (9, 0))
    assert player.field() == [".#...", ".#...", ".#..."]


@pytest.mark.parametrize(
    ("start", "button", "row"),
    [
        (0, 1, "##o##"),  # From white: fills, and the locked cell ignores it.
        (4, 1, "..o.."),  # From black: clears.
        (2, 1, ".#o.#"),  # From a dot: nothing changes.
        (0, 3, "o#oo#"),  # A right drag passes over black cells.
        (4, 3, "o#ooo"),
        (2, 3, ".#..#"),
    ],
)
def test_a_drag_paints_with_the_first_cells_change(player, start, button, row):
    player.open(*FULL)
    player.click(0, 1)
    player.click(0, 4)
    player.click(0, 2, button=3)
    player.drag((0, start), (0, 0), (0, 4), button=button)
    assert player.field()[0] == row


def test_a_drag_stops_at_the_victory(player):
    player.open("##..")
    player.drag((0, 0), (0, 3))
    assert player.field() == ["##.."]
    assert player.user.titles()[1:] == ["Victory!"]


def test_undo_and_redo_work_per_stroke(player):
    player.open(*FULL)
    player.drag((0, 0), (0, 2))
    player.click(0, 0, button=3)
    player.click(0, 0)  # It changes nothing, so it is nothing to undo.
    player.press("Undo")
    assert player.field()[0] == "###.."
    player.user.keys("ctrl+z", "ctrl+z")
    assert player.field()[0] == "....."
    player.user.keys("ctrl+y")
    assert player.field()[0] == "###.."
    player.click(0, 4)
    player.press("Redo")
    assert player.field()[0] == "###.#"


def test_the_cursor_starts_top_left_and_stays_on_the_field(player):
    player.open(*FULL)
    assert player.framed("cursor") == [(0, 0)]
    player.user.keys("Up", "Left", "space", "Right", "x", *["Down"] * 5, "space")
    assert player.field() == ["#o...", ".....", ".#..."]
    assert player.framed("cursor") == [(2, 1)]


def test_letter_keys_work_on_the_russian_layout(real_player, russian_layout):
    real_player.open(*FULL)
    control, z, x = "37", "52", "53"  # Physical keys.
    real_player.user.keys(x, "Right", x, f"{control}+{z}")
    real_player.user.wait_for(lambda: real_player.field()[0] == "o....")


def test_a_satisfied_clue_dims_and_an_impossible_one_is_marked_by_the_clues_alone(player):
    player.open("#....", "##...", "##...")
    player.click(0, 4)  # Not the picture, but the row's clue cannot tell.
    player.click(1, 0)
    player.click(1, 3)
    clues = player.window.sheet.row_clues
    inks = [clues.itemcget(clues.find_withtag(f"line{row}")[-1], "fill") for row in range(3)]
    assert inks == [colours.DIMMED, colours.ERROR, colours.INK]


def test_the_row_and_column_under_the_pointer_are_highlighted(player):
    player.open(*FULL)
    sheet = player.window.sheet
    x, y = player.point(1, 3)
    player.user.move(sheet.field, x, y)
    for canvas, point in [(sheet.row_clues, (5, y)), (sheet.column_clues, (x, 5))]:
        assert set(canvas.find_withtag("pointer")) & set(canvas.find_overlapping(*point, *point))
    assert "Row 2, column 4" in canvas_texts(player.window.panel).values()
