"""The nonogram's window: the choice of a file, the clues, the clicks and the victory."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from common.language import Phrase
from course.check.checking import Checks, Lab, Progress, Words, doing, expect, fail, joined, listed
from course.check.models.nonogram import (
    BOAT,
    black_cells,
    clues_of,
    columns_of,
    expect_cells,
    file_of,
    states_of,
)
from course.check.windows import widgets
from course.check.windows.screen import PATIENCE, Screen, instances_of, turn
from course.check.windows.sheet import Sheet

CHECKS = Checks()

_ERROR = re.compile("error|cannot|can't|could not|ошибка|не удалось|не удаётся", re.IGNORECASE)
# The longest clues differ between the rows and the columns, and the last two have empty lines.
WIDE = ["# # # # # # ###", "###############", "## #  ###    # "]
TALL = [
    "".join(column)
    for column in columns_of(["## # # # # ### ", "               ", WIDE[0], "# " * 7 + "#"])
]
LARGE = ["#" * 13, *(["#" + " " * 11 + "#"] * 13), "#" * 13]


async def _be_asked_for_a_file(screen: Screen) -> None:
    doing("Started the program.", "Запустила программу.", rule="N2")
    await screen.soon(lambda: screen.times_asked or screen.windows())
    if not await screen.soon(lambda: screen.times_asked, turns=30):
        for window in screen.windows()[-1:]:  # It may begin with a button, such as "Open…".
            await screen.confirm(window)
    await screen.wait_for(
        lambda: screen.times_asked,
        Phrase("it calls filedialog.askopenfilename", "она вызывает filedialog.askopenfilename"),
        Phrase("no file is asked for", "выбрать файл не предлагают"),
    )


async def _open(screen: Screen, picture: list[str]) -> tuple[Any, Sheet]:
    path = Path.home() / "мой рисунок.txt"
    path.write_bytes(file_of(picture))
    screen.files.append(path.as_posix())
    await _be_asked_for_a_file(screen)
    drawn = "".join(f"\n|{row}|" for row in picture)
    doing(f"Chose a file with this picture:{drawn}", f"Выбрала файл с таким рисунком:{drawn}", "N6")

    def with_clues() -> Any:
        return next((each for each in screen.windows() if Sheet(each).numbers), None)

    shown = Phrase("a window shows its clues on a Canvas", "в окне на холсте нарисованы числа")
    await screen.new_window([], shown)
    none = Phrase(
        "no numbers can be seen. Is the canvas packed?", "чисел нет. Вызван ли pack() холста?"
    )
    await screen.wait_for(with_clues, shown, none)
    await screen.pause()
    window = with_clues()
    sheet = Sheet(window)
    for side, got, lines in [
        (Phrase("on the left", "слева"), sheet.row_clues, picture),
        (Phrase("on top", "сверху"), sheet.column_clues, columns_of(picture)),
    ]:
        got, wanted = [clue for clue in got if clue != [0]], list(filter(None, clues_of(lines)))
        expect(
            got == wanted, joined(side, ": ", _in_words(wanted)), joined(side, ": ", _in_words(got))
        )
    return window, sheet


def _in_words(clues: list[list[int]]) -> Words:
    return " | ".join(" ".join(map(str, clue)) for clue in clues) or Phrase("nothing", "ничего нет")


async def _expect_to_fit(screen: Screen, window: Any, sheet: Sheet) -> None:
    doing(
        "Looked whether the whole puzzle is in its window.",
        "Посмотрела, весь ли кроссворд помещается в окне.",
        rule="N7",
    )
    corner = max(each.x for each in sheet.numbers), max(each.y for each in sheet.numbers)
    points = [corner, *((each.x, each.y) for each in sheet.numbers)]

    def is_in_sight(x: float, y: float) -> bool:
        return (
            bool(sheet.canvas_at(x, y)) and x < window.winfo_width() and y < window.winfo_height()
        )

    await screen.soon(lambda: all(is_in_sight(*point) for point in points), PATIENCE // 2)
    for x, y in points:
        size = f"{window.winfo_width()}×{window.winfo_height()}"
        expect(
            is_in_sight(x, y),
            Phrase("every clue and cell can be seen", "видны все числа и клетки"),
            Phrase(
                f"the point ({x:.0f}, {y:.0f}) is cut off; the window is {size}",
                f"точка ({x:.0f}, {y:.0f}) обрезана; размер окна {size}",
            ),
        )


@CHECKS.add(stage=3, rule="N2")
async def a_wide_picture_opens_in_a_fixed_window(lab: Lab, screen: Screen) -> None:
    window, sheet = await _open(screen, WIDE)
    await _expect_to_fit(screen, window, sheet)
    doing("Asked whether the window can be resized.", "Спросила у окна, можно ли его растянуть.")
    is_fixed = not any(window.resizable()) or window.minsize() == window.maxsize()
    expect(is_fixed, "resizable(False, False)", f"resizable{tuple(map(bool, window.resizable()))}")
    await screen.check_closing()


@CHECKS.add(stage=3, rule="N7")
async def a_tall_picture_fits_too(lab: Lab, screen: Screen) -> None:
    await _expect_to_fit(screen, *await _open(screen, TALL))


@CHECKS.add(stage=3, rule="N2")
async def cancel_is_harmless(lab: Lab, screen: Screen) -> None:
    path = Path.home() / "boat.txt"
    path.write_bytes(file_of(BOAT))
    screen.files += ["", path.as_posix()]  # A program may insist, and ask again.
    doing(
        "Pressed Cancel in the choice of a file, so askopenfilename returned an empty string.",
        "В окне выбора файла нажала «Отмена», и askopenfilename вернула пустую строку.",
    )
    await screen.soon(lambda: screen.times_asked or screen.windows())
    await screen.wait_for(
        lambda: screen.has_ended or screen.windows(),
        Phrase("the program ends, or shows a window", "программа завершается или показывает окно"),
        Phrase("it goes on running, with no window", "она продолжает работать без единого окна"),
    )
    await screen.pause()
    words = " | ".join(screen.texts())
    expect(not _ERROR.search(words), Phrase("no error", "ошибки нет"), words)


class _Player:
    """Clicks in the window, and looks at both the board and the drawing."""

    def __init__(self, lab: Lab, screen: Screen) -> None:
        self._lab, self._screen = lab, screen
        self._boards = instances_of(lab.Board)

    async def start(self, picture: list[str] = BOAT) -> None:
        self._picture = picture
        self.window, self.sheet = await _open(self._screen, picture)
        expect(
            self._boards,
            Phrase("the program makes a Board", "программа создаёт объект Board"),
            Phrase("it has made none", "она его не создала"),
        )
        self.board = self._boards[-1]

    async def click(self, x: float, y: float, button: int = 1) -> None:
        if found := self.sheet.canvas_at(x, y):
            await turn(partial(widgets.click, *found, button))
            await turn()

    async def click_cell(self, row: int, column: int, button: int = 1) -> None:
        await self.click(*self.sheet.point(row, column), button)

    def is_on(self, board: Any) -> bool:
        return self._boards[-1] is board and self.window in self._screen.windows()

    def states(self) -> dict[tuple[int, int], str]:
        return states_of(self._lab, self.board, self._picture)

    def expect(self, marked: dict[tuple[int, int], str]) -> None:
        expect_cells(self.states(), marked)

    def looks(self) -> dict[tuple[int, int], object]:
        return {cell: self.sheet.look_of(*cell) for cell in self.states()}


def _clicking(row: int, column: int, english: str, russian: str, rule: str) -> None:
    doing(
        f"In a field of 4 rows and 7 columns, {english} row {row}, column {column} (from 0).",
        f"На поле из 4 строк и 7 столбцов {russian}: строка {row}, столбец {column} (с нуля).",
        rule,
    )


@CHECKS.add(stage=4, rule="N9")
async def a_click_lands_in_the_cell_under_it(lab: Lab, screen: Screen) -> None:
    player = _Player(lab, screen)
    await player.start()
    for cell in [(1, 3), (0, 0), (0, 6), (3, 0), (3, 6)]:
        _clicking(
            *cell, "left-clicked the middle of", "щёлкнула левой кнопкой по середине клетки", "N9"
        )
        await player.click_cell(*cell)
        expect(
            set(player.states().values()) != {"WHITE"},
            Phrase("the cell turns black", "клетка становится чёрной"),
            Phrase(
                "no cell changes. Is the handler bound? Is x for the column, and y for the row?",
                "поле не изменилось. Назначен ли обработчик? Столбец найден по x, а строка по y?",
            ),
        )
        player.expect({cell: "BLACK"})
        await screen.pause(3)
        x, y = player.sheet.point(*cell)
        left, top, right, bottom = player.sheet.shape_at(*cell) or (x - 4, y - 4, x + 4, y + 4)
        _clicking(*cell, "left-clicked a second time in", "второй раз щёлкнула по клетке", "N10")
        await player.click_cell(*cell)
        player.expect({})
        inset = 2 + (right - left) / 10
        for corner in [(left + inset, top + inset), (right - inset, bottom - inset)]:
            _clicking(*cell, "left-clicked near a corner of", "щёлкнула у самого угла клетки", "N9")
            await player.click(*corner)
            player.expect({cell: "BLACK"})
            await player.click(*corner)
    for place, english, russian in [
        ((1, -0.9), "just left of", "чуть левее"),
        ((-0.9, 2), "just above", "чуть выше"),
        ((1, 6.7), "just right of", "чуть правее"),
        ((3.7, 2), "just below", "чуть ниже"),
    ]:
        for button in (3, 3, 1):  # These would leave a cell black, if there were one.
            doing(f"Clicked {english} the field.", f"Щёлкнула {russian} поля.")
            await player.click(*player.sheet.point(*place), button)
            player.expect({})
    doing(
        "Clicked beside the field on every side, and then painted the picture.",
        "Щёлкнула рядом с полем со всех сторон, а затем закрасила рисунок.",
    )
    for cell in black_cells(BOAT):
        player.board.click(lab.Position(*cell), lab.Click.LEFT)
    expect(
        player.board.won,
        "won = True",
        Phrase(
            "won = False. Does a click outside the field reach the board?",
            "won = False. Не попадает ли в модель щелчок за пределами поля?",
        ),
    )


@CHECKS.add(stage=4, rule="N8")
async def each_state_of_a_cell_is_drawn(lab: Lab, screen: Screen) -> None:
    player = _Player(lab, screen)
    await player.start()
    cell, start = (1, 3), player.looks()
    seen = {"WHITE": start[cell]}
    doing("Looked at the field before any click.", "Посмотрела на поле до первого щелчка.", "N8")
    expect(
        start[0, 0] in [start[each] for each in black_cells(BOAT)],
        Phrase("every cell is drawn white", "все клетки нарисованы белыми"),
        Phrase("the picture is already drawn", "рисунок уже виден"),
    )
    for button, state, rule in [
        (1, "BLACK", "N10"),
        (1, "WHITE", "N10"),
        (3, "DOT", "N11"),
        (1, "DOT", "N10"),
        (3, "WHITE", "N11"),
    ]:
        clicked = (
            ("left-clicked", "щёлкнула левой")
            if button == 1
            else ("right-clicked", "щёлкнула правой")
        )
        _clicking(*cell, clicked[0], f"{clicked[1]} кнопкой по клетке", rule)
        await player.click_cell(*cell, button)
        player.expect({cell: state})
        doing(
            f"Looked at the canvas after a click made the cell in row 1, column 3 {state}.",
            f"Посмотрела на холст, когда клетка в строке 1, столбце 3 стала {state}.",
            rule="N8",
        )
        await _expect_look(screen, player, cell, state, seen)
        expect(
            player.looks() | {cell: None} == start | {cell: None},
            Phrase("the other cells look as before", "остальные клетки выглядят по-прежнему"),
            Phrase("another cell has changed", "изменилась другая клетка"),
        )


@CHECKS.add(stage=4, rule="N9")
async def a_large_field_takes_clicks_everywhere(lab: Lab, screen: Screen) -> None:
    player = _Player(lab, screen)
    await player.start(LARGE)
    cells = [(1, 11), (11, 1), (14, 12), (14, 0), (0, 12), (1, 10), (11, 0)]
    white = {cell: player.sheet.look_of(*cell) for cell in cells}
    for count, (row, column) in enumerate(cells, start=1):
        doing(
            f"In a field of 15 rows and 13 columns, left-clicked row {row}, column {column}.",
            f"На поле из 15 строк и 13 столбцов сделала щелчок: строка {row}, столбец {column}.",
            rule="N9",
        )
        await player.click_cell(row, column)
        player.expect(dict.fromkeys(cells[:count], "BLACK"))
        Progress.rule = "N8"
        for cell in cells[:count]:
            await screen.wait_for(
                lambda: player.sheet.look_of(*cell) != white[cell],
                Phrase("every clicked cell is drawn black", "все закрашенные клетки нарисованы"),
                Phrase(f"the cell {cell} looks white", f"клетка {cell} выглядит белой"),
            )


async def _expect_look(
    screen: Screen, player: _Player, cell: tuple[int, int], state: str, seen: dict[str, object]
) -> None:
    """Each state has a look of its own, and the same one every time."""

    def looks_like() -> str:
        return next((name for name in seen if seen[name] == player.sheet.look_of(*cell)), "")

    wanted = state if state in seen else ""
    if not await screen.soon(lambda: looks_like() == wanted):
        other = looks_like() or Phrase("something else", "что-то другое")
        fail(
            Phrase(f"the cell is drawn as {state}", f"клетка нарисована как {state}"),
            joined(Phrase("it looks like ", "она выглядит как "), other),
        )
    seen[state] = player.sheet.look_of(*cell)


@CHECKS.add(stage=4, rule="N12")
async def the_picture_wins_by_a_left_click(lab: Lab, screen: Screen) -> None:
    player = _Player(lab, screen)
    await player.start()
    *cells, last = black_cells(BOAT)
    doing(
        "Painted all of the picture but one cell.",
        "Закрасила весь рисунок, кроме одной клетки.",
        "N12",
    )
    windows = screen.windows()
    for cell in cells:
        await player.click_cell(*cell)
    expect(
        screen.windows() == windows and not screen.messages,
        Phrase("no message yet", "сообщения ещё нет"),
        Phrase("a message has come", "сообщение уже появилось"),
    )
    doing("Painted the picture's last cell.", "Закрасила последнюю клетку рисунка.")
    white = player.sheet.look_of(*last)
    await _expect_victory(screen, player, last, 1)
    if player.window in screen.windows() and not screen.messages:
        doing(
            "Looked at the last cell after the victory.",
            "После победы посмотрела на последнюю клетку.",
        )
        await screen.wait_for(
            lambda: player.sheet.look_of(*last) != white,
            Phrase("it is drawn black", "она нарисована чёрной"),
            Phrase("it is still white", "она осталась белой"),
        )
    await screen.close_all(but=windows)
    if player.window in screen.windows():
        await _expect_a_locked_field(screen, player)


async def _expect_a_locked_field(screen: Screen, player: _Player) -> None:
    board = player.board
    await screen.pause()
    before = screen.texts(), player.looks()
    doing("After the victory, clicked with both buttons.", "После победы щёлкнула обеими кнопками.")
    for cell, button in [((2, 2), 1), ((0, 0), 1), ((0, 1), 3)]:
        await player.click_cell(*cell, button)
    await screen.pause()
    if player.is_on(board):  # A click may also start a new game.
        nothing = Phrase("nothing changes", "ничего не меняется")
        again = Phrase("the message comes again", "сообщение появилось снова")
        expect(len(screen.texts()) <= len(before[0]), nothing, again)
        expect(
            player.looks() == before[1], nothing, Phrase("a cell has changed", "клетка изменилась")
        )


@CHECKS.add(stage=4, rule="N12")
async def a_right_click_may_win_too(lab: Lab, screen: Screen) -> None:
    """Only if it takes the black off a cell, which is the student's to choose."""
    player = _Player(lab, screen)
    await player.start()
    doing(
        "Painted the picture and one more cell, and right-clicked that one.",
        "Закрасила рисунок и лишнюю клетку, а потом щёлкнула по ней правой кнопкой.",
        rule="N12",
    )
    for cell in [(0, 0), *black_cells(BOAT)]:
        await player.click_cell(*cell)
    await _expect_victory(screen, player, (0, 0), 3)


async def _expect_victory(
    screen: Screen, player: _Player, cell: tuple[int, int], button: int
) -> None:
    before = screen.texts(), screen.windows()
    await player.click_cell(*cell, button)
    if button == 1 or player.board.won:
        await screen.wait_for(
            lambda: (screen.texts(), screen.windows()) != before and screen.texts(),
            Phrase("a message of victory", "сообщение о победе"),
            Phrase("nothing new can be read", "на экране ничего нового не написано"),
        )


@CHECKS.add(stage=4, rule="N13")
def there_are_two_pictures(lab: Lab) -> None:
    doing(
        "Read each puzzles/*.txt with read_puzzle.",
        "Прочитала через read_puzzle все puzzles/*.txt.",
    )
    sizes: dict[str, Words] = {}
    for path in sorted(Path("puzzles").glob("*.txt")):
        sizes[path.name] = Phrase("cannot be read", "не читается")
        with suppress(Exception):  # Another text file, such as a note, is no fault.
            puzzle = lab.read_puzzle(path.read_bytes())
            sizes[path.name] = f"{puzzle.width}×{puzzle.height}"
    expect(
        len({size for size in sizes.values() if "×" in size}) >= 2,
        Phrase("two pictures of different sizes", "два рисунка разного размера"),
        listed(joined(name, ": ", size) for name, size in sizes.items())
        if sizes
        else Phrase("no files", "файлов нет"),
    )
