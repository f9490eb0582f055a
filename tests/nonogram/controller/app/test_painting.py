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
    assert player.field() == [".....", ".#...", ".#..."]


def test_dragging_back_shortens_the_stroke(real_player):
    real_player.open(*FULL)
    real_player.drag((0, 0), (0, 4), (0, 2))
    real_player.user.wait_for(lambda: real_player.field()[0] == "###..")


def test_a_drag_shows_its_length_and_the_panel_the_runs_under_the_pointer(player):
    field = player.open(*FULL).sheet.field
    player.click(0, 4)
    for event, column in [("<Button-1>", 1), ("<B1-Motion>", 3)]:
        x, y = player.point(0, column)
        field.event_generate(event, x=x, y=y)
    assert list(canvas_texts(field).values()) == ["3"]
    assert "Row 1: a run of 4\nColumn 4: a run of 1" in canvas_texts(player.window.panel).values()
    field.event_generate("<ButtonRelease-1>", x=x, y=y)
    assert canvas_texts(field) == {}


def dimmed(clues):
    return [clues.itemcget(item, "fill") == colours.DIMMED for item in canvas_texts(clues)]


def test_a_single_number_dims_once_its_block_is_certain(player):
    clues = player.open("...##.###.#...").sheet.row_clues
    player.drag((0, 0), (0, 1))  # Not where the picture has it, but the line cannot tell.
    assert dimmed(clues) == [True, False, False]


def test_a_click_strikes_a_number_out_or_back_and_that_is_saved(player):
    def click_number(clues, index):
        player.user.click(clues, *map(int, clues.coords(list(canvas_texts(clues))[index])))

    sheet = player.open("##.#", "#...").sheet
    click_number(sheet.row_clues, 1)
    click_number(sheet.column_clues, 0)
    click_number(sheet.column_clues, -1)  # The same number: it was drawn anew.
    player.user.click(sheet.row_clues, 5, player.point(1, 0)[1])  # No number stands there.
    player.open("##.#", "#...")
    player.press("Continue")
    sheet = player.window.sheet
    assert player.game.model.struck == {(True, 0, 1)}
    assert dimmed(sheet.row_clues) == [False, True, False]
    assert len(sheet.row_clues.find_withtag("strike")) == 1


def test_undo_takes_back_a_struck_number_before_the_stroke_that_came_earlier(player):
    def seen():
        return player.field()[0], len(clues.find_withtag("strike"))

    clues = player.open("##.#", "#...").sheet.row_clues
    player.click(0, 0)
    player.user.click(clues, *map(int, clues.coords(list(canvas_texts(clues))[1])))
    for key, expected in [("z", ("#...", 0)), ("z", ("....", 0)), ("y", ("#...", 0))]:
        player.user.keys(f"ctrl+{key}")
        assert seen() == expected
    player.press("Redo")
    assert seen() == ("#...", 1)
    player.user.keys("ctrl+z")
    player.open("##.#", "#...")
    player.press("Continue")
    assert player.game.model.struck == set()


def test_a_click_on_a_number_after_the_victory_saves_no_board(player):
    clues = player.open("#").sheet.row_clues
    player.solve()
    player.press("Cancel")
    player.user.click(clues, clues.winfo_width() // 2, clues.winfo_height() // 2)
    assert player.open("#") is player.window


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
    player.drag((0, start), (0, 0 if start == 4 else 4), button=button)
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
    assert "Row 2: a run of 5\nColumn 4: a run of 3" in canvas_texts(player.window.panel).values()
    player.user.move(sheet.field, *player.point(2, 3))
    assert len(sheet.field.find_withtag("pointer")) == 2
