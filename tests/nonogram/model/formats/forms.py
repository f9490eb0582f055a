"""Write puzzles in each form of docs/formats.md, with its options chosen at random.

A form takes a `Random` and pictures. It gives the file's name, its text, and what it holds.
"""

import json

from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.non import write_non
from nonogram.model.formats.webpbn import write_webpbn
from tests.nonogram.model.solver.puzzles import clues_only
from tests.nonogram.pictures import drawn, puzzle_of

SYMBOLS = ["#.", "10", "10", "10", "X0", "XO", "*-", "█░", "1."]
SIZES = ["{w} {h}", "{h} {w}", "{w}\n{h}", "{h}\n{w}", "{w}x{h}", "{w},{h}", "{w}", "{h}"]
LABELS = [("rows", "columns"), ("Left:", "Top:"), ("Строки", "Столбцы")]


def first_reading(data):
    return read_puzzles(data)[0].reading


def random_puzzle(random):
    """Mostly small, sparse or square: those are the easiest to mistake for something else."""
    width, height = (random.choice([2, 3, 3, 4, 5, 5, 5, 6, 8, 10, 11]) for _ in range(2))
    # Above rows of two cells, a height of 10 or 11 is a row too.
    height = width if random.random() < 0.5 or (width == 2 and height > 9) else height
    share = random.choice([0.15, 0.3, 0.5, 0.5, 0.8])
    while True:
        rows = ["".join(".#"[random.random() < share] for _ in range(width)) for _ in range(height)]
        if set("".join(rows)) == {"#", "."}:
            return puzzle_of(*rows)


def size_of(puzzle, form):
    return form.format(w=puzzle.width, h=puzzle.height)


def joined(*lines):
    return "".join(f"{line}\n" for line in lines if line is not None)


def cells_of(puzzle, symbols, between):
    rows = (row.translate(str.maketrans("#.", symbols)) for row in drawn(puzzle.picture))
    return "\n".join(map(between.join, rows))


def matrix_of(puzzle):
    return [list(map(int, row)) for row in puzzle.picture]


def lists_of(puzzle, random, styles=("plain", "plain", "blank", "counted", "ended", "padded")):
    """The rows' clues and the columns', each list as one text."""
    style, between = random.choice(styles), random.choice([" ", " ", " ", ",", "\t", ";", ", "])
    bracketed = style in ("plain", "padded") and len(styles) > 2 and random.random() < 0.1
    at_start, alike = random.random() < 0.5, random.random() < 0.5

    def line(clue, side):
        zeros = (0,) * (max(map(len, puzzle.rows + puzzle.columns if alike else side)) - len(clue))
        numbers = {
            "plain": clue or (0,),
            "blank": clue,
            "counted": (len(clue), *clue),
            "ended": (*clue, -1),
            "padded": zeros + clue if at_start else clue + zeros,
        }[style]
        text = (" " if style == "ended" else between).join(map(str, numbers))
        return f"[{text}]" if bracketed else text

    return ["\n".join(line(clue, side) for clue in side) for side in puzzle[:2]]


def pictures(random, count=1):
    symbols, between = random.choice(SYMBOLS), random.choice(["", "", " ", " ", ",", ";", "\t"])
    size, title = random.choice([None] * 4 + SIZES), random.choice([None, None, "Boat", "// Boat"])
    puzzles = [random_puzzle(random) for _ in range(count)]
    parts = (
        joined(title, size and size_of(each, size), cells_of(each, symbols, between))
        for each in puzzles
    )
    return "a.txt", random.choice(["\n", "\n", "\n\n", "===\n"]).join(parts), puzzles


def several_pictures(random):
    return pictures(random, count=random.choice([2, 2, 3]))


def picture_in_spaces(random):
    puzzle = random_puzzle(random)
    cells = cells_of(puzzle, random.choice("#?█1") + " ", "")
    return "a.txt", joined(size_of(puzzle, random.choice(SIZES[:6])), cells), [puzzle]


def flat_list(random):
    puzzle = random_puzzle(random)
    numbers = [puzzle.width, puzzle.height, *(cell for row in matrix_of(puzzle) for cell in row)]
    wrapping, between = random.choice([("{}", " "), ("[{}]", ", "), ("art = {{{}}};", ",")])
    return "a.txt", wrapping.format(between.join(map(str, numbers))), [puzzle]


def clue_lists(random):
    puzzle = random_puzzle(random)
    size = random.choice([None, None, *SIZES[:5], "{w}" if puzzle.width == puzzle.height else None])
    # With no size, nothing tells a blank line at an end of a list from spacing.
    styles = ["plain", "plain", "counted", "padded", "padded", *["blank", "ended"] * bool(size)]
    rows, columns = lists_of(puzzle, random, styles)
    has_halves = size or puzzle.width == puzzle.height
    divider = random.choice(["", "", "#", "---", *[None] * 2 * bool(has_halves)])
    text = joined(size and size_of(puzzle, size), rows, divider, columns)
    if not size and divider is None and not set(text) & set("23456789"):
        return clue_lists(random)  # A rectangle of 0 and 1 is a picture.
    return "a.txt", text, [clues_only(puzzle)]


def labelled_lists(random):
    puzzle = random_puzzle(random)
    lists = zip(random.choice(LABELS), lists_of(puzzle, random, ["plain", "padded"]), strict=True)
    parts = [joined(*each) for each in lists][:: random.choice([1, -1])]
    return "a.txt", "".join(parts), [clues_only(puzzle)]


def lists_under_their_lengths(random):
    puzzle = random_puzzle(random)
    rows, columns = lists_of(puzzle, random, ["plain", "plain", "padded", "counted"])
    text = joined(puzzle.height, rows, random.choice([None, None, ""]), puzzle.width, columns)
    return "a.txt", text, [clues_only(puzzle)]


def named_clue_format(random):
    puzzle = random_puzzle(random)
    name, layout, styles = random.choice(
        [
            ("a.nin", "{w} {h}\n{r}\n{c}\n", ["plain", "blank"]),
            ("a.mk", "{h} {w}\n{r}\n#\n{c}\n", ["plain", "blank"]),
            ("a.cwd", "{h}\n{w}\n{r}\n\n{c}\n", ["plain", "blank"]),
            ("a.g", "Boat\n: rows\n{r}\n: columns\n{c}\n: end\n", ["blank"]),
            ("a.gno", "[Dimensions]\n{h}\n{w}\n[Row clues]\n{r}\n[Column clues]\n{c}\n", ["plain"]),
        ]
    )
    rows, columns = (each.replace(";", " ") for each in lists_of(puzzle, random, styles))
    text = layout.format(w=puzzle.width, h=puzzle.height, r=rows, c=columns)
    return name, text, [clues_only(puzzle)]


def picture_beside_clues(random):
    puzzle = random_puzzle(random)
    cells = cells_of(puzzle, random.choice(SYMBOLS), random.choice(["", " "]))
    rows, columns = lists_of(puzzle, random, ["plain", "plain", "counted", "padded"])
    gap, size = random.choice([None, ""]), random.choice([None, *SIZES[:4]])
    parts = [joined(cells, gap), joined(rows, gap, columns, gap)][:: random.choice([1, -1])]
    return "a.txt", joined(size and size_of(puzzle, size)) + "".join(parts), [puzzle]


def json_document(random):
    puzzles = [random_puzzle(random) for _ in range(random.choice([1, 1, 2, 3]))]
    kinds = {
        "bare": matrix_of,
        "keyed": lambda each: {"name": "Boat", "grid": matrix_of(each)},
        "strings": lambda each: {"grid": drawn(each.picture)},
        "both": lambda each: {"rows": each.rows, "cols": each.columns, "grid": matrix_of(each)},
        "clues": lambda each: {"columns": each.columns, "rows": each.rows},
    }
    kind = random.choice(list(kinds))
    levels = list(map(kinds[kind], puzzles))
    held = list(map(clues_only, puzzles)) if kind == "clues" else puzzles
    return "a.json", json.dumps(levels if levels[1:] else levels[0]), held


def exchange_format(random):
    puzzle = random_puzzle(random)
    puzzle = random.choice([puzzle, clues_only(puzzle)])
    return "a.txt", random.choice([write_non, write_webpbn])(puzzle).decode(), [puzzle]


def python_lists(random):
    puzzle = random_puzzle(random)
    layout, between = random.choice(
        [("{} = [\n    {},\n]", ",\n    "), ("{} =\n[\n{}\n];", ",\n"), ("{} = [{}]", ",\n ")]
    )
    parts = [
        layout.format(name, between.join(str(list(clue)) for clue in side))
        for name, side in zip(("rows", "columns"), puzzle[:2], strict=True)
    ]
    return "a.py", joined(*parts[:: random.choice([1, -1])]), [clues_only(puzzle)]


def columns_first(random):
    """Only a stated size, or the label of one list, says so."""
    puzzle = random_puzzle(random)
    labels = random.choice([("cols", "lines"), ("numbers", "rows"), ("a", "b")])
    has_size = labels == ("a", "b")
    if has_size and puzzle.width == puzzle.height:
        return columns_first(random)
    size = {"width": puzzle.width, "height": puzzle.height} if has_size else {}
    if random.random() < 0.5:
        text = json.dumps({**size, labels[0]: puzzle.columns, labels[1]: puzzle.rows})
    else:
        rows, columns = lists_of(puzzle, random, ["plain", "padded"])
        above = (None, "") if has_size else [f"{label}:" for label in labels]
        sides = (f"{word} {number}" for word, number in size.items())
        text = joined(*sides, above[0], columns, above[1], rows)
    return "a.txt", text, [clues_only(puzzle)]


def spelled_cells(random):
    """As spreadsheets, NumPy and programs that quote everything write them."""
    puzzle = random_puzzle(random)
    layout, between_rows, between, cells = random.choice(
        [
            ("{}", "\n", ";", ("ЛОЖЬ", "ИСТИНА")),
            ("{}", "\n", ";", ("0,0", "1,0")),
            ("{}", "\n", "; ", ("0,0", "1,0")),
            ("{}", "\n", "\t", ("0,00", "1,00")),
            ('"{}"', '"\n"', '","', ("0,0", "1,0")),
            ("[[{}]]", "]\n [", " ", ("0", "1")),
            ("[[{}]]", "]\n [", " ", ("0.", "1.")),
            ("[[{}]]", "]\n [", " ", ("False", " True")),
            ('{{"grid": [[{}]]}}', "], [", ", ", ('"0"', '"1"')),
            ('{{"size": [HEIGHT, WIDTH], "grid": [[{}]]}}', "], [", ", ", ('"0"', '"1"')),
            ("HEIGHTxWIDTH\n[[{}]]", "], [", ", ", ("0", "1")),
            ("WIDTH HEIGHT\n{{{{{}}}}}", "},\n {", ",", ("0", "1")),
        ]
    )
    layout = layout.replace("WIDTH", str(puzzle.width)).replace("HEIGHT", str(puzzle.height))
    rows = (between.join(cells[black] for black in row) for row in puzzle.picture)
    return "a.txt", joined(layout.format(between_rows.join(rows))), [puzzle]


def saved_game(random):
    puzzle = random_puzzle(random)
    state = [[cell and random.randrange(2) for cell in row] for row in matrix_of(puzzle)]
    cells = "".join(drawn(puzzle.picture))
    solution = random.choice([drawn(puzzle.picture), matrix_of(puzzle), cells, list(cells)])
    parts = [("solution", solution), ("state", state)][:: random.choice([1, -1])]
    return "a.json", json.dumps(dict(parts)), [puzzle]


def matrix_by_columns(random):
    """Nothing shows that a square one is, so that is left out."""
    puzzle = random_puzzle(random)
    grid = list(zip(*matrix_of(puzzle), strict=True))
    text = json.dumps({"width": puzzle.width, "height": puzzle.height, "grid": grid})
    return (
        ("a.json", text, [puzzle]) if puzzle.width != puzzle.height else matrix_by_columns(random)
    )


def clues_as_on_paper(random):
    puzzle = random_puzzle(random)
    depth = max(map(len, puzzle.columns))
    top = zip(*((0,) * (depth - len(clue)) + clue for clue in puzzle.columns), strict=True)
    rows = (" ".join(map(str, clue or (0,))) for clue in puzzle.rows)
    parts = [joined(*rows), joined(*(" ".join(map(str, line)) for line in top))]
    text = joined(size_of(puzzle, random.choice(SIZES[:2]))) + "\n".join(parts)
    return "a.txt", text, [clues_only(puzzle)]


def lists_with_no_divider(random):
    """The rows may be more or fewer than the columns."""
    puzzle = random_puzzle(random)
    text = joined(*lists_of(puzzle, random, ["plain"]))
    # Small numbers alone may be a picture, and the first one the side of a square.
    if not set(text) & set("3456789") or puzzle.rows[0] == ((text.count("\n") - 1) / 2,):
        return lists_with_no_divider(random)
    return "a.txt", text, [clues_only(puzzle)]


def numbered_table(random):
    puzzle = random_puzzle(random)
    rows = [[index, *row] for index, row in enumerate(matrix_of(puzzle))]
    lines = (",".join(map(str, line)) for line in [["", *range(puzzle.width)], *rows])
    return "a.csv", joined(*lines), [puzzle]


def title_in_a_code_page(random):
    puzzle = random_puzzle(random)
    title = "Лодка".encode(random.choice(["cp866", "cp1251"])).decode(errors="surrogateescape")
    return "a.txt", joined(title, *drawn(puzzle.picture)), []  # Any reading would be garbled.


FORMS = [
    pictures,
    several_pictures,
    picture_in_spaces,
    flat_list,
    clue_lists,
    labelled_lists,
    lists_under_their_lengths,
    named_clue_format,
    picture_beside_clues,
    json_document,
    exchange_format,
    python_lists,
    columns_first,
    spelled_cells,
]
# These may be refused every time, as long as they are never misread.
DOUBTFUL_FORMS = [
    saved_game,
    matrix_by_columns,
    clues_as_on_paper,
    lists_with_no_divider,
    numbered_table,
    title_in_a_code_page,
]
