"""Duck Defense's model. A scene is made of ducks that the game has spawned."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, doing, expect, expect_equal, joined
from course.check.models import scenes
from course.check.models.scenes import at, expect_ending, holds, keep_only, passing, until

CHECKS = Checks()

MIDDLE, FAR_AWAY = Vector(480, 300), Vector(-3000, -3000)
_NEAR_THE_EDGE = 150


def _new_game(lab: Lab, level: int = 0) -> Game:
    return lab.Game(list(lab.LEVELS.values())[level], Random(1))


def arrivals(game: Game, seconds: float) -> Iterator[Any]:
    """Take each new duck out of the game, so that it costs no life."""
    for _ in passing(game, seconds):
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


def _is_hit(game: Game, duck: Any, clicks_before: int) -> bool:
    return duck.clicks_left < clicks_before or not holds(game.ducks, duck)


@CHECKS.add(stage=1, rule="contract")
def games_are_apart(lab: Lab) -> None:
    scenes.check_games_are_apart(lambda: _new_game(lab), lambda game: [game.ducks, game.clouds])


@CHECKS.add(stage=1, rule="D11")
def the_game_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(_new_game(lab))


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
        until(alone(game, [duck], 1))
        expect(
            abs(duck.position.x - start.x) < WIDTH,
            Phrase("it takes some seconds to cross", "она летит через поле несколько секунд"),
            joined(f"{at(start)} → {at(duck.position)}", scenes.forgot_the_step()),
        )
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


@CHECKS.add(stage=1, rule="D1")
def ducks_come_one_by_one(lab: Lab) -> None:
    game = _new_game(lab)
    scenes.check_the_flow(game, lambda: game.ducks, "ducks", "утки")


def _has_a_cloud(game: Game) -> bool:
    return any(scenes.is_inside(each.position) for each in game.clouds)


@CHECKS.add(stage=1, rule="D5")
def there_are_clouds(lab: Lab) -> None:
    for level, name in enumerate(lab.LEVELS):
        game = _new_game(lab, level)
        for minute in (1, 3):
            doing(
                f"Looked for a cloud in minute {minute} of the level {name}.",
                f"Искала облако на {minute}-й минуте игры на уровне «{name}».",
            )
            seen = until(alone(game, [], 60), partial(_has_a_cloud, game))
            none = Phrase("clouds is empty", "список clouds пуст")
            gone = Phrase(
                "all are beyond the edge. Do they come back?",
                "все облака за краем поля. Возвращаются ли они?",
            )
            wanted = Phrase("a cloud in the field", "облако в пределах поля")
            expect(seen, wanted, gone if game.clouds else none)
            until(alone(game, [], 120))


@CHECKS.add(stage=1, rule="D8")
def the_levels_differ(lab: Lab) -> None:
    def first_minute(level: int) -> list[object]:
        game = _new_game(lab, level)
        first = next_duck(game)
        until(alone(game, [first], 1))
        seen = [at(first.position), len(game.clouds)]
        game.ducks.clear()
        return seen + [
            (game.seconds, getattr(each, "clicks_left", 0)) for each in arrivals(game, 60)
        ]

    doing("Counted the levels.", "Посчитала уровни сложности.")
    count = len(lab.LEVELS)
    expect(count >= 2, Phrase("two or more", "хотя бы два"), f"len(LEVELS) = {count}")
    easiest, hardest = first_minute(0), first_minute(-1)
    doing(
        "Played the first and the last level with the same Random.",
        "Сыграла первый и последний уровни с одинаковым Random.",
    )
    expect(
        easiest != hardest,
        Phrase("they differ in their ducks or clouds", "они отличаются утками или облаками"),
        Phrase("the two games were the same", "обе игры шли одинаково"),
    )


@CHECKS.add(stage=2, rule="D2")
def a_duck_takes_its_clicks(lab: Lab) -> None:
    game = _new_game(lab, -1)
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
def a_miss_hits_nothing(lab: Lab) -> None:
    game = _new_game(lab)
    duck = next_duck(game)
    clicks, points = duck.clicks_left, game.points
    for offset in (Vector(-250, 0), Vector(250, 0), Vector(0, -250), Vector(0, 250)):
        point = MIDDLE + offset
        doing(
            f"Put a duck at {at(MIDDLE)}, and shot at {at(point)}.",
            f"Поставила утку в точку {at(MIDDLE)} и выстрелила в {at(point)}.",
        )
        _stage_duck(game, duck)
        game.shoot(point)
        expect_equal("clicks_left", duck.clicks_left, clicks)
        expect(
            game.points <= points,
            Phrase("no points", "очков не прибавляется"),
            f"points = {game.points}",
        )


@CHECKS.add(stage=2, rule="D2")
def any_of_several_ducks_can_be_hit(lab: Lab) -> None:
    game = _new_game(lab)
    for target in range(3):
        ducks = [next_duck(game) for _ in range(3)]
        doing(
            f"Put three ducks far apart, and shot at the position of ducks[{target}].",
            f"Расставила трёх уток далеко друг от друга и выстрелила в position у ducks[{target}].",
        )
        clear_the_clouds(game)
        game.ducks[:], before = ducks, [duck.clicks_left for duck in ducks]
        for number, duck in enumerate(ducks):
            duck.position = MIDDLE + Vector(300 * (number - 1), 0)
        game.shoot(scenes.copy_of(ducks[target].position))
        hit = [n for n in range(3) if _is_hit(game, ducks[n], before[n])]
        expect_equal(Phrase("numbers of the ducks hit", "номера задетых уток"), hit, [target])
        game.ducks.clear()


@CHECKS.add(stage=2, rule="D5")
def a_click_hits_one_duck(lab: Lab) -> None:
    game = _new_game(lab)
    for _ in range(5):
        ducks = [next_duck(game) for _ in range(3)]
        doing(
            "Put three ducks at one point, and shot there.",
            "Поставила трёх уток в одну точку и выстрелила.",
        )
        clear_the_clouds(game)
        game.ducks[:], before = ducks, [duck.clicks_left for duck in ducks]
        for duck in ducks:
            duck.position = MIDDLE
        game.shoot(MIDDLE)
        hit = map(partial(_is_hit, game), ducks, before)
        expect_equal(Phrase("ducks hit", "задето уток"), sum(hit), 1)
        game.ducks.clear()


@CHECKS.add(stage=2, rule="D5")
def every_cloud_shields(lab: Lab) -> None:
    game = _new_game(lab, -1)
    duck = next_duck(game)
    until(alone(game, [], 60), lambda: game.clouds)
    clicks = duck.clicks_left
    for number, cloud in enumerate(game.clouds):
        doing(
            f"Put a duck and clouds[{number}] at {at(MIDDLE)}, and shot there.",
            f"Поставила утку и облако clouds[{number}] в точку {at(MIDDLE)} и выстрелила туда.",
        )
        _stage_duck(game, duck)
        cloud.position = MIDDLE
        game.shoot(MIDDLE)
        expect_equal("clicks_left", duck.clicks_left, clicks)
    for offset in (Vector(-400, 0), Vector(400, 0), Vector(0, -280), Vector(0, 280)):
        game.ducks.clear()
        duck = next_duck(game)
        doing(
            f"Put a duck at {at(MIDDLE)} and the clouds at {at(MIDDLE + offset)}, and shot it.",
            f"Поставила утку в {at(MIDDLE)}, облака — в {at(MIDDLE + offset)} и выстрелила в утку.",
        )
        _stage_duck(game, duck)
        for cloud in game.clouds:
            cloud.position = MIDDLE + offset
        clicks = duck.clicks_left
        game.shoot(MIDDLE)
        is_hit = _is_hit(game, duck, clicks)
        expect(
            is_hit, Phrase("the duck is hit", "выстрел попадает в утку"), f"clicks_left = {clicks}"
        )


@CHECKS.add(stage=2, rule="D5")
def a_cloud_shields_the_part_that_it_covers(lab: Lab) -> None:
    game = _new_game(lab, -1)
    until(alone(game, [], 60), lambda: game.clouds)

    def hits(duck: Any, distance: int, aside: int) -> bool:
        _stage_duck(game, duck)
        game.clouds[0].position, clicks = MIDDLE + Vector(distance, 0), duck.clicks_left
        game.shoot(MIDDLE + Vector(aside, 0))
        return _is_hit(game, duck, clicks)

    first, second = next_duck(game), next_duck(game)
    distance = next((each for each in range(0, 400, 2) if hits(first, each, 0)), 0)
    doing(
        "Moved a cloud until it just uncovered a duck's middle, and shot the covered part.",
        "Отодвинула облако так, что середина утки едва открылась, и выстрелила в закрытую часть.",
    )
    expect(
        distance < 10 or not hits(second, distance, 8),
        Phrase("the cloud stops the shot", "облако защищает утку"),
        Phrase(
            "the duck is hit. Is the cloud asked about the shot's point?",
            "выстрел попал. Проверяете ли вы, закрывает ли облако именно точку выстрела?",
        ),
    )


@CHECKS.add(stage=2, rule="D3")
def a_clear_sky_never_ends_the_game(lab: Lab) -> None:
    game = _new_game(lab)
    doing("Took every duck away for five minutes.", "Пять минут убирала всех уток.")
    until(alone(game, [], 300))
    expect_ending(game, False)
    next_duck(game)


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

    short = [score_of(level, 200, 5) for level in range(len(lab.LEVELS))]
    pairs = [(score_of(0, 400, 5), short[0]), *zip(short[1:], short, strict=False)]
    for better, worse in pairs:
        first, second = (
            Phrase(f"{each.seconds:.0f} s, {each.level}", f"{each.seconds:.0f} с, {each.level}")
            for each in (better, worse)
        )
        doing(
            f"Had RANKING order two results: {second.en}; {first.en}.",
            f"Отсортировала с помощью RANKING два результата: {second.ru}; {first.ru}.",
        )
        is_first = lab.RANKING.ordered([worse, better])[0] is better
        on_top = Phrase("on top: ", "выше стоит: ")
        expect(is_first, joined(on_top, first), joined(on_top, second))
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
