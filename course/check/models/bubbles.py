"""The model of Bubbles. Neighbours are found by their distance, so any grid will do."""

from collections.abc import Container, Iterable, Iterator
from functools import partial
from itertools import chain, pairwise, product
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import (
    Checks,
    Game,
    Lab,
    NotYetError,
    Progress,
    doing,
    expect,
    expect_equal,
    fail,
    joined,
)
from course.check.models import random_games, scenes
from course.check.models.scenes import at, copy_of, expect_ending, passing, start, until

CHECKS = Checks()


def colours_of(game: Game) -> list[Any]:
    colours = list(dict.fromkeys(game.cluster.bubbles.values()))
    wanted = Phrase("bubbles of at least three colours", "пузыри хотя бы трёх цветов")
    expect(len(colours) >= 3, wanted, Phrase(f"colours: {len(colours)}", f"цветов: {len(colours)}"))
    return colours


def hang(game: Game, bubbles: dict[Any, Any]) -> None:
    game.cluster.bubbles.clear()
    game.cluster.bubbles.update(bubbles)


def _centre(game: Game, cell: Any) -> Vector:
    return copy_of(game.cluster.centre(cell))


def _rows(lab: Lab, count: int) -> list[Any]:
    """An odd row may be one cell shorter."""
    return [
        lab.Cell(row, column) for row in range(count) for column in range(lab.COLUMNS - row % 2)
    ]


def _touching(lab: Lab, game: Game, cell: Any, among: Container[Any]) -> list[Any]:
    shifts = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    near = [lab.Cell(cell.row + down, cell.column + across) for down, across in shifts]
    middle = _centre(game, cell)
    return [e for e in near if e in among and (_centre(game, e) - middle).length < 2.6 * lab.RADIUS]


def _joined(lab: Lab, game: Game, starts: list[Any], among: set[Any]) -> set[Any]:
    found, rest = list(starts), among - set(starts)
    for cell in found:  # The list grows while the loop goes through it.
        found += (new := _touching(lab, game, cell, rest))
        rest -= set(new)
    return set(found)


def shoot(game: Game, angle: float, colour: Any = None) -> list[Vector]:
    """Blow a bubble, wait until it has come to rest, and return its path."""
    expect_ending(game, False)
    path = []
    for _ in chain([None], passing(game, 5)):  # The tube may need time to reload.
        game.tube.angle = angle
        if colour is not None:
            game.loaded = colour
        game.blow()
        if game.shot is not None or game.ending is not None:
            break
    expect(
        game.shot is not None or game.ending is not None,
        Phrase("blow() sets shot", "после blow() в shot лежит пузырь"),
        "shot = None",
    )
    steps = passing(game, 60)
    while game.shot is not None and game.ending is None:
        path.append(copy_of(game.shot.position))
        if not (0 <= path[-1].x <= WIDTH and path[-1].y >= 0 and scenes.take_a_step(steps)):
            fail(
                Phrase(
                    "it stays in the field, and sticks within a minute",
                    "он не вылетает за поле и за минуту прилипает",
                ),
                Phrase(
                    f"it is still flying at {at(path[-1])}", f"он всё ещё летит: {at(path[-1])}"
                ),
            )
    return path


def pair_above_the_tube(lab: Lab, game: Game, colour: Any) -> dict[Any, Any]:
    nearest = sorted(_rows(lab, 1), key=lambda cell: abs(_centre(game, cell).x - lab.PIVOT.x))
    return dict.fromkeys(nearest[:2], colour)


def win(lab: Lab, game: Game) -> None:
    colour = colours_of(game)[0]
    doing(
        "Left two bubbles of one colour above the tube, and blew a third at them.",
        "Оставила над трубочкой два пузыря одного цвета и выдула в них третий.",
    )
    hang(game, pair_above_the_tube(lab, game, colour))
    shoot(game, 90, colour)
    until(passing(game, 3), lambda: game.ending is not None)
    expect_equal("len(bubbles)", len(game.cluster.bubbles), 0)
    expect_ending(game, True)


def lower_to(lab: Lab, game: Game, gap: float) -> None:
    """Move the ceiling, so that the lowest bubble's underside is this far above the floor."""
    lowest = max(_centre(game, cell).y for cell in game.cluster.bubbles)
    game.cluster.ceiling += lab.FLOOR - gap - lab.RADIUS - lowest


@CHECKS.add(stage=1, rule="contract")
def the_game_runs_and_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(lab.Game, "B2")


@CHECKS.add(stage=1, rule="B1")
def bubbles_hang_side_by_side_under_the_ceiling(lab: Lab) -> None:
    doing("Started a game.", "Начала игру.")
    game = start(lab.Game)
    colours_of(game)
    cells = list(dict.fromkeys([*game.cluster.bubbles, *_rows(lab, 4)]))
    centres = {cell: _centre(game, cell) for cell in cells}
    for cell, middle in centres.items():
        doing(f"Called centre({cell}).", f"Вызвала centre({cell}).")
        expect(
            scenes.is_inside(middle) and cell.row >= 0 and 0 <= cell.column < lab.COLUMNS,
            Phrase("a cell of the grid, within the field", "ячейка сетки в пределах поля"),
            f"{at(middle)}; COLUMNS = {lab.COLUMNS}",
        )
        nearest = min((centres[each] - middle).length for each in cells if each != cell)
        expect(
            nearest > 1.78 * lab.RADIUS
            and (cell not in _rows(lab, 4) or nearest < 2.5 * lab.RADIUS),
            Phrase(
                f"the next centre is 2 × RADIUS = {2 * lab.RADIUS} away",
                f"до соседнего центра 2 × RADIUS = {2 * lab.RADIUS}",
            ),
            Phrase(f"it is {nearest:.0f} away", f"до него {nearest:.0f}"),
        )
    doing("Called centre(Cell(0, 0)).", "Вызвала centre(Cell(0, 0)).")
    wanted, got = game.cluster.ceiling + lab.RADIUS, _centre(game, lab.Cell(0, 0)).y
    expect(
        abs(got - wanted) < lab.RADIUS / 2, f"y = ceiling + RADIUS = {wanted:.0f}", f"y = {got:.0f}"
    )


@CHECKS.add(stage=1, rule="B2")
def the_ceiling_comes_down_with_its_bubbles(lab: Lab) -> None:
    game, cell = start(lab.Game), lab.Cell(0, 0)
    ceiling, y = game.cluster.ceiling, _centre(game, cell).y
    doing("Played for a minute without a shot.", "Минуту играла без единого выстрела.")
    until(passing(game, 60), lambda: game.cluster.ceiling > ceiling + 30)
    drop = game.cluster.ceiling - ceiling
    expect(
        drop > 1,
        Phrase("ceiling grows", "ceiling растёт"),
        f"ceiling: {ceiling:.0f} → {ceiling + drop:.0f}",
    )
    way = Phrase("the bubbles go down by ", "пузыри опускаются на ")
    moved = _centre(game, cell).y - y
    expect(abs(moved - drop) <= 1, joined(way, f"{drop:.0f}"), joined(way, f"{moved:.0f}"))
    doing("Played for ten seconds without a shot.", "Десять секунд играла без единого выстрела.")
    game = start(lab.Game)
    until(scenes.lasting(game, 10))


@CHECKS.add(stage=1, rule="B8")
def a_bubble_on_the_floor_loses(lab: Lab) -> None:
    for column in (0, lab.COLUMNS - 2):
        game = start(lab.Game)
        first, second, third = colours_of(game)[:3]
        # The lowest bubble is neither the first in the dictionary nor the last.
        cells = [lab.Cell(0, column), lab.Cell(1, column), lab.Cell(0, lab.COLUMNS // 2)]
        hang(game, dict(zip(cells, (first, second, third), strict=True)))
        for gap, is_lost in ((lab.RADIUS / 2, False), (-1, True)):
            heights = f"y = {lab.FLOOR - gap:.0f}; FLOOR = {lab.FLOOR}"
            doing(
                f"Set ceiling so that the lowest bubble's underside is at {heights}.",
                f"Опустила потолок так, что край нижнего пузыря оказался на {heights}.",
            )
            lower_to(lab, game, gap)
            until(passing(game, 1 / 60))
            expect_ending(game, is_lost)


@CHECKS.add(stage=2, rule="B3")
def the_tube_turns_within_its_limits(lab: Lab) -> None:
    game = start(lab.Game)
    ceiling = game.cluster.ceiling

    def steps(seconds: float) -> Iterator[None]:
        for _ in scenes.lasting(game, seconds):
            game.cluster.ceiling = ceiling
            yield

    scenes.check_turning(steps, game.tube, game.tube.tilt)


@CHECKS.add(stage=2, rule="B4")
def a_shot_sticks_where_it_touches(lab: Lab) -> None:
    for rows, drop, step in [(3, 0, 15), (2, 100, 6), (1, 0, 6), (0, 100, 15)]:
        for angle in (90, *range(20 + rows, 161, step)):
            game = start(lab.Game)
            game.cluster.ceiling += drop
            filler, colour = colours_of(game)[:2]
            hang(game, dict.fromkeys(_rows(lab, rows) or [lab.Cell(0, 0)], filler))
            path = _expect_a_fair_shot(lab, game, angle, colour, reach=2)
            expect_ending(game, False)
            scenes.check_heading(path[0], path[:3][-1], lab.PIVOT, angle)
            _expect_to_bounce(lab, game, path, angle)


@CHECKS.add(stage=2, rule="B4")
def a_shot_that_grazes_a_wall_sticks_inside_the_room(lab: Lab) -> None:
    for rows, column, lower in product((1, 2), (0, lab.COLUMNS - 1), range(-12, 13, 2)):
        game = start(lab.Game)
        filler, colour = colours_of(game)[:2]
        hang(game, dict.fromkeys([*_rows(lab, rows), lab.Cell(rows - 1, column)], filler))
        wall = _centre(game, lab.Cell(rows - 1, column)).x
        aim = Vector(wall, _centre(game, lab.Cell(rows, 0)).y + lower)
        _expect_a_fair_shot(lab, game, (aim - lab.PIVOT).degrees, colour)


def _expect_to_bounce(lab: Lab, game: Game, path: list[Vector], angle: float) -> None:
    left, right = (_centre(game, lab.Cell(0, column)).x for column in (0, lab.COLUMNS - 1))
    slack = lab.RADIUS + (path[1] - path[0]).length
    for place in path:
        expect(
            left - slack <= place.x <= right + lab.RADIUS + slack,
            Phrase("it bounces off the walls", "он отскакивает от стен"),
            Phrase(f"it gets to {at(place)}", f"он долетает до {at(place)}"),
        )
    # Only a step in which it meets a wall may have another slope.
    headings = [(end - start).degrees for start, end in pairwise(path)]
    odd = [each for each in headings if min(abs(each - angle), abs(each - (180 - angle))) > 5]
    if len(odd) > 2 + len(headings) / 4:
        fail(
            Phrase(f"a wall turns it to {180 - angle}°", f"от стены он летит под {180 - angle}°"),
            Phrase(f"it flies at {odd[-1]:.0f}°", f"он летит под углом {odd[-1]:.0f}°"),
        )


@CHECKS.add(stage=2, rule="B4")
def a_shot_stops_at_the_first_bubble(lab: Lab) -> None:
    game = start(lab.Game)
    filler, colour = colours_of(game)[:2]
    # The lowest of the chain is neither the first in the dictionary nor the last.
    cells = [lab.Cell(row, lab.COLUMNS // 2) for row in (0, 3, 2, 1)]
    hang(game, dict.fromkeys(cells, filler))
    _expect_a_fair_shot(lab, game, (_centre(game, cells[1]) - lab.PIVOT).degrees, colour, reach=2)
    [cell] = game.cluster.bubbles.keys() - cells
    wanted = Phrase(f"it sticks to {cells[1]}", f"он прилипает к {cells[1]}")
    is_there = cell.row >= 3 and _touching(lab, game, cell, [cells[1]])
    expect(is_there, wanted, Phrase(f"it took {cell}", f"он занял {cell}"))


@CHECKS.add(stage=2, rule="B2")
def shots_do_not_move_the_ceiling(lab: Lab) -> None:
    busy, idle = start(lab.Game), start(lab.Game)
    filler, colour = colours_of(busy)[:2]
    doing(
        "Played two games for 15 seconds: one with shot after shot, and one with none.",
        "Сыграла две игры по 15 секунд: в одной всё время стреляла, а в другой — ни разу.",
    )
    while busy.seconds < 15 and busy.ending is None:
        hang(busy, {lab.Cell(0, 0): filler})
        shoot(busy, 90, colour)
    hang(idle, {lab.Cell(0, 0): filler})
    until(passing(idle, busy.seconds))
    heights = f"ceiling = {busy.cluster.ceiling:.0f}; ceiling = {idle.cluster.ceiling:.0f}"
    same = Phrase("the ceiling is equally low in both", "потолок опустился одинаково")
    expect(abs(busy.cluster.ceiling - idle.cluster.ceiling) < 2, same, heights)


@CHECKS.add(stage=2, rule="B4")
def a_flying_shot_keeps_its_course(lab: Lab) -> None:
    game = start(lab.Game)
    hang(game, dict(zip(_rows(lab, 1), colours_of(game)[:3], strict=False)))
    game.tube.angle = 90
    game.blow()
    until(passing(game, 5), lambda: game.shot.position.y < lab.PIVOT.y - 150)
    before = copy_of(game.shot.position)
    doing(
        "Blew at 90°. During the flight, turned the tube and called blow() again.",
        "Выдула пузырь под углом 90°, а пока он летел, повернула трубочку и снова вызвала blow().",
    )
    game.tube.angle = 40
    game.blow()
    until(passing(game, 2 / 60))
    end = game.shot.position
    wanted = Phrase(
        "the first bubble flies on, straight up", "первый пузырь по-прежнему летит вверх"
    )
    expect(abs(end.x - before.x) < 1 and end.y < before.y, wanted, f"{at(before)} → {at(end)}")


def _drawn(lab: Lab, game: Game, marks: dict[Any, str]) -> str:
    """Each row as a line, with a character for every half of a cell."""
    origin, lines = _centre(game, lab.Cell(0, 0)), dict[int, str]()
    half = (_centre(game, lab.Cell(0, 1)).x - origin.x) / 2
    for middle, mark in sorted(
        ((_centre(game, c), m) for c, m in marks.items()), key=lambda each: each[0].x
    ):
        y, place = round(middle.y), round((middle.x - origin.x) / half) + 1
        lines[y] = lines.get(y, "").ljust(place) + mark
    return "".join(f"\n{lines[y]}" for y in sorted(lines))


def _what_pops(lab: Lab, game: Game, marks: dict[Any, str], gone: Iterable[Any]) -> Phrase:
    if dots := dict.fromkeys(gone, "."):
        heading = Phrase(
            "the bubbles at the dots are gone:", "исчезают пузыри, отмеченные точками:"
        )
        return joined(heading, _drawn(lab, game, marks | dots))
    return Phrase("nothing pops", "ничего не лопается")


def _landings(lab: Lab, game: Game, before: dict[Any, Any], end: Vector, reach: float) -> list[Any]:
    """The free cells in which a shot that stopped at `end` may have stuck, the nearest first."""
    rows = range(max(cell.row for cell in before) + 2)
    free = {lab.Cell(row, column) for row in rows for column in range(lab.COLUMNS)} - set(before)
    near = [cell for cell in free if (_centre(game, cell) - end).length < reach]
    held = [cell for cell in near if cell.row == 0 or _touching(lab, game, cell, before)]
    return sorted(held, key=lambda cell: (_centre(game, cell) - end).length)


def _expect_a_fair_shot(
    lab: Lab, game: Game, angle: float, colour: Any, reach: int = 4
) -> list[Vector]:
    """It sticks within `reach` radii of where it stops, and its group pops. Returns its path."""
    before, points = dict(game.cluster.bubbles), getattr(game, "points", 0)
    marks = {cell: "X" if each == colour else "o" for cell, each in before.items()}
    scene = f"ceiling = {game.cluster.ceiling:.0f}:{_drawn(lab, game, marks)}"
    doing(
        f"Blew the colour X at {angle:.0f}°. Any other colour is o; {scene}",
        f"Выдула пузырь цвета X под углом {angle:.0f}°. Другие цвета обозначены o; {scene}",
        rule="B4",
    )
    path = shoot(game, angle, colour)
    if game.ending is not None and game.cluster.bubbles:
        return path  # The floor may have come first.
    stride = (path[1] - path[0]).length if len(path) > 1 else 3 * lab.RADIUS
    landings = _landings(lab, game, before, path[-1], reach * lab.RADIUS + stride)

    def fitting() -> Iterator[tuple[set[Any], bool]]:
        """For each landing that explains what hangs now: what popped, and whether any fell."""
        for landing in landings:
            bubbles, after = before | {landing: colour}, game.cluster.bubbles
            popped, loose = _outcome(lab, game, bubbles, landing)
            gone = bubbles.keys() - after.keys()
            if after.items() <= bubbles.items() and gone - loose == popped:
                yield popped, gone != popped

    def is_fair() -> bool:
        """What a bubble that falls is worth is the student's to choose."""
        scored = getattr(game, "points", 0) - points
        return any(scored >= len(p) if fell else scored == len(p) for p, fell in fitting())

    if not is_fair():
        until(passing(game, 1))  # Bubbles may take a moment to pop.
    if is_fair():
        return path
    new = {cell: each for cell, each in game.cluster.bubbles.items() if before.get(cell) != each}
    cell = next(iter([*new, *landings]), None)
    popped = _outcome(lab, game, before | {cell: colour}, cell)[0] if cell in landings else set()
    wanted = Phrase(
        f"{colour!r} takes one free cell near {at(path[-1])}, by a bubble or the ceiling",
        f"{colour!r} занимает одну свободную ячейку около {at(path[-1])}, у пузыря или потолка",
    )
    got = joined(Phrase("new in bubbles: ", "новое в bubbles: "), str(new))
    has_popped = len(game.cluster.bubbles) < len(before)
    expect(cell in landings and (new == {cell: colour} or (has_popped and not new)), wanted, got)
    for group, _ in fitting():
        Progress.rule = "B6"
        expect_equal(Phrase("points scored", "начислено очков"), game.points - points, len(group))
    gone, Progress.rule = {*before, cell} - game.cluster.bubbles.keys(), "B5"
    raise NotYetError(*(_what_pops(lab, game, marks | {cell: "X"}, e) for e in (popped, gone)))


def _outcome(lab: Lab, game: Game, bubbles: dict[Any, Any], shot: Any) -> tuple[set[Any], set[Any]]:
    """The bubbles that pop, and those that then hang from nothing, and may fall or stay."""
    group = _joined(lab, game, [shot], {c for c in bubbles if bubbles[c] == bubbles[shot]})
    popped = group if len(group) >= 3 else set()
    rest = bubbles.keys() - popped
    if game.cluster.bubbles.keys() >= rest:  # None has fallen, so the search can be spared.
        return popped, set()
    return popped, rest - _joined(lab, game, [cell for cell in rest if cell.row == 0], rest)


@CHECKS.add(stage=3, rule="B5")
def the_group_that_a_shot_joins_pops(lab: Lab) -> None:
    """Random scenes, with the smallest groups first, since those are the easiest to follow."""
    random = Random(1)
    for share in (0.2, 0.3, 0.4, 0.5, 0.6):
        for angle in range(30, 151, 8):
            game, cells = start(lab.Game), _rows(lab, random.choice((3, 4)))
            filler, colour = colours_of(game)[:2]
            game.points = 40
            hang(game, {cell: colour if random.random() < share else filler for cell in cells})
            _expect_a_fair_shot(lab, game, angle, colour)


def _expect_a_hanging_colour(game: Game) -> None:
    hanging = list(dict.fromkeys(game.cluster.bubbles.values()))
    one_of = Phrase(f"loaded is one of {hanging}", f"loaded — один из цветов {hanging}")
    expect(game.loaded in hanging, one_of, f"loaded = {game.loaded!r}")


@CHECKS.add(stage=2, rule="B7")
def the_colours_come_at_random(lab: Lab) -> None:
    series = set()
    for seed in range(12):
        doing("Started a game.", "Начала игру.")
        game, loaded = start(lab.Game, seed), []
        _expect_a_hanging_colour(game)
        doing(
            "Left two colours, and made many shots.", "Оставила два цвета и много раз выстрелила."
        )
        corners = (lab.Cell(0, 0), lab.Cell(0, lab.COLUMNS - 1))
        colours = colours_of(game)
        for _ in range(6):
            hang(game, dict(zip(corners, colours, strict=False)))
            shoot(game, 90, colours[0])
            loaded.append(game.loaded == colours[0])
        _expect_a_hanging_colour(game)
        series.add(tuple(loaded[2:]))
    wanted = Phrase("the colours come at random", "цвета выпадают случайно")
    got = Phrase("they always come in one order", "они всегда идут в одном порядке")
    expect(len(series) > 2, wanted, got)


@CHECKS.add(stage=3, rule="B7")
def only_hanging_colours_are_blown(lab: Lab) -> None:
    for seed in range(20):
        game = start(lab.Game, seed)
        gone, first, second, *_ = colours_of(game)
        corners = {lab.Cell(0, 0): first, lab.Cell(0, lab.COLUMNS - 1): second}
        hang(game, corners | pair_above_the_tube(lab, game, gone))
        doing(
            f"Popped the last bubbles of the colour {gone}, and went on shooting.",
            f"Убрала выстрелом последние пузыри цвета {gone} и продолжила стрелять.",
        )
        for colour in (gone, None, None):
            shoot(game, 90, colour)
            until(passing(game, 1), lambda: gone not in game.cluster.bubbles.values())
            hang(game, corners)
            _expect_a_hanging_colour(game)


@CHECKS.add(stage=3, rule="B8")
def popping_the_last_bubble_wins(lab: Lab) -> None:
    colour, other = colours_of(start(lab.Game))[:2]
    for row in (0, 1):  # In row 1 the last one hangs from nothing, and it may fall.
        game, last = start(lab.Game), lab.Cell(row, 0)
        doing(f"Popped all the bubbles but {last}.", f"Убрала выстрелом все пузыри, кроме {last}.")
        hang(game, dict.fromkeys(_rows(lab, 1), colour) | {last: other})
        shoot(game, 90, colour)
        until(passing(game, 3))
        expect_ending(game, not game.cluster.bubbles)


@CHECKS.add(stage=3, rule="B9")
def only_a_win_has_a_result(lab: Lab) -> None:
    game = start(lab.Game)
    expect_equal("points", game.points, 0)
    game.points = 40
    win(lab, game)
    scenes.check_the_result(game, points=43)
    doing("Called result() after a lost game.", "Вызвала result() после поражения.")
    game = start(lab.Game)
    lower_to(lab, game, -1)
    until(passing(game, 1))
    expect_equal("result()", game.result(), None)


@CHECKS.add(stage=3, rule="B9")
def the_most_points_are_the_best(lab: Lab) -> None:
    best_first = [Score(80, 150), Score(30, 120), Score(200, 100), Score(50, 9)]
    scenes.check_the_best_ten(lab.RANKING, best_first)


random_games.add_the_leftovers(CHECKS)


def _some_game(lab: Lab, random: Random) -> Game:
    """Random shots seldom win, so most games start with only a few bubbles above the tube."""
    game = lab.Game(random)
    if random.random() < 0.8:
        colours = colours_of(game)[:2]
        few = [c for c in _rows(lab, 3) if abs(_centre(game, c).x - lab.PIVOT.x) < 3 * lab.RADIUS]
        hang(game, {cell: colours[cell.row == 2] for cell in few})
        game.loaded = colours[0]
    return game


def _turn(lab: Lab, game: Game, random: Random) -> None:
    """Blow at some bubble, or anywhere."""
    aim = (_centre(game, random.choice(list(game.cluster.bubbles))) - lab.PIVOT).degrees
    angle = aim if random.random() < 0.6 and 15 < aim < 165 else random.uniform(15, 165)
    _expect_a_fair_shot(lab, game, angle, game.loaded)
    until(passing(game, 0.1 if game.cluster.bubbles else 3), lambda: game.ending is not None)
    Progress.rule = "B8"
    gap = (
        lab.FLOOR - lab.RADIUS - max((_centre(game, c).y for c in game.cluster.bubbles), default=0)
    )
    if not game.cluster.bubbles or gap < -2:
        expect_ending(game, True)
    elif gap > lab.FLOOR / 2:
        expect_ending(game, False)
    if game.ending is None and game.points:  # Until a pop, a next colour may be one taken away.
        Progress.rule = "B7"
        _expect_a_hanging_colour(game)
    elif not game.cluster.bubbles:
        scenes.check_the_result(game, points=game.points)


@CHECKS.add(stage=3, rule="B5", is_long=True)
def random_games_keep_the_rules(lab: Lab) -> None:
    random_games.check_random_games(partial(_some_game, lab), partial(_turn, lab), seconds=200)
