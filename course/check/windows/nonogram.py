"""The nonogram's window: the choice of a file, the clues, the clicks and the victory."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import product
from operator import ne
from pathlib import Path
from typing import Any, TypeAlias

from common.language import Phrase
from course.check.checking import (
    Checks,
    Lab,
    Progress,
    Words,
    doing,
    expect,
    fail,
    in_a_second_game,
    joined,
    listed,
)
from course.check.models import pictures
from course.check.models.nonogram import expect_cells, states_of
from course.check.models.pictures import BOAT, LARGE, TALL, WIDE, Cell, Picture, clues_of
from course.check.windows import widgets
from course.check.windows.screen import PATIENCE, Screen, instances_of, turn
from course.check.windows.sheet import Sheet

CHECKS = Checks()

_LEFT, _RIGHT = 1, widgets.RIGHT_BUTTON
_SIDES = {
    (0, -1): Phrase("on the left", "слева"),
    (-1, 0): Phrase("above", "сверху"),
    (0, 1): Phrase("on the right", "справа"),
    (1, 0): Phrase("below", "снизу"),
}
_OPEN = re.compile("open|choose|load|file|new|откр|выб|загруз|файл|нов", re.IGNORECASE)
_ERROR = re.compile("error|cannot|can't|could not|ошибка|не удалось|не удаётся", re.IGNORECASE)
_NO_CHOICE = re.compile("no file|chos|choos|select|cancel|выб[ре]|отмен", re.IGNORECASE)


async def _press_on(screen: Screen, outcome: Callable[[], object]) -> None:
    """The program may first show its rules, or wait for a button such as "Open…"."""
    for _ in range(3):
        if await screen.soon(outcome, turns=30):
            break
        for window in screen.windows()[-1:]:
            opening = [each for each in widgets.choices_in(window) if _OPEN.search(each.label)]
            await (turn(opening[0].press) if opening else screen.confirm(window))


async def _be_asked_for_a_file(screen: Screen) -> None:
    doing("Started the program.", "Запустила программу.", rule="N2")
    await screen.soon(lambda: screen.dialogs.times_asked or screen.windows())
    await _press_on(screen, lambda: screen.dialogs.times_asked)
    await screen.wait_for(
        lambda: screen.dialogs.times_asked,
        Phrase("it calls filedialog.askopenfilename", "она вызывает filedialog.askopenfilename"),
        Phrase("no file is asked for", "выбрать файл не предлагают"),
    )


def _path_of(picture: Picture) -> str:
    path = picture.file or Path.home() / f"мой рисунок {len(picture.columns)}.txt"
    if picture.file is None:
        path.write_bytes(picture.data)
    return path.as_posix()


def _in_words(clues: list[list[int]]) -> Words:
    return " | ".join(" ".join(map(str, clue)) for clue in clues) or Phrase("nothing", "ничего нет")


class _Player:
    """Opens a picture, clicks in its window, and looks at both the board and the drawing."""

    def __init__(self, lab: Lab, screen: Screen, picture: Picture) -> None:
        self.lab, self.screen, self.picture = lab, screen, picture
        self.black, self.white = picture.cells_with("#"), picture.cells_with(" ")
        self._boards = instances_of(lab.Board)
        self._old_windows = screen.windows()
        self.opened_by = ""  # The button's label, if this is not the first puzzle.

    async def start(self) -> None:
        self.screen.files.append(_path_of(self.picture))
        await _be_asked_for_a_file(self.screen)
        await self.find_the_sheet()

    async def find_the_sheet(self) -> None:
        screen, picture = self.screen, self.picture
        doing(
            f"Chose a file with this picture:{picture}", f"Выбрала файл с рисунком:{picture}", "N6"
        )

        def with_clues() -> Any:
            windows = [each for each in screen.windows() if Sheet(each, picture).numbers]
            windows = [each for each in windows if each not in self._old_windows] or windows
            return max(windows, key=lambda each: len(Sheet(each, picture).numbers), default=None)

        shown = Phrase("a window shows its clues on a Canvas", "в окне на холсте нарисованы числа")
        await screen.new_window([], shown)
        await _press_on(screen, with_clues)
        none = Phrase(
            "no numbers can be seen. Is the canvas packed?", "чисел нет. Вызван ли pack() холста?"
        )
        await screen.wait_for(with_clues, shown, none)
        await screen.pause()
        self.window = with_clues()
        if (modal := self.window.grab_current()) not in (None, self.window):  # Such as the rules.
            await screen.close_all(but=[each for each in screen.windows() if each is not modal])
        self.sheet = self.expect_clues()

    def expect_clues(self) -> Sheet:
        sheet = Sheet(self.window, self.picture)
        for side, got, lines in [
            (Phrase("on the left: ", "слева: "), sheet.row_clues, self.picture.rows),
            (Phrase("on top: ", "сверху: "), sheet.column_clues, self.picture.columns),
        ]:
            wanted = list(filter(None, clues_of(lines)))
            expect(got == wanted, joined(side, _in_words(wanted)), joined(side, _in_words(got)))
        expect(
            sheet.is_even(),
            Phrase("each clue is level with its line", "числа стоят напротив своих линий"),
            Phrase(
                "some have moved. Is an empty line left out?", "они сдвинуты. Пропущена пустая?"
            ),
        )
        return sheet

    async def expect_the_whole_field(self) -> None:
        window, sheet, (row, column) = self.window, self.sheet, self.picture.cells[-1]
        for cell, (way, side) in product(self.picture.cells, _SIDES.items()):
            expect(
                sheet.has_border(*cell, *way),
                Phrase("lines part the field into cells", "поле расчерчено на клетки"),
                joined(
                    Phrase(f"the cell {cell} has no line ", f"у клетки {cell} нет линии "), side
                ),
            )
        doing(
            "Looked whether the whole puzzle is in its window.",
            "Посмотрела, весь ли кроссворд помещается в окне.",
            rule="N7",
        )
        points = [sheet.point(row + 0.25, column + 0.25), *((e.x, e.y) for e in sheet.numbers)]

        def cut_off() -> list[str]:
            width, height = window.winfo_width(), window.winfo_height()
            hidden = [
                (x, y) for x, y in points if x >= width or y >= height or not sheet.canvas_at(x, y)
            ]
            return [f"({x:.0f}, {y:.0f})" for x, y in hidden]

        if not await self.screen.soon(lambda: not cut_off(), PATIENCE // 2):
            size = f"{window.winfo_width()}×{window.winfo_height()}"
            fail(
                Phrase("every clue and cell can be seen", "видны все числа и клетки"),
                Phrase(
                    f"the point {cut_off()[0]} is cut off; the window is {size}",
                    f"точка {cut_off()[0]} обрезана; размер окна {size}",
                ),
            )

    @property
    def board(self) -> Any:
        made = Phrase("the program makes a Board", "программа создаёт объект Board")
        expect(self._boards, made, Phrase("it has made none", "она его не создала"))
        return self._boards[-1]

    async def click(self, x: float, y: float, button: int = _LEFT) -> None:
        if found := self.sheet.canvas_at(x, y):
            await turn(partial(widgets.click, *found, button))
            await turn()

    async def click_cell(self, cell: Cell, button: int = _LEFT, rule: str = "") -> None:
        """With a rule, it says what it is doing."""
        if rule:
            english, russian = ("left", "левой") if button == _LEFT else ("right", "правой")
            size, state = (
                f"{len(self.picture.rows)}×{len(self.picture.columns)}",
                self.states()[cell],
            )
            doing(
                f"In a field of {size} (rows, columns), {english}-clicked the {state} cell {cell}.",
                f"На поле {size} (строки, столбцы) щёлкнула {russian} кнопкой по {cell}, {state}.",
                rule,
            )
        await self.click(*self.sheet.point(*cell), button)

    def states(self) -> dict[Cell, str]:
        return states_of(self.lab, self.board, self.picture.cells)

    def expect(self, marked: dict[Cell, str]) -> None:
        expect_cells(self.states(), marked)

    def looks(self) -> dict[Cell, object]:
        return {cell: self.sheet.look_of(*cell) for cell in self.picture.cells}

    def words(self) -> Counter[str]:
        """In how many places each text is read. Numbers are left out, or a clock would be news."""
        places = [
            *map(widgets.texts_in, self.screen.windows()),
            *([e] for e in self.screen.messages),
        ]
        return Counter(
            w for texts in places for w in {re.sub(r"[\d\W]", "", e) for e in texts} if w
        )


_Scene: TypeAlias = Callable[[_Player], Awaitable[object]]


def _scene(stage: int, rule: str, ours: Picture) -> Callable[[_Scene], object]:
    """A decorator for a check that begins with this picture open, or the student's like it."""

    async def run(scene: _Scene, lab: Lab, screen: Screen) -> object:
        if not (picture := pictures.like(lab, ours)):
            return []
        player = _Player(lab, screen, picture)
        await player.start()
        Progress.rule = rule
        return await scene(player)

    return lambda scene: CHECKS.add(stage, rule)(partial(run, scene))


@_scene(3, "N6", WIDE)
async def a_wide_picture_opens_in_a_fixed_window(player: _Player) -> list[str]:
    """Returns what the program says when all is well."""
    await player.expect_the_whole_field()
    doing("Asked whether the window can be resized.", "Спросила у окна, можно ли его растянуть.")
    window, texts = player.window, player.screen.texts()
    is_fixed = not any(window.resizable()) or window.minsize() == window.maxsize()
    expect(is_fixed, "resizable(False, False)", f"resizable{tuple(map(bool, window.resizable()))}")
    await player.screen.check_closing()
    return texts


@_scene(3, "N6", TALL)
async def a_tall_picture_fits_too(player: _Player) -> None:
    await player.expect_the_whole_field()


@CHECKS.add(stage=3, rule="N2")
async def cancel_is_harmless(lab: Lab, screen: Screen) -> None:
    picture = pictures.like(lab, BOAT)
    screen.files += ["", _path_of(picture) if picture else ""]  # It may insist, and ask again.
    cancelled = Phrase(
        'Pressed Cancel in the choice of a file. That gives "" or (), so test it with `if not`.',
        'В окне выбора файла нажала «Отмена». Это даёт "" или (), поэтому проверяйте: `if not`.',
    )
    doing(*cancelled)
    await screen.soon(lambda: screen.dialogs.times_asked or screen.windows())
    await _press_on(screen, lambda: screen.dialogs.times_asked)
    await screen.wait_for(
        lambda: screen.has_ended or screen.windows(),
        Phrase("the program ends, or shows a window", "программа завершается или показывает окно"),
        Phrase("it goes on running, with no window", "она продолжает работать без единого окна"),
    )
    await screen.pause()
    news = " | ".join(each for each in screen.texts() if each not in (screen.notes[0] or []))
    is_error = (screen.dialogs.errors or _ERROR.search(news)) and not _NO_CHOICE.search(news)
    expect(not is_error, Phrase("no error", "ошибки нет"), news)


@_scene(4, "N9", BOAT)
async def a_click_lands_in_the_cell_under_it(player: _Player) -> None:
    rows, columns = player.picture.cells[-1]
    for cell in [(1, columns // 2), (0, 0), (0, columns), (rows, 0), (rows, columns)]:
        await player.click_cell(cell, rule="N9")
        expect(
            set(player.states().values()) != {"WHITE"},
            Phrase("the cell turns black", "клетка становится чёрной"),
            Phrase(
                "no cell changes. Is the handler bound? Is x for the column, and y for the row?",
                "поле не изменилось. Назначен ли обработчик? Столбец найден по x, а строка по y?",
            ),
        )
        player.expect({cell: "BLACK"})
        await player.screen.pause(3)
        x, y = player.sheet.point(*cell)
        left, top, right, bottom = player.sheet.shape_at(*cell) or (x - 4, y - 4, x + 4, y + 4)
        await player.click_cell(cell, rule="N10")
        player.expect({})
        inset = 2 + (right - left) / 10
        for corner in [(left + inset, top + inset), (right - inset, bottom - inset)]:
            doing(
                f"Clicked near a corner of the cell {cell}.",
                f"Щёлкнула у угла клетки {cell}.",
                "N9",
            )
            await player.click(*corner)
            player.expect({cell: "BLACK"})
            await player.click(*corner)
    outside = [(1, -0.9), (-0.9, 1), (1, columns + 0.7), (rows + 0.7, 1)]
    for place, side in zip(outside, _SIDES.values(), strict=True):
        for button in (_RIGHT, _RIGHT, _LEFT):  # These would leave a cell black, if there were one.
            doing(f"Clicked just outside the field, {side.en}.", f"Щёлкнула {side.ru} от поля.")
            await player.click(*player.sheet.point(*place), button)
            player.expect({})
    doing(
        "Clicked beside the field on every side, and then painted the picture.",
        "Щёлкнула рядом с полем со всех сторон, а затем закрасила рисунок.",
    )
    for cell in player.black:
        player.board.click(player.lab.Position(*cell), player.lab.Click.LEFT)
    expect(
        player.board.won,
        "won = True",
        Phrase(
            "won = False. Does a click outside the field reach the board?",
            "won = False. Не попадает ли в модель щелчок за пределами поля?",
        ),
    )


@_scene(4, "N8", BOAT)
async def each_state_of_a_cell_is_drawn(player: _Player) -> None:
    cell, start = max(player.white, key=lambda each: each[0] != each[1]), player.looks()
    doing("Looked at the field before any click.", "Посмотрела на поле до первого щелчка.")
    expect(
        any(start[white] == start[black] for white in player.white for black in player.black),
        Phrase("every cell is drawn white", "все клетки нарисованы белыми"),
        Phrase("the picture is already drawn", "рисунок уже виден"),
    )
    seen = {"WHITE": player.sheet.look_of(*cell)}
    moves = [(_LEFT, "BLACK"), (_LEFT, "WHITE"), (_RIGHT, "DOT"), (_LEFT, "DOT"), (_RIGHT, "WHITE")]
    for button, state in [*moves, (_LEFT, "BLACK"), (_RIGHT, "")]:
        await player.click_cell(cell, button, "N10" if button == _LEFT else "N11")
        if not state and player.states()[cell] == "BLACK":  # It may be locked, with its own look.
            break
        player.expect({cell: state or player.states()[cell]})
        Progress.rule = "N8"
        await _expect_look(player, cell, seen)
        expect(
            player.looks() | {cell: None} == start | {cell: None},
            Phrase("the other cells look as before", "остальные клетки выглядят по-прежнему"),
            Phrase("another cell has changed", "изменилась другая клетка"),
        )
    doing("Compared a black cell with a dotted one.", "Сравнила чёрную клетку и точку.", "N8")
    black, dot = (sum(map(ne, seen[each], seen["WHITE"])) for each in ("BLACK", "DOT"))
    expect(
        black > 20 or dot < 25,
        Phrase("a black cell is filled, and a dot is small", "чёрная клетка залита, а точка мала"),
        Phrase("it is the other way round", "всё наоборот"),
    )
    doing(
        "Looked at the sheet again after clicks.", "После щелчков снова посмотрела на поле.", "N6"
    )
    player.expect_clues()
    await player.expect_the_whole_field()


async def _expect_look(player: _Player, cell: Cell, seen: dict[str, Any]) -> None:
    """Each state has a look of its own, and the same one every time."""

    def looks_like() -> str:
        return next((name for name in seen if seen[name] == player.sheet.look_of(*cell)), "")

    state = player.states()[cell]
    if not await player.screen.soon(lambda: looks_like() == (state if state in seen else "")):
        other = looks_like() or Phrase("something else", "что-то другое")
        fail(
            Phrase(f"the cell is drawn as {state}", f"клетка нарисована как {state}"),
            joined(Phrase("it looks like ", "она выглядит как "), other),
        )
    seen[state] = player.sheet.look_of(*cell)


@_scene(4, "N9", LARGE)
async def a_large_field_takes_clicks_everywhere(player: _Player) -> None:
    rows, columns = player.picture.cells[-1]
    # Tags such as "cell111" mix up the last four. A wrong cell comes first, so that it never wins.
    cells = [player.white[0], (rows, columns), (rows, 0), (0, columns)]
    cells += [(1, 11), (11, 1), (1, 10), (11, 0)]
    await _paint(player, cells)


async def _paint(player: _Player, cells: list[Cell]) -> None:
    cells = [each for each in dict.fromkeys(cells) if each in player.picture.cells]
    white = {cell: player.sheet.look_of(*cell) for cell in cells}
    for count, clicked in enumerate(cells, start=1):
        await player.click_cell(clicked, rule="N9")
        player.expect(dict.fromkeys(cells[:count], "BLACK"))
        Progress.rule = "N8"
        for cell in cells[:count]:
            await _expect_black(player, cell, white[cell])


async def _expect_black(player: _Player, cell: Cell, white: object) -> None:
    await player.screen.wait_for(
        lambda: player.sheet.look_of(*cell) != white,
        Phrase("every painted cell is drawn black", "все закрашенные клетки нарисованы"),
        Phrase(f"the cell {cell} looks white", f"клетка {cell} выглядит белой"),
    )


async def _win(player: _Player, cells: list[Cell], last: Cell, button: int) -> set[str]:
    """Paint the cells, and click the last. Returns the words that tell of the victory, if any."""
    screen, board, usual = player.screen, player.board, set(player.words())
    before = screen.windows(), len(screen.messages)
    screen.dialogs.agrees = False  # To "Play again?".
    doing("Painted the picture, all but one cell.", "Закрасила весь рисунок, кроме одной клетки.")
    for cell in cells:
        await player.click_cell(cell)
        usual |= set(player.words())
        expect(
            (screen.windows(), len(screen.messages)) == before,
            Phrase("no message yet", "сообщения ещё нет"),
            Phrase("a message has come", "сообщение уже появилось"),
        )
    await player.click_cell(last, button, "N12")
    Progress.did = joined(Progress.did, Phrase(" That solved the puzzle.", " Рисунок разгадан."))
    if not board.won and button == _RIGHT:  # It need not take the black off a cell.
        return set()
    await screen.wait_for(
        lambda: set(player.words()) - usual or set(screen.windows()) - set(before[0]),
        Phrase("a message of victory", "сообщение о победе"),
        Phrase("nothing new can be read", "на экране ничего нового не написано"),
    )
    await screen.pause(15)
    return set(player.words()) - usual


@_scene(4, "N12", BOAT)
async def the_victory_is_told_once(player: _Player) -> None:
    screen, (*cells, last), board = player.screen, player.black, player.board
    windows, white = screen.windows(), player.sheet.look_of(*last)
    boxes, victory = len(screen.messages), await _win(player, cells, last, _LEFT)
    told = screen.messages[boxes:]
    told += [str(widgets.texts_in(each)) for each in screen.windows() if each not in windows]
    once = Phrase("the victory is told once", "о победе сообщают один раз")
    again = Phrase("the message comes again", "сообщение появилось снова")
    expect(len(told) == len(set(told)), once, again)
    if player.window not in screen.windows() or player.board is not board:
        return  # The program has ended, or has started a new game.
    await _expect_black(player, last, white)
    await screen.close_all(but=windows)
    await screen.pause()
    if player.window not in screen.windows():
        return
    words = player.words()

    def look_alike() -> bool:
        """The colours may be changing for joy, so each cell is compared with one of its kind."""
        pairs = [(last, player.black[0]), (player.white[0], player.white[-1])]
        return all(player.sheet.look_of(*a) == player.sheet.look_of(*b) for a, b in pairs)

    looked_alike = look_alike()
    doing("After the victory, clicked with both buttons.", "После победы щёлкнула обеими кнопками.")
    for cell, button in [(last, _LEFT), (player.white[0], _LEFT), (player.white[0], _RIGHT)]:
        await player.click_cell(cell, button)
        await screen.pause()
        if player.window not in screen.windows() or player.board is not board or not board.won:
            return  # A click may also do either.
        expect(not victory & set(player.words() - words), once, again)
        nothing = Phrase("nothing changes", "ничего не меняется")
        expect(
            look_alike() or not looked_alike,
            nothing,
            Phrase("a cell has changed", "клетка изменилась"),
        )


@_scene(4, "N12", BOAT)
async def a_left_click_that_clears_a_cell_may_win(player: _Player) -> None:
    await _win(player, [player.white[0], *player.black], player.white[0], _LEFT)


@_scene(4, "N12", BOAT)
async def a_right_click_may_win_too(player: _Player) -> None:
    await _win(player, [player.white[0], *player.black], player.white[0], _RIGHT)


async def _open_another(old: _Player, picture: Picture) -> _Player | None:
    """A lab need not offer that. It may do so by a button or a menu, or after a victory."""
    screen, player = old.screen, _Player(old.lab, old.screen, picture)
    screen.files[:], screen.dialogs.agrees = [_path_of(picture)], True
    ways = widgets.choices_in(old.window) if old.window in screen.windows() else []
    ways = [each for each in ways if not re.fullmatch(r"[\d\s,]+", each.label)]  # Not the clues.
    ways.sort(key=lambda each: (each.label != old.opened_by, not _OPEN.search(each.label)))
    for way in ways[:6]:
        if screen.files and screen.windows() == [old.window]:
            doing(f"Pressed “{way.label}”.", f"Нажала «{way.label}».")
            player.opened_by = way.label
            await turn(way.press)
            await screen.pause(15)
        if screen.files:  # That was something else, such as the rules.
            await screen.close_all(but=[old.window], times=1)
    if screen.files and screen.windows() == [old.window] and not old.board.won:
        doing("Won, and agreed to play again.", "Выиграла и согласилась сыграть ещё раз.")
        for cell in old.black:
            await old.click_cell(cell)
        await screen.soon(lambda: not screen.files, turns=30)
    screen.messages.clear()
    return None if screen.files else player


@_scene(4, "N12", BOAT)
async def other_puzzles_work_too(player: _Player) -> None:
    for ours in (WIDE, BOAT):  # The last one follows a victory in any case.
        if not (opened := await _open_another(player, pictures.like(player.lab, ours) or ours)):
            return
        in_a_second_game()
        player, (*cells, last) = opened, opened.black
        await player.find_the_sheet()
        await player.expect_the_whole_field()
        await _paint(player, cells[:2])
        await _win(player, cells[2:], last, _LEFT)
        await player.screen.close_all(but=[player.window], times=1)


@CHECKS.add(stage=4, rule="N13")
def there_are_two_pictures(lab: Lab) -> None:
    doing("Read each file in puzzles/.", "Прочитала через read_puzzle все файлы в puzzles/.")
    sizes = {e.file: f"{len(e.columns)}×{len(e.rows)}" for e in pictures.own_pictures(lab)}
    unread = Phrase("no picture can be read", "рисунок не читается")
    expect(
        len(set(sizes.values())) >= 2,
        Phrase("two pictures of different sizes", "два рисунка разного размера"),
        listed(joined(file.name, ": ", sizes.get(file, unread)) for file in pictures.files())
        if pictures.files()
        else Phrase("no files", "файлов нет"),
    )
