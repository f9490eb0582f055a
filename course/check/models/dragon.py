"""The model of Dragon over the City. A scene is made of balls that the dragon has spat."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import Checks, Game, Lab, Progress, doing, expect, expect_equal, fail
from course.check.models import random_games, scenes
from course.check.models.scenes import (
    at,
    copy_of,
    expect_ending,
    holds,
    keep_only,
    passing,
    start,
    until,
)

CHECKS = Checks()

LEFT, MIDDLE, RIGHT = 220, 480, 740
_WOUND = Phrase("a ball hurts the dragon", "шар ранит дракона")
_BOUNCE = Phrase("the shield reflects a ball", "щит отбивает шар")


def calm(game: Game, seconds: float, *kept: Any) -> Iterator[None]:
    """Play with no falling balls but the kept ones."""
    for _ in passing(game, seconds):
        keep_only(game.falling, kept)
        yield


def next_ball(game: Game) -> Any:
    doing("Waited up to a minute of the game for a ball.", "Ждала шар (до одной игровой минуты).")
    game.falling.clear()
    came = until(scenes.lasting(game, 60), lambda: game.falling)
    expect(
        came,
        Phrase("a ball appears in falling", "в falling появляется шар"),
        Phrase("none came", "шара не было"),
    )
    del game.falling[1:]
    return game.falling[0]


def drop(game: Game, ball_x: float, knight_x: float, head_start: float = 0) -> Vector:
    """Lead the next ball straight down until it leaves `falling`, and return its last place."""
    ball = next_ball(game)
    ball.position = Vector(ball_x, ball.position.y + head_start)
    doing(
        f"Held the knight at x = {knight_x}, and a falling ball at x = {ball_x}.",
        f"Держала богатыря при x = {knight_x}, а падающий шар — при x = {ball_x}.",
    )
    steps, reflected = calm(game, 60, ball), len(game.reflected)
    while True:
        place = ball.position = Vector(ball_x, ball.position.y)
        game.knight.x = knight_x
        has_time = scenes.take_a_step(steps)
        if not holds(game.falling, ball) or game.ending is not None:
            return place
        gone = Phrase(
            "the ball leaves falling at the shield or the town",
            "у щита или у города шар исчезает из falling",
        )
        scenes.expect_gone(has_time and len(game.reflected) <= reflected, gone, place)


def reflect(game: Game, offset: float = 0) -> Any:
    # A ball is at only a few heights on its way, so each offset has other ones.
    drop(game, MIDDLE + offset, MIDDLE, head_start=abs(offset) / 4)
    count = len(game.reflected)
    expect(
        count == 1,
        Phrase("the ball moves to reflected", "шар переходит в reflected"),
        f"len(reflected) = {count}",
    )
    return game.reflected[0]


def hit_the_dragon(game: Game, aside: float = 0) -> None:
    ball, hits = reflect(game), game.dragon.hits
    doing(
        f"With dragon.hits = {hits}, held the dragon above a reflected ball.",
        f"При dragon.hits = {hits} держала дракона над отбитым шаром.",
    )
    steps, path = calm(game, 30), [copy_of(ball.position)]
    while holds(game.reflected, ball) and game.ending is None:
        game.dragon.x, game.knight.x = MIDDLE, LEFT
        path.append(Vector(MIDDLE + aside, ball.position.y))
        ball.position = path[-1]
        if not scenes.take_a_step(steps):
            break
    if game.dragon.hits == hits:
        _expect_to_rise(game, path, slack=20)
    expect_equal("dragon.hits", game.dragon.hits, hits + 1)
    scenes.expect_near(_WOUND, path[-1:], [game.dragon.position], 150)


def _expect_to_rise(game: Game, path: list[Vector], slack: float) -> None:
    top, altitude = min(path, key=lambda point: point.y), game.dragon.position.y
    expect(
        top.y < altitude + slack,
        Phrase(
            f"it rises to the dragon, y = {altitude:.0f}",
            f"шар долетает до дракона, y = {altitude:.0f}",
        ),
        Phrase(f"it gets only to {at(top)}", f"шар поднялся только до {at(top)}"),
    )


def win(game: Game, misses: int, seconds: int) -> None:
    for _ in range(misses):
        drop(game, LEFT, RIGHT)
    until(calm(game, seconds), lambda: game.seconds >= seconds)
    for _ in range(5):
        hit_the_dragon(game)
    until(calm(game, 5), lambda: game.ending is not None)
    expect_ending(game, True)


@CHECKS.add(stage=1, rule="contract")
def the_game_runs_and_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(lab.Game, "R6")


@CHECKS.add(stage=1, rule="R1")  # Otherwise a dragon who has killed himself would seem to stand.
@CHECKS.add(stage=2, rule="R5")
def his_own_falling_balls_do_not_hurt_the_dragon(lab: Lab) -> None:
    game = start(lab.Game)
    for _ in range(8):
        ball = next_ball(game)
        doing(
            "Let the dragon spit, and reflected nothing.",
            "Дала дракону выпустить шар и не отбивала его.",
        )
        for _ in calm(game, 10, ball):
            game.knight.x = LEFT if ball.position.x > MIDDLE else RIGHT
            if ball.position.y > game.dragon.position.y + 100:
                break
        if getattr(game.dragon, "hits", 0):
            Progress.rule = "R5"
            expect_equal("dragon.hits", game.dragon.hits, 0)


@CHECKS.add(stage=1, rule="R1")
def the_dragon_flies_to_and_fro(lab: Lab) -> None:
    game = start(lab.Game)
    for minute in (1, 2, 3):
        doing(
            f"Watched the dragon in minute {minute}.", f"Следила за драконом на {minute}-й минуте."
        )
        path = [copy_of(game.dragon.position) for _ in calm(game, 60)]
        expect_ending(game, False)
        scenes.expect_smooth(path, 25)
        for place in path:
            expect(
                -20 < place.x < WIDTH + 20 and 0 < place.y < HEIGHT / 2,
                Phrase(
                    "he stays in the upper half of the field", "он остаётся в верхней половине поля"
                ),
                Phrase(f"he gets to {at(place)}", f"он залетает в точку {at(place)}"),
            )
        left, right = min(each.x for each in path), max(each.x for each in path)
        got = Phrase(
            f"x stays from {left:.0f} to {right:.0f}",
            f"x меняется только от {left:.0f} до {right:.0f}",
        )
        wanted = Phrase(
            "he flies over a quarter of the field or more", "он облетает хотя бы четверть поля"
        )
        expect(right - left > 200, wanted, got)
    doing("Set dragon.x = 333.", "Записала dragon.x = 333.", rule="contract")
    game.dragon.x = 333
    until(calm(game, 1 / 60))
    expect(abs(game.dragon.position.x - 333) < 60, "position.x = 333", at(game.dragon.position))


@CHECKS.add(stage=1, rule="R1")
def balls_fall_from_the_dragon(lab: Lab) -> None:
    game = start(lab.Game)
    for number in range(15):
        ball = next_ball(game)
        path, dragon = [copy_of(ball.position)], copy_of(game.dragon.position)
        doing("Followed a new ball.", "Следила за новым шаром.")
        expect(
            (path[0] - dragon).length < 250,
            Phrase(
                f"it appears by the dragon, at about {at(dragon)}",
                f"он появляется у дракона, около {at(dragon)}",
            ),
            Phrase(f"it appears at {at(path[0])}", f"он появился в точке {at(path[0])}"),
        )
        for _ in calm(game, 60, ball):  # Only the last is let all the way down.
            game.knight.x = LEFT if ball.position.x > MIDDLE else RIGHT
            path.append(copy_of(ball.position))
            if not game.falling or (number < 14 and path[-1].y > path[0].y + 30):
                break
        way = f"{at(path[0])} → {at(path[-1])}"
        expect(path[-1].y > path[0].y + 30, Phrase("it falls", "он падает вниз"), way)
        scenes.expect_smooth(path, 30)
    leaves = Phrase("at the roofs it leaves falling", "у крыш он исчезает из falling")
    expect(not game.falling, leaves, way)


@CHECKS.add(stage=1, rule="R1")
def balls_come_one_by_one(lab: Lab) -> None:
    game = start(lab.Game)
    scenes.check_the_flow(scenes.lasting(game, 60), lambda: game.falling, "balls", "шары")


@CHECKS.add(stage=1, rule="R2")
def the_knight_runs_within_the_field(lab: Lab) -> None:
    game = start(lab.Game)

    def run(direction: int, seconds: float) -> None:
        game.run(direction)
        for _ in calm(game, seconds):
            game.run(direction)

    for direction, english, russian in scenes.ARROWS:
        doing(
            f"Ran {english} from x = {MIDDLE} for 30 seconds, with run({direction}).",
            f"30 секунд вела богатыря {russian} от x = {MIDDLE}, вызывая run({direction}).",
        )
        game.knight.x = MIDDLE
        run(direction, 30)
        stops = Phrase(
            f"he runs to the {english} edge, and stops",
            f"он добегает {russian} до края и останавливается",
        )
        expect(
            200 < (game.knight.x - MIDDLE) * direction <= WIDTH / 2,
            stops,
            f"knight.x = {game.knight.x:.0f}",
        )
        doing(
            f"Ran {english} from x = {MIDDLE} for one step, and then called run(0).",
            f"Один шаг вела богатыря {russian} от x = {MIDDLE}, а потом вызывала run(0).",
        )
        run(0, 5)
        game.knight.x = MIDDLE
        run(direction, 1 / 60)
        scenes.expect_smooth([Vector(MIDDLE, 0), Vector(game.knight.x, 0)], 50)
        run(0, 30)
        expect(
            abs(game.knight.x - MIDDLE) < 100,
            Phrase("he stops", "он останавливается"),
            f"knight.x = {game.knight.x:.0f}",
        )


@CHECKS.add(stage=2, rule="R2")
def the_shield_reflects_a_ball(lab: Lab) -> None:
    for offset in (0, -15, 15, -9, 6, -3, 12):
        game, Progress.rule = start(lab.Game), "R2"
        ball = reflect(game, offset)
        path = [copy_of(ball.position)]
        scenes.expect_near(_BOUNCE, path, [Vector(MIDDLE + offset, lab.SHIELD_Y)], 60)
        expect_equal("town_hits", game.town_hits, 0)
        doing(
            f"Followed a ball that the shield had reflected at {at(path[0])}.",
            f"Следила за шаром, который щит отбил в точке {at(path[0])}.",
            rule="R3",
        )
        for _ in calm(game, 30):
            game.dragon.x = LEFT if offset > 0 else RIGHT
            path.append(copy_of(ball.position))
            if not (holds(game.reflected, ball) and scenes.is_inside(path[-1])):
                break
        if not game.dragon.hits:
            _expect_to_rise(game, path, slack=60)
        scenes.expect_smooth(path, 60)


@CHECKS.add(stage=2, rule="R2")
def the_shield_reflects_only_what_meets_it(lab: Lab) -> None:
    game = start(lab.Game)
    for ball_x, knight_x in ((LEFT, RIGHT), (RIGHT, LEFT), (280, MIDDLE), (680, MIDDLE)):
        drop(game, ball_x, knight_x)
        expect_equal("len(reflected)", len(game.reflected), 0)


@CHECKS.add(stage=2, rule="R4")
def a_ball_that_has_passed_the_shield_hits_the_town(lab: Lab) -> None:
    game = start(lab.Game)
    ball = next_ball(game)
    doing(
        "Let a ball fall well past the shield's height, and only then put the knight at its x.",
        "Дала шару опуститься заметно ниже щита и только потом поставила богатыря над ним.",
    )
    for _ in calm(game, 60, ball):
        if not game.falling:
            break
        ball.position = Vector(LEFT, ball.position.y)
        game.knight.x = LEFT if ball.position.y > lab.SHIELD_Y + 70 else RIGHT
    expect_equal("town_hits", game.town_hits, 1)


def _drop_two(game: Game, x: float) -> None:
    """The knight stands in the middle, and the dragon hangs above him."""
    balls = [next_ball(game), next_ball(game)]
    doing(
        f"With town_hits = {game.town_hits} and dragon.hits = {game.dragon.hits}, dropped two "
        f"balls together at x = {x}. The knight and the dragon were at x = {MIDDLE}.",
        f"При town_hits = {game.town_hits} и dragon.hits = {game.dragon.hits} бросила сразу два "
        f"шара при x = {x}. Богатырь и дракон находились при x = {MIDDLE}.",
    )
    game.falling[:] = balls
    for ball in balls:
        ball.position = Vector(x, balls[0].position.y)
    for _ in calm(game, 60, *balls):
        game.knight.x = game.dragon.x = MIDDLE
        for ball in (*game.falling, *game.reflected):
            ball.position = Vector(x, ball.position.y)
        if not (game.falling or game.reflected):
            break
    until(calm(game, 5))


@CHECKS.add(stage=2, rule="R4")
def two_balls_may_hit_the_town_together(lab: Lab) -> None:
    game = start(lab.Game)
    drop(game, LEFT, RIGHT)
    for count in (3, 5, 7, 9):
        _drop_two(game, LEFT)
        expect_equal("town_hits", game.town_hits, count)
    _drop_two(game, LEFT)
    expect_ending(game, True)


@CHECKS.add(stage=2, rule="R5")
def two_balls_may_hit_the_dragon_together(lab: Lab) -> None:
    game = start(lab.Game)
    for count in (2, 4):
        _drop_two(game, MIDDLE)
        expect_equal("dragon.hits", game.dragon.hits, count)
    _drop_two(game, MIDDLE)
    expect_ending(game, True)


def _miss_the_dragon(game: Game, side: int) -> Any:
    ball = reflect(game)
    doing(
        "Kept the dragon and the knight far from a reflected ball, for up to a minute.",
        "Держала дракона и богатыря вдали от отбитого шара (до одной минуты).",
    )
    for _ in passing(game, 60):
        x = ball.position.x + side * 300
        game.dragon.x = game.knight.x = x if 100 < x < WIDTH - 100 else x - side * 600
        # The ball may have come back to `falling`, and then it is followed there too.
        game.falling[:] = [e for e in game.falling if (ball.position - e.position).length < 40]
        if not (game.reflected or game.falling):
            break
    return ball


@CHECKS.add(stage=2, rule="R3")
def a_ball_that_misses_the_dragon_is_harmless(lab: Lab) -> None:
    game = start(lab.Game)
    for side in (-1, 1):
        place = _miss_the_dragon(game, side).position
        expect_equal("town_hits", game.town_hits, 0)
        expect_equal("dragon.hits", game.dragon.hits, 0)
        leaves = Phrase("the ball leaves reflected", "шар исчезает из reflected")
        scenes.expect_gone(not game.reflected, leaves, place)


@CHECKS.add(stage=2, rule="R4")
def the_tenth_hit_destroys_the_town(lab: Lab) -> None:
    game = start(lab.Game)
    for count in range(1, 11):
        place = drop(game, *((LEFT, RIGHT) if count % 2 else (RIGHT, LEFT)))
        doing(
            f"Let ball number {count} fall on the town.", f"Дала {count}-му шару упасть на город."
        )
        expect(
            place.y > lab.SHIELD_Y - 60,
            Phrase("it falls past the shield's height", "он пролетает высоту щита"),
            Phrase(f"it is gone at {at(place)}", f"он исчез в точке {at(place)}"),
        )
        until(calm(game, 5))
        expect_equal("town_hits", game.town_hits, count)
        expect_ending(game, count == 10)
    doing("Called result() after a lost game.", "Вызвала result() после поражения.", rule="R6")
    expect_equal("result()", game.result(), None)


@CHECKS.add(stage=2, rule="R5")
def a_ball_that_the_dragon_flies_into_hits_him(lab: Lab) -> None:
    game = start(lab.Game)
    ball, game.dragon.x = reflect(game), MIDDLE
    doing(
        "Put a rising ball inside the dragon, so that its step starts there.",
        "Поставила поднимающийся шар внутрь дракона, так что шаг шара начался внутри цели.",
    )
    ball.position = copy_of(game.dragon.position) + Vector(0, 5)
    scenes.expect_a_hit_from_inside(until(calm(game, 0.1), lambda: game.dragon.hits))


@CHECKS.add(stage=2, rule="R5")
def the_fifth_hit_kills_the_dragon(lab: Lab) -> None:
    game = start(lab.Game)
    for count in range(1, 6):
        hit_the_dragon(game, aside=5 * (count - 3))  # `position` is his middle, not a corner.
        until(calm(game, 5))
        doing(f"Made hit number {count} on the dragon.", f"Попала в дракона в {count}-й раз.")
        expect_equal("town_hits", game.town_hits, 0)
        expect_ending(game, count == 5)


@CHECKS.add(stage=2, rule="R6")
def the_result_is_misses_and_time(lab: Lab) -> None:
    for misses in (0, 9):
        game = start(lab.Game)
        _miss_the_dragon(game, side=1)  # A ball in the sea is no miss.
        win(game, misses, seconds=0)
        scenes.check_the_result(game, misses=misses)


@CHECKS.add(stage=2, rule="R6")
def the_lowest_product_is_the_best(lab: Lab) -> None:
    figures = [(0, 300), (5, 10), (1, 70), (4, 20), (2, 45), (9, 11)]
    best_first = [Score(seconds, misses=misses) for misses, seconds in figures]
    product = "{score.misses} × {score.seconds}"
    scenes.check_the_best_ten(lab.RANKING, best_first, Phrase(product, product))


random_games.add_the_leftovers(CHECKS)


def _turn(lab: Lab, game: Game, _: Random) -> None:
    """Run for the lowest ball, and meet it with any part of the shield, or miss it."""
    falling, rising = ([e.position for e in balls] for balls in (game.falling, game.reflected))
    x = max(falling, key=lambda place: place.y).x if falling else MIDDLE
    game.run(1 if x + 65 * math.sin(game.seconds) > game.knight.x else -1)
    hits = game.dragon.hits
    game.step()
    if game.dragon.hits > hits:
        scenes.expect_near(_WOUND, rising + falling, [game.dragon.position], 200)
    if len(game.reflected) > len(rising):
        scenes.expect_near(_BOUNCE, falling, [Vector(game.knight.x, lab.SHIELD_Y)], 200)
    if game.town_hits < 10 and game.dragon.hits < 5:
        expect_ending(game, False)
    if not (-20 < game.dragon.position.x < WIDTH + 20 and 0 <= game.knight.x <= WIDTH):
        got = f"dragon.x = {game.dragon.x:.0f}, knight.x = {game.knight.x:.0f}"
        fail(Phrase("both stay in the field", "оба остаются в пределах поля"), got)


@CHECKS.add(stage=2, rule="R1", is_long=True)
def random_games_keep_the_rules(lab: Lab) -> None:
    game, turn = start(lab.Game), partial(_turn, lab)

    def protect() -> None:
        game.falling[:] = [each for each in game.falling if each.position.y < lab.SHIELD_Y + 10]
        low = game.dragon.position.y + 130
        game.reflected[:] = [each for each in game.reflected if each.position.y > low]

    random_games.check_a_long_game(game, turn, protect, lambda: game.falling, "R1")
    random_games.check_random_games(lab.Game, turn)
