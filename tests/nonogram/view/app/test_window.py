from itertools import combinations
from random import Random

import pytest

from common.view.window import Window
from nonogram.controller.app.bundled import bundled_files
from nonogram.model.puzzle import Position
from nonogram.view.app import colours
from tests.user import canvas_texts


def noise(width, height):
    random = Random(1)
    rows = ["".join(random.choices("#.", k=width)) for _ in range(height - 1)]
    return [*rows, "#" * width]


PICTURES = {
    "1×1": ["#"],
    "40×7": noise(40, 7),
    "200×200": noise(200, 200),
    "tall": ["##"] * 200,
}


@pytest.fixture(params=[1, 2], ids=["100%", "200%"])
def scale(request, root, monkeypatch):
    """A 1366×768 screen, with one or two pixels to the point."""
    before = root.tk.call("tk", "scaling")
    root.tk.call("tk", "scaling", request.param * 96 / 72)
    monkeypatch.setattr(Window, "winfo_screenwidth", lambda _: 1366 * request.param)
    monkeypatch.setattr(Window, "winfo_screenheight", lambda _: 768 * request.param)
    yield request.param
    root.tk.call("tk", "scaling", before)


def assert_clues_are_whole_and_legible(window, scale):
    assert -window.sheet.geometry.font[1] >= 11 * scale
    for canvas in (window.sheet.row_clues, window.sheet.column_clues):
        boxes = [canvas.bbox(item) for item in canvas_texts(canvas)]
        for left, top, right, bottom in boxes:
            assert min(left, top) >= 0
            assert right <= canvas.winfo_reqwidth()
            assert bottom <= canvas.winfo_reqheight()
        for one, other in combinations(boxes[:80], 2):
            across = min(one[2], other[2]) - max(one[0], other[0])
            down = min(one[3], other[3]) - max(one[1], other[1])
            assert min(across, down) <= 0


@pytest.mark.parametrize("name", PICTURES)
def test_the_window_fits_the_screen_and_its_clues_at_every_zoom(player, scale, name):
    window = player.open(*PICTURES[name])
    for steps in (0, 30, -30):
        window.zoom(steps)
        assert window.winfo_reqwidth() <= 1366 * scale
        assert window.winfo_reqheight() <= 700 * scale
        if steps >= 0:
            assert_clues_are_whole_and_legible(window, scale)
    assert window.sheet.geometry.shows_all


def test_every_bundled_puzzle_fits_whole_with_all_its_numbers(player):
    for path in bundled_files():
        player.application.open(path)
        window, puzzle = player.user.window(), player.game.board.puzzle
        player.user.keys("f")
        numbers = [str(number) for clue in puzzle.columns for number in clue or (0,)]
        assert list(canvas_texts(window.sheet.column_clues).values()) == numbers, path
        assert window.sheet.geometry.shows_all
        assert window.winfo_reqheight() <= window.room()[1]


def test_zoom_goes_out_step_by_step_to_the_whole_board_and_in_again(player):
    geometry, cells = player.open(*PICTURES["200×200"]).sheet.geometry, []
    while not geometry.shows_all:
        assert geometry.columns.slot not in cells
        cells.append(geometry.columns.slot)
        player.user.keys("minus")
    whole = geometry.columns.slot
    player.user.keys("minus", "plus")
    assert geometry.columns.slot == whole + 1


def test_f_shows_the_whole_board_and_then_returns_to_where_the_pointer_is(player):
    sheet = player.open(*noise(60, 60)).sheet
    before = sheet.geometry.columns.slot
    player.user.keys("f")
    assert sheet.geometry.shows_all
    player.user.move(sheet.field, *player.point(50, 55))
    player.user.keys("f")
    assert sheet.geometry.columns.slot == before
    assert sheet.geometry.shows(Position(50, 55))


def test_a_dot_can_be_seen_on_the_smallest_cells_that_have_lines(player):
    field = player.open(*noise(50, 40)).sheet.field
    player.user.keys("f", "x")
    (dot,) = (item for item in field.find_all() if field.type(item) == "oval")
    left, _, right, _ = field.coords(dot)
    assert right - left >= 3


def pixels(canvas):
    (item,) = (item for item in canvas.find_all() if canvas.type(item) == "image")
    image = canvas.itemcget(item, "image")  # A blank overview shows none.
    return canvas.tk.call(image, "data", "-format", "ppm") if image else b""


@pytest.mark.parametrize("size", [(7, 5), (200, 200)])
def test_the_overview_shows_the_players_cells_and_never_the_picture(player, size):
    overview = player.open(*noise(*size)).sheet.overview
    blank = pixels(overview)
    assert bytes.fromhex(colours.INK[1:]) not in blank
    player.drag((0, 0), (0, 6))
    player.drag((1, 0), (4, 0))
    cell_by_cell = pixels(overview)
    overview.draw(((False,) * size[0],) * size[1])
    player.window.draw()
    assert pixels(overview) == cell_by_cell
    assert bytes.fromhex(colours.INK[1:]) in cell_by_cell


def test_a_click_on_the_overview_scrolls_there(player):
    sheet = player.open(*noise(60, 60)).sheet
    overview, geometry = sheet.overview, sheet.geometry
    player.user.click(overview, overview.winfo_width() // 2, overview.winfo_height() // 2)
    assert abs(geometry.rows.first + geometry.rows.shown // 2 - 30) <= 1
    player.user.drag(overview, [(9, 9), (900, 900)])
    assert geometry.shows(Position(59, 59))


def test_a_board_too_small_for_numbers_still_shows_each_move(player):
    field = player.open(*PICTURES["200×200"]).sheet.field
    player.user.keys("f")
    player.click(150, 170)
    player.click(150, 171, button=3)
    assert player.field()[150][169:173] == ".#o."
    cell = player.window.sheet.geometry.columns.slot
    for colour in (colours.INK, colours.THIN_LINE):
        assert pixels(field).count(bytes.fromhex(colour[1:])) == cell * cell


def test_the_window_adapts_to_the_puzzle_and_cannot_be_resized(player):
    small = player.open("#").winfo_width()
    window = player.open(*PICTURES["40×7"])
    assert window.winfo_width() > small
    assert window.resizable() == (False, False)


def test_zoom_changes_the_size_of_a_cell(player):
    columns = player.open("#.#").sheet.geometry.columns
    before = columns.slot
    player.user.keys("plus")
    assert columns.slot > before
    player.press("Zoom −")
    assert columns.slot == before


def test_a_large_board_scrolls_under_pinned_clues(player):
    window = player.open(*("#" * length + "." * (60 - length) for length in range(1, 61)))
    geometry, clues = window.sheet.geometry, window.sheet.row_clues
    where = clues.winfo_rootx(), clues.winfo_rooty()
    window.sheet.field.event_generate("<MouseWheel>", delta=-120)
    assert next(iter(canvas_texts(clues).values())) == "4"
    assert (clues.winfo_rootx(), clues.winfo_rooty()) == where
    player.user.click(window.sheet.field, 9, 9)
    assert player.field()[3].startswith("#.")
    player.user.keys(*["Down"] * 60)
    assert geometry.rows.visible[-1] == 59


def test_a_clue_too_long_for_its_panel_scrolls_to_its_start(player):
    window = player.open("##" + ".#" * 99)
    clues, numbers = window.sheet.row_clues, window.sheet.geometry.row_numbers
    assert next(iter(canvas_texts(clues).values())) == "…"
    window.scroll(numbers, -100)
    first, *_, last = canvas_texts(clues).values()
    assert (first, last) == ("2", "…")


def test_every_fifth_line_is_heavier(player):
    sheet = player.open("#" * 12).sheet
    lines = (sheet.field.coords(item) for item in sheet.field.find_withtag("heavy"))
    assert [sheet.geometry.columns.index_at(x) for x, _, u, _ in lines if x == u] == [0, 5, 10, 12]
