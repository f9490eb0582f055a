import pytest

from nonogram.model.formats.shades import Source, best_threshold, cut, scaled
from tests.nonogram.pictures import BOAT, drawn, puzzle_of


def test_a_cell_is_the_average_of_what_it_covers():
    assert scaled((bytes([0, 90, 240]),), (2, 1)) == (bytes([30, 190]),)
    assert scaled((b"\0", b"\xc8"), (1, 3)) == (b"\0", b"\x64", b"\xc8")


def test_enlarging_by_a_whole_factor_repeats_each_cell():
    source = Source.from_picture(puzzle_of("#.", ".#").picture)
    assert drawn(cut(source.at_width(4))) == ["##..", "##..", "..##", "..##"]


def test_a_picture_of_one_row_is_a_source_of_black_and_white():
    source = Source.from_picture(puzzle_of("#..").picture, "Dot")
    assert source == Source((b"\0\xff\xff",), (3, 1), 3, "Dot")


def test_a_picture_at_its_usual_width_is_itself():
    source = Source.from_picture(puzzle_of(*BOAT).picture)
    assert drawn(cut(source.at_width(source.usual_width))) == BOAT


@pytest.mark.parametrize(
    ("proportions", "greatest", "height"),
    [((1, 1), 200, 200), ((1, 3), 66, 198), ((900, 1), 200, 1)],
)
def test_the_greatest_width_keeps_both_sides_within_the_limit(proportions, greatest, height):
    source = Source((b"\0",), proportions, 1)
    assert (source.greatest_width, source.height_at(greatest)) == (greatest, height)


@pytest.mark.parametrize(
    ("shades", "threshold"),
    [
        ([200, 210, 250, 255, 255], 230),
        ([0, 1], 1),
        ([0, 100, 200], 50),
        ([0, 100, 100, 100, 100, 160, 160, 160, 160], 50),
        ([77, 77], 128),
        ([0, 100, 100, 100, 100, 190, 190, 190, 190], 145),
        ([0, 150, 150, 150, 200, 200], 75),
    ],
)
def test_the_best_threshold_lies_between_the_darks_and_the_lights(shades, threshold):
    assert best_threshold((bytes(shades),)) == threshold


def test_cells_darker_than_the_threshold_are_filled_unless_inverted():
    shades = (bytes([9, 10, 200]),)
    assert drawn(cut(shades, 10)) == ["#.."]
    assert drawn(cut(shades, 10, invert=True)) == [".##"]
