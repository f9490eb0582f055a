"""Duck Defense's model. A scene is made of ducks that the game has spawned."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from course.check.checking import (
    Checks,
    Game,
    Lab,
    Progress,
    doing,
    expect,
    expect_equal,
    fail,
    joined,
    listed,
)
from course.check.models import random_games, scenes
from course.check.models.scenes import at, expect_ending, holds, keep_only, passing, until

CHECKS = Checks()

MIDDLE, FAR_AWAY = Vector(480, 300), Vector(-3000, -3000)
_NEAR_THE_EDGE = 150
_REACH = 150  # No duck is so large that a shot hits it from farther away.


def _maker(lab: Lab, level: int = 0) -> scenes.Maker:
    return partial(lab.Game, list(lab.LEVELS.values())[level])


def _new_game(lab: Lab, level: int = 0) -> Game:
    return scenes.start(_maker(lab, level))


def arrivals(game: Game, seconds: float) -> Iterator[Any]:
    """Take each new duck out of the game, so that it costs no life."""
    for _ in scenes.lasting(game, seconds):
        ducks, game.ducks[:] = list(game.ducks), []
        yield from ducks


def alone(game: Game, ducks: list[Any], seconds: float) -> Iterator[None]:
    """Play with these ducks and no others."""
    game.ducks[:] = ducks

    def steps() -> Iterator[None]:
        for _ in passing(game, seconds):
            keep_only(game.ducks, ducks)
            yield

    return steps()


def next_duck(game: Game, side: int = 0) -> Any:
    """One that enters from the left (-1), from the right (1), or from either side."""
    doing(
        "Waited up to five minutes of the game for a duck.", "Ждала утку (до пяти игровых минут)."
    )
    ducks = (each for each in arrivals(game, 300) if (each.position.x - WIDTH / 2) * side >= 0)
    duck = next(ducks, None)
    english, russian = {
        -1: (" on the left", " слева"),
        0: ("", ""),
        1: (" on the right", " справа"),
    }[side]
    wanted = Phrase(f"a duck appears in ducks{english}", f"в ducks появляется утка{russian}")
    expect(duck is not None, wanted, Phrase("none came", "такой утки не было"))
    return duck


def let_across(game: Game, count: int = 1) -> None:
    """Put ducks beyond the far edge, and wait until they are gone."""
    ducks = [next_duck(game, side=-1) for _ in range(count)]
    doing(
        f"With lives = {game.lives}, moved ducks that fly right past the right edge: {count}.",
        f"При lives = {game.lives} перенесла за правый край уток, летящих вправо: {count}.",
    )
    for duck in ducks:
        duck.position = Vector(WIDTH + 400, duck.position.y)
    until(alone(game, ducks, 3), lambda: not game.ducks)


def clear_the_clouds(game: Game) -> None:
    for cloud in game.clouds:
        cloud.position = FAR_AWAY


def _stage_duck(game: Game, duck: Any) -> None:
    clear_the_clouds(game)
    duck.position = MIDDLE
    game.ducks[:] = [duck]


def _shoot(game: Game, point: Vector) -> list[Any]:
    """Returns the ducks that are hit."""
    before, lives = [(duck, duck.clicks_left) for duck in game.ducks], game.lives
    game.shoot(point)
    expect_equal(
        Phrase("lives after a shot", "lives после выстрела"), min(game.lives, lives), lives
    )
    return [d for d, clicks in before if d.clicks_left < clicks or not holds(game.ducks, d)]


def _expect_hits(game: Game, places: list[Vector], point: Vector, *right: list[int]) -> None:
    """Shoot at new ducks in these places. Each of `right` lists the ducks that may be hit."""
    game.ducks.clear()
    ducks = [next_duck(game) for _ in places]
    scene = f"ducks: {', '.join(map(at, places))}; shoot{at(point)}"
    doing(f"Set the ducks out, and shot. {scene}.", f"Расставила уток и выстрелила. {scene}.")
    clear_the_clouds(game)
    game.ducks[:], points = ducks, game.points
    for duck, place in zip(ducks, places, strict=True):
        duck.position = place
    hit = _shoot(game, point)
    numbers = [number for number, duck in enumerate(ducks) if holds(hit, duck)]
    name = Phrase("the numbers of the ducks hit: ", "номера задетых уток: ")
    wanted = listed(map(str, right), Phrase(" or ", " или "))
    expect(numbers in right, joined(name, wanted), joined(name, str(numbers)))
    no_points = Phrase("no points", "очков не прибавляется")
    expect(hit or game.points <= points, no_points, f"points = {game.points}")


@CHECKS.add(stage=1, rule="contract")
def the_game_runs_and_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(_maker(lab), "D11")


@CHECKS.add(stage=1, rule="D1")
def ducks_fly_both_ways(lab: Lab) -> None:
    game = _new_game(lab)
    for side in (-1, 1) * 10:
        duck = next_duck(game, side)
        start = scenes.copy_of(duck.position)
        doing("Watched a new duck for a second.", "Секунду следила за новой уткой.")
        expect(
            abs(start.x - WIDTH / 2) > WIDTH / 2 - _NEAR_THE_EDGE and 0 < start.y < HEIGHT,
            Phrase(
                "it enters at the left or the right edge",
                "она появляется у левого или правого края",
            ),
            Phrase(f"it appears at {at(start)}", f"она появилась в точке {at(start)}"),
        )
        path = [
            start,
            *(scenes.copy_of(duck.position) for _ in alone(game, [duck], 1) if game.ducks),
        ]
        scenes.expect_smooth(path, 16)
        expect(
            holds(game.ducks, duck) and (start.x - duck.position.x) * side > 5,
            Phrase("it flies towards the far side", "она летит к противоположному краю"),
            joined(
                f"{at(start)} → {at(duck.position)}",
                ""
                if holds(game.ducks, duck)
                else Phrase(", and it left ducks", ", и её нет в ducks"),
            ),
        )
        game.ducks.clear()


@CHECKS.add(stage=1, rule="D4")
def a_duck_that_gets_across_is_gone(lab: Lab) -> None:
    for side in (-1, 1):
        game = _new_game(lab)
        duck = next_duck(game, side)
        doing("Followed a duck for up to three minutes.", "Следила за уткой (до трёх минут).")
        is_gone = until(alone(game, [duck], 180), lambda: not game.ducks or game.ending is not None)
        leaves = Phrase("past the far edge it leaves ducks", "за дальним краем её уже нет в ducks")
        scenes.expect_gone(is_gone, leaves, duck.position)


@CHECKS.add(stage=1, rule="D1")
def ducks_come_one_by_one(lab: Lab) -> None:
    game = _new_game(lab)
    scenes.check_the_flow(scenes.lasting(game, 60), lambda: game.ducks, "ducks", "утки")


def _expect_a_cloud(game: Game) -> None:
    seen = until(
        alone(game, [], 60), lambda: any(scenes.is_inside(c.position) for c in game.clouds)
    )
    none = Phrase("clouds is empty", "список clouds пуст")
    gone = Phrase(
        "all are beyond the edge. Do they come back?",
        "все облака за краем поля. Возвращаются ли они?",
    )
    wanted = Phrase("a cloud in the field", "облако в пределах поля")
    expect(seen, wanted, gone if game.clouds else none)


@CHECKS.add(stage=1, rule="D5")
def there_are_clouds(lab: Lab) -> None:
    for level, name in enumerate(lab.LEVELS):
        game = _new_game(lab, level)
        for minute in (1, 4):
            doing(
                f"Looked for a cloud in minute {minute} of the level {name}.",
                f"Искала облако на {minute}-й минуте игры на уровне «{name}».",
            )
            until(alone(game, [], 180), lambda: game.seconds >= 60 * (minute - 1))
            _expect_a_cloud(game)
            cloud = game.clouds[0]
            scenes.expect_smooth([scenes.copy_of(cloud.position) for _ in alone(game, [], 0.2)], 8)


@CHECKS.add(stage=1, rule="D8")
def the_levels_differ(lab: Lab) -> None:
    def watch(level: int) -> Iterator[object]:
        game = _new_game(lab, level)
        for duck in islice(arrivals(game, 300), 60):
            yield game.seconds, getattr(duck, "clicks_left", 0)
            until(alone(game, [duck], 0.5))
            game.ducks.clear()
            yield [(each.position.x, each.position.y) for each in (duck, *game.clouds)]

    doing("Counted the levels.", "Посчитала уровни сложности.")
    names = list(lab.LEVELS)
    expect(len(names) >= 2, Phrase("two or more", "хотя бы два"), f"len(LEVELS) = {len(names)}")
    for first, second in combinations(range(len(names)), 2):
        doing(
            f"Played the levels {names[first]} and {names[second]} with the same Random.",
            f"Сыграла уровни «{names[first]}» и «{names[second]}» с одинаковым Random.",
        )
        expect(
            list(islice(watch(first), 2)) != list(islice(watch(second), 2))
            or list(watch(first)) != list(watch(second)),
            Phrase("they differ in their ducks or clouds", "они отличаются утками или облаками"),
            Phrase("the two games were the same", "обе игры шли одинаково"),
        )


@CHECKS.add(stage=2, rule="D2")
def a_duck_takes_its_clicks(lab: Lab) -> None:
    game = _new_game(lab, -1)
    expect_equal("points", game.points, 0)
    doing(
        "Watched five minutes of the hardest level.",
        "Пять минут наблюдала за самым трудным уровнем.",
    )
    kinds = {duck.clicks_left: duck for duck in arrivals(game, 300)}
    expect(
        len(kinds) >= 2 and min(kinds) >= 1,
        Phrase(
            "ducks with different clicks_left, from 1 up", "утки с разным clicks_left, от 1 и выше"
        ),
        "clicks_left: " + ", ".join(map(str, sorted(kinds))),
    )
    for clicks, duck in sorted(kinds.items())[:10]:
        game.points += 1000
        points, lives = game.points, game.lives
        for done in range(1, clicks + 1):
            doing(
                f"Shot at the position of a duck with clicks_left = {clicks}. Shots: {done}.",
                f"Стреляла точно в position утки с clicks_left = {clicks}. Выстрелов: {done}.",
                rule="D2",
            )
            _stage_duck(game, duck)
            game.shoot(MIDDLE)
            if done < clicks:
                expect_equal("clicks_left", duck.clicks_left, clicks - done)
                until(alone(game, game.ducks[:], 1 / 60))
                flies = Phrase("it flies on", "она летит дальше")
                expect(
                    holds(game.ducks, duck), flies, Phrase("it left ducks", "её больше нет в ducks")
                )
        if (earned := game.points) > points:  # It may lie there for a moment, but is paid for once.
            game.shoot(MIDDLE)
            name = Phrase("points after one more shot", "points после лишнего выстрела")
            expect_equal(name, max(game.points, earned), earned)
        gone = until(alone(game, game.ducks[:], 2), lambda: not game.ducks)
        stays = joined(
            Phrase("it is still there", "она по-прежнему в списке"),
            f", clicks_left = {duck.clicks_left}",
        )
        expect(gone, Phrase("it leaves ducks", "она исчезает из ducks"), stays)
        doing("Shot a duck down.", "Сбила утку.", rule="D11")
        grows = Phrase("points grow", "points увеличивается")
        expect(game.points > points, grows, f"points: {points} → {game.points}")
        doing("Shot a duck down.", "Сбила утку.", rule="D4")
        expect_equal("lives", game.lives, lives)


@CHECKS.add(stage=2, rule="D2")
def a_shot_hits_the_duck_under_it(lab: Lab) -> None:
    game, row = _new_game(lab), [MIDDLE + Vector(x, 0) for x in (-300, 0, 300)]
    for degrees in (0, 90, 180, 270):
        _expect_hits(game, [MIDDLE], MIDDLE + Vector.polar(_REACH, degrees), [])
        # `position` is its middle, and not a corner.
        _expect_hits(game, [MIDDLE], MIDDLE + Vector.polar(4, degrees), [0])
    for number, place in enumerate(row):
        _expect_hits(game, row, place, [number])


@CHECKS.add(stage=2, rule="D5")
def a_click_hits_one_duck(lab: Lab) -> None:
    game = _new_game(lab, -1)
    for _ in range(8):
        _expect_hits(game, [MIDDLE] * 3, MIDDLE, [0], [1], [2])


@CHECKS.add(stage=2, rule="D5")
def a_cloud_shields_what_it_covers(lab: Lab) -> None:
    game = _new_game(lab, -1)
    ducks = [next_duck(game) for _ in range(6)]
    until(alone(game, [], 60), lambda: game.clouds)
    stops = Phrase("the cloud stops the shot", "облако защищает утку")
    got = Phrase("the duck is hit", "выстрел попадает в утку")

    def hits(cloud: Any, offset: Vector, aside: float = 0) -> bool:
        place, point = MIDDLE + offset, MIDDLE + Vector(aside, 0)
        doing(
            f"Put a duck at {at(MIDDLE)} and one cloud at {at(place)}, and shot at {at(point)}.",
            f"Поставила утку в {at(MIDDLE)}, облако — в {at(place)} и выстрелила в {at(point)}.",
        )
        _stage_duck(game, ducks[-1])
        cloud.position = place
        if is_hit := bool(_shoot(game, point)):
            ducks.pop()
        return is_hit

    for cloud in game.clouds:
        for degrees in (45, 225):
            expect(not hits(cloud, Vector.polar(6, degrees)), stops, got)
    cloud, no_hit = game.clouds[0], Phrase("it is not", "выстрел не попал")
    for offset in (Vector(-400, 0), Vector(400, 0), Vector(0, -280), Vector(0, 280)):
        expect(hits(cloud, offset), got, no_hit)
    # The cloud moves off until the duck's middle just shows, and then it still covers its side.
    distance = next((each for each in range(0, 400, 2) if hits(cloud, Vector(each, 0))), 0)
    hint = Phrase(
        ". Is the cloud asked about the shot's point?",
        ". Проверяете ли вы, закрывает ли облако именно точку выстрела?",
    )
    expect(distance < 10 or not hits(cloud, Vector(distance, 0), 8), stops, joined(got, hint))


@CHECKS.add(stage=2, rule="D4")
def each_duck_across_costs_a_life(lab: Lab) -> None:
    game = _new_game(lab)
    doing("Started a game.", "Начала игру.")
    expect_equal("lives", game.lives, 10)
    for count, side in enumerate((-1, 1) * 5, start=1):
        duck = next_duck(game, side)
        english, russian = ("right", "вправо") if side < 0 else ("left", "влево")
        doing(
            f"Let duck number {count} fly {english} for up to three minutes.",
            f"Ждала (не дольше трёх минут), пока {count}-я утка улетит {russian}.",
        )
        until(alone(game, [duck], 180), lambda: game.lives != 11 - count or not game.ducks)
        place = at(duck.position)
        until(alone(game, game.ducks[:], 3))
        expect_equal("lives", game.lives, 10 - count)
        expect(
            (WIDTH / 2 - duck.position.x) * side > WIDTH / 2 - _NEAR_THE_EDGE,
            Phrase("the life is lost at the far edge", "жизнь отнимается у дальнего края"),
            Phrase(
                f"it was lost with the duck at {place}", f"её отняли, когда утка была в {place}"
            ),
        )
        expect_ending(game, count == 10)


@CHECKS.add(stage=2, rule="D4")
def two_ducks_may_take_the_last_life_together(lab: Lab) -> None:
    game = _new_game(lab)
    spare = next_duck(game)
    let_across(game, count=2)
    expect_equal("lives", game.lives, 8)
    for _ in range(7):
        let_across(game)
    let_across(game, count=2)
    expect_ending(game, True)
    expect_equal("lives", game.lives, 0)
    doing("Shot at a duck after the end of the game.", "Стреляла в утку после конца игры.")
    points = game.points
    _stage_duck(game, spare)
    for _ in range(spare.clicks_left):
        game.shoot(MIDDLE)
    expect_equal("points", game.points, points)


def lose_at(game: Game, seconds: int) -> None:
    """End the game at the same step, whatever its level."""
    for _ in range(9):
        let_across(game)
    duck = next_duck(game, side=-1)
    until(alone(game, [], seconds), lambda: game.seconds >= seconds)
    duck.position = Vector(WIDTH + 400, duck.position.y)
    doing("Let ten ducks across.", "Пропустила десять уток.")
    until(alone(game, [duck], 3), lambda: game.ending is not None)
    expect_ending(game, True)


@CHECKS.add(stage=2, rule="D14")
def time_and_difficulty_give_the_rank(lab: Lab) -> None:
    def score_of(level: int, seconds: int, points: int) -> Any:
        game = _new_game(lab, level)
        game.points = points
        lose_at(game, seconds)
        scenes.check_the_result(game, points=points)
        doing("Called result() at the end of a game.", "После конца игры вызвала result().")
        expect_equal("result().level", repr(game.result().level), repr(list(lab.LEVELS)[level]))
        return game.result()

    short = [score_of(level, 200, 8) for level in range(len(lab.LEVELS))]
    wording = Phrase("{score.seconds:.0f} s, {score.level}", "{score.seconds:.0f} с, {score.level}")
    for pair in [(score_of(0, 330, 5), short[0]), *zip(short[1:], short, strict=False)]:
        scenes.check_the_order(lab.RANKING, list(pair), wording)
    doing(
        "Had RANKING order 500 results.",
        "Отсортировала с помощью RANKING 500 результатов.",
        rule="D16",
    )
    expect_equal(
        Phrase("results kept", "осталось результатов"),
        len(lab.RANKING.ordered(short[:1] * 500)),
        500,
    )


random_games.add_the_leftovers(CHECKS, partial(_maker, level=-1))


def _turn(game: Game, random: Random) -> None:
    """Shoot near some duck, about six times a second, with breaks in which ducks get across."""
    if game.ducks and game.seconds % 40 < 20 and random.random() < 0.1:
        point = (
            Vector(random.gauss(0, 15), random.gauss(0, 15)) + random.choice(game.ducks).position
        )
        places = {id(duck): duck.position for duck in game.ducks if duck.clicks_left > 0}
        hit = [places[id(duck)] for duck in _shoot(game, point) if id(duck) in places]
        if hit:
            expect_equal(
                Phrase("ducks hit by one shot", "задето уток одним выстрелом"), len(hit), 1
            )
            scenes.expect_near(Phrase("a shot hits", "выстрел попадает"), [point], hit, _REACH)
    game.step()
    for duck in game.ducks:
        if duck.clicks_left > 0 and not -50 < duck.position.y < HEIGHT + 50:
            place = at(duck.position)
            got = Phrase(f"one is at {place}", f"одна оказалась в точке {place}")
            fail(Phrase("ducks fly across the field", "утки летят через поле"), got)
    if game.lives > 0:
        expect_ending(game, False)


@CHECKS.add(stage=2, rule="D3", is_long=True)
def random_games_keep_the_rules(lab: Lab) -> None:
    game, levels = _new_game(lab, -1), list(lab.LEVELS.values())

    def protect() -> None:
        game.ducks[:] = [each for each in game.ducks if abs(each.position.x - WIDTH / 2) > 200]

    random_games.check_a_long_game(game, _turn, protect, lambda: game.ducks, "D3")
    expect_equal(
        Phrase("lives, with no duck across", "lives без пропусков"), min(game.lives, 10), 10
    )
    for seed in range(2, 12):  # How the clouds drift is a matter of chance.
        game = scenes.start(_maker(lab), seed)
        doing(
            f"With Random({seed}), looked for a cloud after two minutes of the first level.",
            f"С Random({seed}) искала облако после двух минут игры на первом уровне.",
            "D5",
        )
        until(alone(game, [], 120))
        _expect_a_cloud(game)
    Progress.rule = "D3"
    random_games.check_random_games(lambda random: lab.Game(random.choice(levels), random), _turn)
