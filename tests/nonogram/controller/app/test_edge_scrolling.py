import pytest

from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from nonogram.controller.editor.editor import open_editor
from tests.nonogram.pictures import drawn

ROWS = ["#" + "." * 79] * 60


def hold(field, start, end, button=1):
    field.event_generate(f"<ButtonPress-{button}>", x=start[0], y=start[1])
    field.event_generate(f"<B{button}-Motion>", x=end[0], y=end[1])


@pytest.mark.parametrize(("button", "mark"), [(1, "#"), (3, "o")])
def test_a_drag_held_beyond_the_edge_scrolls_on_along_its_line_as_one_move(player, button, mark):
    sheet = player.open(*ROWS).sheet
    rows, columns = sheet.geometry.rows, sheet.geometry.columns
    x, y = columns.length + 300, rows.length + 50  # Beyond the bottom too.
    hold(sheet.field, player.point(rows.shown - 1, 2), (x, y), button)
    player.user.wait_for(lambda: columns.visible.stop == 80)
    sheet.field.event_generate(f"<ButtonRelease-{button}>", x=x, y=y)
    assert (rows.first, player.field()[rows.shown - 1]) == (0, ".." + mark * 78)
    player.user.keys("ctrl+z")
    assert player.game.board.is_blank


@pytest.mark.parametrize("event", ["<ButtonRelease-1>", "<B1-Motion>"])
def test_it_stops_with_the_release_or_back_on_the_field(player, event):
    sheet = player.open(*ROWS).sheet
    player.window.scroll(sheet.geometry.rows, 30)
    hold(sheet.field, player.point(35, 2), (player.point(35, 2)[0], -1))
    sheet.field.event_generate(event, x=60, y=10)
    player.user.wait(0.3)
    assert sheet.geometry.rows.first == 30


def test_a_drag_that_paints_nothing_does_not_scroll(player):
    sheet = player.open(*ROWS).sheet
    player.click(0, 5, button=3)
    hold(sheet.field, player.point(0, 5), (5000, 10))
    player.user.wait(0.3)
    assert sheet.geometry.columns.first == 0


def test_a_drag_whose_release_went_elsewhere_does_not_steer_the_next_click(player):
    sheet = player.open(*ROWS).sheet
    columns = sheet.geometry.columns
    hold(sheet.field, player.point(0, 2), (5000, 10))
    player.user.keys("ctrl+z")  # It ends the stroke, as a victory or a pause does.
    player.user.wait(0.3)
    first = columns.first
    x, y = player.point(3, first)
    sheet.field.event_generate("<ButtonPress-1>", x=x, y=y)
    player.user.wait(0.3)
    assert (columns.first, player.field()[3].count("#")) == (first, 1)


def test_the_editors_pencil_scrolls_on_too(user, root, tmp_path):
    (tmp_path / "wide.txt").write_text("\n".join(ROWS))
    editor = open_editor(full_application(root, Language.EN), tmp_path / "wide.txt")
    sheet = user.window().sheet
    rows, columns = sheet.geometry.rows, sheet.geometry.columns
    hold(sheet.field, (columns.middle(3), rows.middle(0)), (columns.middle(3), rows.length + 200))
    user.wait_for(lambda: rows.visible.stop == 60)
    assert {row[3] for row in drawn(editor._drawing.picture)} == {"#"}
