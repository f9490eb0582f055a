"""The model of Bubbles. Neighbours are found by their distance, so any grid will do."""

from collections.abc import Iterable
from itertools import chain, pairwise
from random import Random
from typing import Any

from common.language import Phrase
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import Checks, Game, Lab, doing, expect, expect_equal, joined
from course.check.models import scenes
from course.check.models.scenes import at, copy_of, expect_ending, passing, until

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


def _touching(lab: Lab, game: Game, cell: Any, among: Iterable[Any]) -> list[Any]:
    reach = 1.2 * (_centre(game, lab.Cell(0, 1)) - _centre(game, lab.Cell(0, 0))).length
    middle = _centre(game, cell)
    return [
        each for each in among if each != cell and (_centre(game, each) - middle).length < reach
    ]


def _joined(lab: Lab, game: Game, starts: list[Any], among: set[Any]) -> set[Any]:
    found = list(starts)
    for cell in found:  # The list grows while the loop goes through it.
        found += _touching(lab, game, cell, among - set(found))
    return set(found)


def shoot(game: Game, angle: float, colour: Any = None) -> list[Vector]:
    """Blow a bubble, wait until it has come to rest, and return its path."""
    path = []
    for _ in chain([None], passing(game, 5)):  # The tube may need time to reload.
        game.tube.angle = angle
        if colour is not None:
            game.loaded = colour
        game.blow()
        if game.shot is not None:
            break
    expect(
        game.shot is not None,
        Phrase("blow() sets shot", "после blow() в shot лежит пузырь"),
        "shot = None",
    )
    steps = passing(game, 60)
    while game.shot is not None and game.ending is None:
        path.append(copy_of(game.shot.position))
        expect(
            scenes.is_inside(path[-1]) and scenes.take_a_step(steps),
            Phrase(
                "it stays in the field, and sticks within a minute",
                "он не вылетает за поле и за минуту прилипает",
            ),
            Phrase(
                f"it is still flying at {at(path[-1])}",
                f"он всё ещё летит и находится в {at(path[-1])}",
            ),
        )
    return path


def _land(game: Game, angle: float, colour: Any) -> tuple[Any, list[Vector]]:
    """Shoot a colour that pops nothing, and return the cell that it takes and its path."""
    before = dict(game.cluster.bubbles)
    path = shoot(game, angle, colour)
    new = [cell for cell, each in game.cluster.bubbles.items() if before.get(cell) != each]
    wanted = Phrase("it takes one free cell", "он занимает одну свободную ячейку")
    expect(
        len(new) == 1,
        wanted,
        Phrase(f"cells that got a bubble: {len(new)}", f"ячеек с новым пузырём: {len(new)}"),
    )
    expect(
        new[0] not in before,
        wanted,
        Phrase(f"it replaced the bubble in {new[0]}", f"он заменил пузырь в {new[0]}"),
    )
    expect_equal(Phrase("its colour", "его цвет"), game.cluster.bubbles[new[0]], colour)
    return new[0], path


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
def games_are_apart(lab: Lab) -> None:
    scenes.check_games_are_apart(
        lambda: lab.Game(Random(1)), lambda game: [game.cluster, game.cluster.bubbles]
    )


@CHECKS.add(stage=1, rule="B2")
def the_game_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(lab.Game(Random(1)))


@CHECKS.add(stage=1, rule="B1")
def bubbles_hang_side_by_side_under_the_ceiling(lab: Lab) -> None:
    doing("Started a game.", "Начала игру.")
    game = lab.Game(Random(1))
    colours_of(game)
    cells = list(dict.fromkeys([*game.cluster.bubbles, *_rows(lab, 4)]))
    for cell in cells:
        doing(f"Called centre({cell}).", f"Вызвала centre({cell}).")
        middle = _centre(game, cell)
        expect(
            scenes.is_inside(middle),
            Phrase("a point in the field", "точка в пределах поля"),
            at(middle),
        )
        nearest = min(
            (_centre(game, each) - middle).length for each in _rows(lab, 4) + cells if each != cell
        )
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
    game, cell = lab.Game(Random(1)), lab.Cell(0, 0)
    ceiling, y = game.cluster.ceiling, _centre(game, cell).y
    doing("Played for a minute without a shot.", "Минуту играла без единого выстрела.")
    until(passing(game, 60), lambda: game.cluster.ceiling > ceiling + 30)
    drop = game.cluster.ceiling - ceiling
    expect(
        drop > 1,
        Phrase("ceiling grows", "ceiling растёт"),
        f"ceiling: {ceiling:.0f} → {ceiling + drop:.0f}",
    )
    expect_equal(
        Phrase("the bubbles' way down", "смещение пузырей вниз"),
        round(_centre(game, cell).y - y),
        round(drop),
    )
    doing("Played for ten seconds without a shot.", "Десять секунд играла без единого выстрела.")
    game = lab.Game(Random(1))
    until(passing(game, 10))
    expect_ending(game, False)


@CHECKS.add(stage=1, rule="B8")
def a_bubble_on_the_floor_loses(lab: Lab) -> None:
    for column in (0, lab.COLUMNS - 2):
        game = lab.Game(Random(1))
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
    game = lab.Game(Random(1))
    ceiling = game.cluster.ceiling

    def steps(seconds: float) -> Any:
        for _ in passing(game, seconds):
            game.cluster.ceiling = ceiling
            yield

    scenes.check_turning(steps, game.tube, game.tube.tilt)


@CHECKS.add(stage=2, rule="B4")
def a_shot_sticks_where_it_touches(lab: Lab) -> None:
    for rows, drop, angles in [
        (3, 0, (90, 75, 100, 62, 115, 45, 140, 20, 160)),
        (2, 100, range(22, 160, 6)),
        (1, 0, range(25, 160, 6)),
        (0, 100, (90, 75, 100, 62, 115, 45, 140, 20, 160)),
    ]:
        for angle in angles:
            game = lab.Game(Random(1))
            game.cluster.ceiling += drop
            filler, colour = colours_of(game)[:2]
            cells = _rows(lab, rows) or [lab.Cell(0, 0)]
            hang(game, dict.fromkeys(cells, filler))
            doing(
                f"With ceiling = {game.cluster.ceiling:.0f}, left {len(cells)} bubbles at the top, "
                f"and blew another colour at {angle}°.",
                f"При ceiling = {game.cluster.ceiling:.0f} оставила наверху пузырей: "
                f"{len(cells)}. Выдула пузырь другого цвета под углом {angle}°.",
            )
            cell, path = _land(game, angle, colour)
            scenes.check_heading(path[0], path[min(2, len(path) - 1)], lab.PIVOT, angle)
            _expect_to_rest(lab, game, cells, cell, path)
            _expect_to_bounce(path, angle)


def _expect_to_bounce(path: list[Vector], angle: float) -> None:
    """Only a step in which it meets a wall may have another slope."""
    headings = [(end - start).degrees for start, end in pairwise(path)]
    odd = [each for each in headings if min(abs(each - angle), abs(each - (180 - angle))) > 5]
    expect(
        len(odd) <= 2 + len(headings) / 4,
        Phrase(f"a wall turns it to {180 - angle}°", f"от стены он летит под углом {180 - angle}°"),
        joined(
            Phrase("it flies at ", "он летит под углом "),
            "".join(f"{each:.0f}°" for each in odd[-1:]),
        ),
    )


@CHECKS.add(stage=2, rule="B4")
def a_shot_stops_at_the_first_bubble(lab: Lab) -> None:
    game = lab.Game(Random(1))
    filler, colour = colours_of(game)[:2]
    lowest = min(
        _rows(lab, 4)[-lab.COLUMNS + 1 :], key=lambda c: abs(_centre(game, c).x - lab.PIVOT.x)
    )
    column = [lab.Cell(row, lowest.column) for row in (0, 3, 2, 1)]
    hang(game, dict.fromkeys(column, filler))
    doing(
        "Left one chain of four bubbles, and blew at the lowest.",
        "Оставила цепочку из четырёх пузырей и выдула пузырь в самый нижний.",
    )
    cell, _ = _land(game, (_centre(game, lowest) - lab.PIVOT).degrees, colour)
    wanted = Phrase(f"it sticks to {lowest}", f"он прилипает к {lowest}")
    is_there = cell.row >= lowest.row and _touching(lab, game, cell, [lowest])
    expect(is_there, wanted, Phrase(f"it took {cell}", f"он занял {cell}"))


@CHECKS.add(stage=2, rule="B2")
def shots_do_not_move_the_ceiling(lab: Lab) -> None:
    busy, idle = lab.Game(Random(1)), lab.Game(Random(1))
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


def _expect_to_rest(lab: Lab, game: Game, cells: list[Any], cell: Any, path: list[Vector]) -> None:
    middle, radius = _centre(game, cell), lab.RADIUS
    took = Phrase(f"it took {cell}", f"он занял {cell}")
    grid = [lab.Cell(row, column) for row in range(5) for column in range(lab.COLUMNS)]
    is_held = cell in grid[: lab.COLUMNS] or _touching(lab, game, cell, cells)
    wanted = Phrase(
        "a cell between the walls, at the ceiling or at a bubble",
        "ячейка между стенами, у потолка или рядом с пузырём",
    )
    expect(cell in grid and is_held, wanted, took)
    stride = (path[1] - path[0]).length
    expect(
        (middle - path[-1]).length < 2 * radius + stride,
        Phrase(
            f"a cell near {at(path[-1])}, where it stopped",
            f"ячейка рядом с {at(path[-1])}, где он остановился",
        ),
        joined(took, f", {at(middle)}"),
    )
    left, right = (_centre(game, lab.Cell(0, column)).x for column in (0, lab.COLUMNS - 1))
    for place in path:
        expect(
            left - radius - stride <= place.x <= right + 2 * radius + stride,
            Phrase("it bounces off the walls", "он отскакивает от стен"),
            Phrase(f"it gets to {at(place)}", f"он долетает до {at(place)}"),
        )


@CHECKS.add(stage=2, rule="B4")
def a_flying_shot_keeps_its_course(lab: Lab) -> None:
    game = lab.Game(Random(1))
    hang(game, dict(zip(_rows(lab, 1), colours_of(game)[:3], strict=False)))
    game.tube.angle = 90
    game.blow()
    until(passing(game, 5), lambda: game.shot.position.y < lab.PIVOT.y - 150)
    start = copy_of(game.shot.position)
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
    expect(abs(end.x - start.x) < 1 and end.y < start.y, wanted, f"{at(start)} → {at(end)}")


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


@CHECKS.add(stage=3, rule="B5")
def the_group_that_a_shot_joins_pops(lab: Lab) -> None:
    """Random scenes, with the smallest groups first, since those are the easiest to follow."""
    random, trials = Random(1), []
    for rows, angle in [(3, 90), (3, 80), (4, 95), (4, 105)]:
        game, cells = lab.Game(Random(1)), _rows(lab, rows)
        filler, colour = colours_of(game)[:2]
        doing(
            f"Blew at {angle}° into {rows} full rows.",
            f"Выдула пузырь под углом {angle}° в {rows} полных ряда.",
        )
        hang(game, dict.fromkeys(cells, filler))
        landing, _ = _land(game, angle, colour)
        for _ in range(20):
            same = {cell for cell in cells if random.random() < 0.45}
            trials.append((_joined(lab, game, [landing], same), same, cells, landing, angle))
    for group, same, cells, landing, angle in sorted(trials, key=lambda trial: len(trial[0])):
        game = lab.Game(Random(1))
        filler, colour = colours_of(game)[:2]
        hang(game, {cell: colour if cell in same else filler for cell in cells})
        marks = {cell: "X" if cell in same else "o" for cell in cells} | {landing: "*"}
        scene = _drawn(lab, game, marks)
        doing(
            f"Blew a bubble of the colour X, which lands at *. The other colour is o:{scene}",
            f"Выдула пузырь цвета X, и он попал в ячейку *. Другой цвет обозначен o:{scene}",
            rule="B5",
        )
        points = game.points
        shoot(game, angle, colour)
        until(passing(game, 1))
        popped = group if len(group) >= 3 else set()
        rest = marks.keys() - popped
        # Bubbles that now hang from nothing may fall or stay.
        loose = rest - _joined(lab, game, [c for c in _rows(lab, 1) if c in rest], rest)
        gone = marks.keys() - game.cluster.bubbles.keys()
        wanted, got = (_what_pops(lab, game, marks, each) for each in (popped, gone))
        hint = Phrase(
            "Do the neighbours differ between odd and even rows, as in stage 2?",
            "Различаются ли у вас соседи в чётных и нечётных рядах, как на этапе 2?",
        )
        if len(gone - loose) > 2 and not group >= gone - loose:  # It took one that is not joined.
            got = joined(got, "\n", hint)
        expect(gone - loose == popped, wanted, got)
        if gone == popped:
            doing(
                f"Made a shot that pops {len(gone)} bubbles.",
                f"Сделала выстрел; лопнуло пузырей: {len(gone)}.",
                "B6",
            )
            expect_equal(
                Phrase("points scored", "начислено очков"), game.points - points, len(gone)
            )


@CHECKS.add(stage=3, rule="B6")
def points_add_up(lab: Lab) -> None:
    game = lab.Game(Random(1))
    game.points = 40
    win(lab, game)
    doing("With points = 40, popped three bubbles.", "При points = 40 убрала выстрелом три пузыря.")
    expect_equal("points", game.points, 43)


@CHECKS.add(stage=3, rule="B7")
def only_hanging_colours_are_blown(lab: Lab) -> None:
    series = []
    for seed in range(20):
        doing("Started a game.", "Начала игру.")
        game = lab.Game(Random(seed))
        gone, first, second, *_ = hanging = colours_of(game)
        one_of = Phrase("loaded is one of the hanging colours", "loaded — один из висящих цветов")
        expect(game.loaded in hanging, one_of, f"loaded = {game.loaded}")
        corners = {lab.Cell(0, 0): first, lab.Cell(0, lab.COLUMNS - 1): second}
        hang(game, corners | pair_above_the_tube(lab, game, gone))
        doing(
            f"Popped the last bubbles of the colour {gone}, and went on shooting.",
            f"Убрала выстрелом последние пузыри цвета {gone} и продолжила стрелять.",
        )
        shoot(game, 90, gone)
        loaded = []
        for _ in range(6):
            expect(game.loaded != gone, one_of, f"loaded = {game.loaded}")
            loaded.append(game.loaded == first)
            hang(game, corners)
            shoot(game, 90)
        series.append(tuple(loaded[2:]))
    doing(
        "With two colours left, looked at many shots.",
        "Оставила два цвета и сделала много выстрелов.",
    )
    wanted = Phrase("the colours come at random", "цвета выпадают случайно")
    expect(
        len(set(series)) > 2,
        wanted,
        Phrase("they always come in one order", "они всегда идут в одном порядке"),
    )


@CHECKS.add(stage=3, rule="B8")
def popping_the_last_bubble_wins(lab: Lab) -> None:
    game = lab.Game(Random(1))
    colour, other = colours_of(game)[:2]
    doing("Popped all the bubbles but one.", "Убрала выстрелом все пузыри, кроме одного.")
    hang(game, {lab.Cell(0, 0): other} | pair_above_the_tube(lab, game, colour))
    shoot(game, 90, colour)
    until(passing(game, 1))
    expect_ending(game, False)
    win(lab, lab.Game(Random(1)))


@CHECKS.add(stage=3, rule="B9")
def only_a_win_has_a_result(lab: Lab) -> None:
    game = lab.Game(Random(1))
    win(lab, game)
    scenes.check_the_result(game, points=game.points)
    doing("Called result() after a lost game.", "Вызвала result() после поражения.")
    game = lab.Game(Random(1))
    lower_to(lab, game, -1)
    until(passing(game, 1))
    expect_equal("result()", game.result(), None)


@CHECKS.add(stage=3, rule="B9")
def the_most_points_are_the_best(lab: Lab) -> None:
    best_first = [Score(80, 150), Score(30, 120), Score(200, 100), Score(50, 9)]
    scenes.check_the_best_ten(
        lab.RANKING,
        best_first,
        lambda score: Phrase(
            f"{score.points} points in {score.seconds} s",
            f"очки: {score.points}, время: {score.seconds} с",
        ),
    )
