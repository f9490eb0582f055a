from random import Random

import pytest
from hypothesis import given, settings
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

from common.decoding import BadFileError, FileProblem
from nonogram.model.formats import image_kinds, images
from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.image_kinds import ImageProblem, image_format
from nonogram.model.formats.images import read_pixel_art
from nonogram.model.formats.reading import Assumption, PictureProblem
from nonogram.model.formats.shades import cut, shades_of, size_of
from nonogram.model.formats.writing import write_png
from tests.nonogram.model.formats.images import (
    image_of,
    png_chunk,
    png_claiming,
    ring,
    saved,
    small_ring_on_a_page,
)
from tests.nonogram.pictures import BOAT, drawn, pictures, puzzle_of

FORMATS = ["PNG", "JPEG", "GIF", "BMP"]


def read_source(data):
    return images.read_source(data, true_shades=False)


def opened(data):
    return drawn(read_pixel_art(data).puzzle.picture)


def imported(data):
    source = read_source(data)
    return drawn(cut(source.at_width(source.usual_width)))


def refusal(read, data):
    with pytest.raises(BadFileError) as caught:
        read(data)
    return caught.value


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("factor", [1, 2, 7, 40])
def test_pixel_art_comes_out_cell_for_cell(kind, factor):
    data = saved(image_of(BOAT, factor=factor).convert("RGB"), kind)
    assert opened(data) == imported(data) == BOAT
    assert read_pixel_art(data).format == (f"{kind} ×{factor}" if factor > 1 else kind)


@pytest.mark.parametrize(
    ("mode", "ink", "paper", "kind", "options"),
    [
        ("1", 0, 1, "PNG", {}),
        ("1", 0, 1, "BMP", {}),
        ("L", 200, 201, "PNG", {}),
        ("L", 0, 1, "PNG", {}),
        ("RGB", (200, 0, 0), (250, 240, 160), "BMP", {}),
        ("CMYK", (0, 0, 0, 255), (0, 0, 0, 0), "JPEG", {}),
        ("RGBA", (0, 0, 0, 255), (0, 0, 0, 0), "PNG", {}),
        ("RGBA", (255, 255, 255, 255), (0, 0, 0, 0), "PNG", {}),
        ("LA", (0, 255), (0, 0), "PNG", {}),
        ("RGB", (9, 9, 9), (0, 0, 0), "PNG", {"transparency": (0, 0, 0)}),
        ("I;16", 300, 60000, "PNG", {}),
        ("I;16", 0, 1, "PNG", {}),
    ],
)
def test_the_darker_or_the_opaque_colour_is_filled(mode, ink, paper, kind, options):
    data = saved(image_of(BOAT, mode, ink, paper, factor=3), kind, **options)
    assert opened(data) == imported(data) == BOAT


def test_a_sixteen_bit_png_may_name_a_transparent_shade():
    data = saved(image_of(BOAT, "I;16", 65000, 0))
    # Older Pillow reads this chunk, but cannot write it.
    assert opened(data[:33] + png_chunk(b"tRNS", bytes(2)) + data[33:]) == BOAT


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_a_palette_is_read_by_its_colours_and_its_transparency(kind):
    image = image_of(BOAT, "P", ink=1, paper=0)
    image.putpalette([255, 255, 255, 0, 0, 90])
    assert opened(saved(image, kind)) == BOAT
    image.putpalette([0, 0, 0, 0, 0, 0])
    assert opened(saved(image, kind, transparency=0, optimize=False)) == BOAT


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_as_its_exif_says(orientation):
    image = image_of(BOAT, factor=8)
    image.getexif()[0x0112] = orientation
    upright = saved(ImageOps.exif_transpose(image))
    assert (opened(upright) == BOAT) == (orientation == 1)
    for kind in ("JPEG", "PNG", "TIFF"):
        assert imported(saved(image, kind, exif=image.getexif())) == opened(upright)


def test_a_damaged_exif_is_passed_over():
    assert opened(saved(image_of(BOAT), exif=b"Exif\0\0nonsense")) == BOAT


def test_only_an_enlargement_that_no_note_states_is_an_assumption():
    assert read_pixel_art(saved(image_of(BOAT, factor=2))).assumed == (Assumption.ENLARGED,)
    assert read_pixel_art(saved(image_of(BOAT))).assumed == ()
    assert read_pixel_art(write_png(puzzle_of(*BOAT))).assumed == ()


def test_pixel_art_in_many_colours_is_imported_but_is_no_puzzle():
    image = image_of(BOAT)
    image.putpixel((3, 0), 40)
    data = saved(image.resize((70, 50), Image.Resampling.NEAREST))
    assert imported(data) == BOAT
    assert refusal(read_pixel_art, data).problem is ImageProblem.NOT_PIXEL_ART


@pytest.mark.parametrize(
    "kind", ["PPM", "TIFF", "WEBP", "PCX", "TGA", "DIB", "SGI", "JPEG2000", "XBM", "MSP"]
)
def test_other_formats_that_pillow_decodes_are_read(kind):
    image = image_of(BOAT, factor=8).convert("1" if kind in ("XBM", "MSP") else "RGB")
    assert opened(saved(image, kind)) == BOAT


def test_postscript_is_no_image_since_an_outside_program_would_run_it():
    assert image_format(saved(image_of(BOAT), "EPS")) is None


@pytest.mark.parametrize(
    ("data", "picture"),
    [
        (b"P1\n3 2\n1 0 0\n0 1 1\n", ["#..", ".##"]),
        (b"P1\n# wrapped\n3 2\n1 0 0 0\n1 1\n", ["#..", ".##"]),
        (b"P2\n3 2\n1\n0 1 1\n1 0 0\n", ["#..", ".##"]),
        (b'/* XPM */\n"3 2 2 1",\n"a c #000000",\n"b c #FFFFFF",\n"abb",\n"baa"\n', ["#..", ".##"]),
        (b"P2\n3 2\n100\n011\n", ["#..", ".##"]),  # A text picture, whose title is P2.
    ],
)
def test_images_that_are_written_as_text_are_told_from_text_pictures(data, picture):
    assert drawn(read_puzzles(data)[0].reading.puzzle.picture) == picture


def test_an_image_that_is_nearly_two_coloured_is_a_puzzle():
    image = image_of(BOAT, "RGB", (0, 0, 0), (255, 255, 255), factor=4)
    image.putpixel((0, 0), (250, 252, 245))
    image.putpixel((13, 1), (9, 20, 3))
    assert opened(saved(image)) == imported(saved(image)) == BOAT


@pytest.mark.parametrize(
    ("paper", "ink", "third"),
    [
        ((255, 255, 255, 255), (0, 0, 0, 255), (255, 255, 150, 255)),
        ((0, 0, 0, 0), (0, 0, 0, 255), (255, 255, 255, 255)),
        ((0, 0, 60, 255), (255, 255, 255, 255), (200, 0, 0, 255)),
    ],
)
def test_in_art_of_three_colours_all_that_is_not_background_is_filled(paper, ink, third):
    image = image_of([".....", ".###.", ".....", "....."], "RGBA", ink, paper)
    image.putpixel((2, 2), third)
    assert imported(saved(image)) == [".....", ".###.", "..#..", "....."]


def test_a_pale_third_colour_is_not_taken_for_the_paper():
    image = image_of(BOAT, "RGB", (0, 0, 0), (255, 255, 255))
    image.putpixel((0, 0), (255, 255, 150))
    assert refusal(read_pixel_art, saved(image)).problem is ImageProblem.NOT_PIXEL_ART


def test_one_stray_pixel_shows_that_an_image_was_not_enlarged():
    image = image_of(BOAT, factor=4)
    image.putpixel((27, 19), 0)
    assert size_of(opened(saved(image))) == (28, 20)


@pytest.mark.parametrize(
    ("side", "shades", "factor", "width"),
    [
        (64, 256, 1, 64),
        (65, 256, 1, 30),
        (200, 64, 1, 200),
        (200, 65, 1, 30),
        (70, 256, 2, 70),
        (201, 2, 1, 30),
    ],
)
def test_only_what_looks_drawn_pixel_by_pixel_is_offered_at_its_own_size(
    side, shades, factor, width
):
    image = Image.frombytes("L", (side, side), bytes(n % shades for n in range(side * side)))
    enlarged = image.resize((side * factor,) * 2, Image.Resampling.NEAREST)
    assert read_source(saved(enlarged)).usual_width == width


@pytest.mark.parametrize("kind", FORMATS)
def test_a_thin_line_survives_scaling_down(kind):
    data = saved(ring(), kind)
    rows = imported(data)
    assert size_of(rows) == (30, 20)
    assert all("#" in row[:15] and "#" in row[15:] for row in rows)
    assert rows[10][2:-2] == "." * 26
    assert refusal(read_pixel_art, data).problem is ImageProblem.NOT_PIXEL_ART


def test_a_small_photo_in_jpeg_is_not_taken_for_two_colours():
    data = saved(Image.linear_gradient("L").resize((40, 40)), "JPEG")
    assert refusal(read_pixel_art, data).problem is ImageProblem.NOT_PIXEL_ART


def test_a_tall_photo_is_offered_thirty_cells_tall():
    source = read_source(saved(ring((301, 901))))
    assert (source.usual_width, source.height_at(10), size_of(source.shades)) == (
        10,
        30,
        (301, 600),
    )


@pytest.mark.parametrize(("mode", "dark", "light"), [("L", 0, 255), ("I;16", 9000, 60000)])
def test_an_image_of_one_colour_keeps_its_size(mode, dark, light):
    assert opened(saved(image_of(["####"] * 2, mode, ink=dark))) == ["####"] * 2
    blank = saved(image_of(["...."], mode, paper=light))
    assert refusal(read_pixel_art, blank).problem is PictureProblem.NOTHING_FILLED


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("RGB", "JPEG")])
def test_a_white_image_is_blank(mode, kind):
    data = saved(Image.new(mode, (5, 5), "white"), kind)
    assert refusal(read_pixel_art, data).problem is PictureProblem.NOTHING_FILLED


@settings(max_examples=30)
@given(pictures())
def test_our_png_reads_back_the_same(rows):
    puzzle = puzzle_of(*rows, title="Лодка <1>")
    assert read_pixel_art(write_png(puzzle)).puzzle == puzzle


@pytest.mark.parametrize("rows", [["##..", "##..", "..##", "..##"], ["#" * 200] * 200])
def test_our_png_notes_its_grid(rows):
    data = write_png(puzzle_of(*rows))
    assert opened(data) == imported(data) == rows


@pytest.mark.parametrize("note", ["1x1", "70x50x", "0x0", "9" * 5000])
def test_a_note_that_the_pixels_belie_is_passed_over(note):
    notes = PngInfo()
    notes.add_text("Nonogram grid", note)
    rows = [*BOAT, "#......", "......#"]
    assert opened(saved(image_of(rows, factor=10), pnginfo=notes)) == rows


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("read", [read_pixel_art, read_source])
def test_a_truncated_image_is_refused(kind, read):
    data = saved(image_of(BOAT, factor=8), kind)
    for length in (20, len(data) // 2, len(data) - 12):
        error = refusal(read, data[:length])
        assert (error.problem, error.facts) == (ImageProblem.DAMAGED, {"format": kind})


@pytest.mark.parametrize(
    ("size", "problem"),
    [
        ((10_001, 10_000), ImageProblem.TOO_MANY_PIXELS),
        ((60_000, 60_000), ImageProblem.TOO_MANY_PIXELS),
        ((1, 65_536), ImageProblem.SIDE_TOO_LONG),
    ],
)
def test_a_huge_image_is_refused_by_its_header(size, problem):
    for read in (read_pixel_art, read_source):
        assert refusal(read, png_claiming(*size)).problem is problem


@pytest.mark.parametrize("size", [(10_000, 10_000), (4097, 4097), (4200, 4000), (1001, 999)])
def test_an_image_that_cannot_be_a_puzzle_is_not_decoded(size):
    cut_short = png_claiming(*size)[:-20]
    assert refusal(read_pixel_art, cut_short).problem is ImageProblem.NOT_PIXEL_ART


def test_a_strip_too_tall_for_any_width_is_refused():
    assert refusal(read_source, saved(Image.new("L", (1, 201)))).problem is PictureProblem.TOO_TALL


def test_a_file_over_the_limit_is_not_called_damaged(monkeypatch):
    data = saved(image_of(BOAT))
    monkeypatch.setattr(image_kinds, "MAX_IMAGE_BYTES", len(data))
    assert imported(data) == BOAT
    assert refusal(read_source, data + b"\0").problem is FileProblem.TOO_BIG


@pytest.mark.parametrize("kind", FORMATS)
def test_damaged_bytes_give_a_picture_or_a_refusal(kind):
    random, sound, outcomes = Random(0), saved(image_of(BOAT, factor=3), kind), set()
    for _ in range(60):
        data = bytearray(sound)
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        try:
            outcomes.add(type(read_pixel_art(bytes(data)).puzzle.picture))
        except BadFileError as error:
            outcomes.add(error.problem)
    assert ImageProblem.DAMAGED in outcomes


@pytest.mark.parametrize("data", [b"BMW, a car in two colours\n##\n", b"GIF\n#.\n", b""])
def test_text_is_not_taken_for_an_image(data):
    assert image_format(data) is None


def test_shades_over_transparency_are_kept():
    image = Image.new("LA", (4, 1))
    image.putdata([(0, 255), (200, 255), (0, 128), (0, 0)])
    assert read_source(saved(image)).shades == (bytes([0, 200, 127, 255]),)


def test_a_jpeg_in_two_pale_colours_is_pixel_art():
    data = saved(image_of(BOAT, ink=150, paper=250, factor=5), "JPEG", quality=90)
    assert read_source(data).shades == shades_of(puzzle_of(*BOAT).picture)


@pytest.mark.parametrize(("size", "width"), [((100, 3), 30), ((3, 150), 1)])
def test_a_smooth_strip_is_no_icon(size, width):
    data = bytes(n % 256 for n in range(size[0] * size[1]))
    assert read_source(saved(Image.frombytes("L", size, data))).usual_width == width


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("paper", [lambda page: page, ImageOps.invert], ids=["light", "dark"])
def test_a_drawing_comes_both_whole_and_without_its_margins(kind, paper):
    source = read_source(saved(paper(small_ring_on_a_page()), kind))
    assert (source.proportions, source.usual_width) == ((800, 600), 30)
    assert (source.trimmed.proportions, source.trimmed.usual_width) == ((100, 200), 15)


def test_a_small_drawing_on_a_huge_page_keeps_its_detail():
    source = read_source(saved(small_ring_on_a_page((3001, 2000))))
    assert size_of(source.trimmed.shades) == (100, 200)


@pytest.mark.parametrize("factor", [1, 10])
def test_pixel_art_keeps_its_margins(factor):
    rows = [".....", ".#...", "..#..", "....."]
    data = saved(image_of(rows, factor=factor))
    assert (imported(data), read_source(data).trimmed) == (rows, None)


@pytest.mark.parametrize(
    "box",
    [(0, 0, 0, 0), (0, 400, 801, 600), (400, 10, 401, 590)],
    ids=["a blank page", "the ground of a landscape", "a line too thin for any grid"],
)
def test_there_may_be_nothing_to_trim(box):
    page = Image.new("L", (801, 600), 255)
    page.paste(0, box)
    assert read_source(saved(page)).trimmed is None
