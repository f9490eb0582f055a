"""The model of Dragon over the City. A scene is made of balls that the dragon has spat."""

from collections.abc import Iterator
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import Checks, Game, Lab, doing, expect, expect_equal, joined
from course.check.models import scenes
from course.check.models.scenes import at, copy_of, expect_ending, holds, keep_only, passing, until

CHECKS = Checks()

LEFT, MIDDLE, RIGHT = 220, 480, 740


def calm(game: Game, seconds: float, *kept: Any) -> Iterator[None]:
    """Play with no falling balls but the kept ones."""
    for _ in passing(game, seconds):
        keep_only(game.falling, kept)
        yield


def next_ball(game: Game) -> Any:
    doing("Waited up to a minute of the game for a ball.", "Ждала шар (до одной игровой минуты).")
    game.falling.clear()
    came = until(passing(game, 60), lambda: game.falling)
    expect(
        came,
        Phrase("a ball appears in falling", "в falling появляется шар"),
        Phrase("none came", "шара не было"),
    )
    del game.falling[1:]
    return game.falling[0]


def drop(game: Game, ball_x: float, knight_x: float) -> Vector:
    """Lead the next ball straight down until it leaves `falling`, and return its last place."""
    ball = next_ball(game)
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
        expect(
            has_time and len(game.reflected) <= reflected,
            gone,
            Phrase(f"it is still there, at {at(place)}", f"он всё ещё там, в точке {at(place)}"),
        )


def reflect(game: Game) -> Any:
    drop(game, MIDDLE, MIDDLE)
    count = len(game.reflected)
    expect(
        count == 1,
        Phrase("the ball moves to reflected", "шар переходит в reflected"),
        f"len(reflected) = {count}",
    )
    return game.reflected[0]


def hit_the_dragon(game: Game) -> None:
    ball, hits = reflect(game), game.dragon.hits
    doing(
        f"With dragon.hits = {hits}, held the dragon right above a reflected ball.",
        f"При dragon.hits = {hits} держала дракона точно над отбитым шаром.",
    )
    steps, highest = calm(game, 30), ball.position.y
    while holds(game.reflected, ball) and game.ending is None:
        game.dragon.x, game.knight.x = MIDDLE, LEFT
        ball.position = Vector(MIDDLE, ball.position.y)
        if not scenes.take_a_step(steps):
            break
        highest = min(highest, ball.position.y)
    altitude = game.dragon.position.y
    expect(
        game.dragon.hits > hits or highest < altitude + 20,
        Phrase(f"it rises to him, y = {altitude:.0f}", f"шар долетает до него, y = {altitude:.0f}"),
        Phrase(f"it gets only to y = {highest:.0f}", f"шар поднялся только до y = {highest:.0f}"),
    )
    expect_equal("dragon.hits", game.dragon.hits, hits + 1)


def win(game: Game, misses: int, seconds: int) -> None:
    for _ in range(misses):
        drop(game, LEFT, RIGHT)
    until(calm(game, seconds), lambda: game.seconds >= seconds)
    for _ in range(5):
        hit_the_dragon(game)
    until(calm(game, 5), lambda: game.ending is not None)
    expect_ending(game, True)


@CHECKS.add(stage=1, rule="contract")
def games_are_apart(lab: Lab) -> None:
    scenes.check_games_are_apart(
        lambda: lab.Game(Random(1)), lambda game: [game.dragon, game.knight, game.falling]
    )


@CHECKS.add(stage=1, rule="R6")
def the_game_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(lab.Game(Random(1)))


@CHECKS.add(stage=1, rule="R5")  # Otherwise a dragon who has killed himself would seem to stand.
@CHECKS.add(stage=2, rule="R5")
def his_own_falling_balls_do_not_hurt_the_dragon(lab: Lab) -> None:
    game = lab.Game(Random(1))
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
        expect_equal("dragon.hits", getattr(game.dragon, "hits", 0), 0)


@CHECKS.add(stage=1, rule="R1")
def the_dragon_flies_to_and_fro(lab: Lab) -> None:
    game = lab.Game(Random(1))
    for minute in (1, 2, 3):
        doing(
            f"Watched the dragon in minute {minute}.", f"Следила за драконом на {minute}-й минуте."
        )
        path = [copy_of(game.dragon.position) for _ in calm(game, 60)]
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


@CHECKS.add(stage=1, rule="R1")
def balls_fall_from_the_dragon(lab: Lab) -> None:
    game = lab.Game(Random(1))
    for _ in range(15):
        ball = next_ball(game)
        start, dragon = copy_of(ball.position), copy_of(game.dragon.position)
        doing("Followed a new ball.", "Следила за новым шаром.")
        expect(
            (start - dragon).length < 250,
            Phrase(
                f"it appears by the dragon, at about {at(dragon)}",
                f"он появляется у дракона, около {at(dragon)}",
            ),
            Phrase(f"it appears at {at(start)}", f"он появился в точке {at(start)}"),
        )
        fell = until(calm(game, 10, ball), lambda: ball.position.y > start.y + 30)
        expect(fell, Phrase("it falls", "он падает вниз"), f"{at(start)} → {at(ball.position)}")


@CHECKS.add(stage=1, rule="R1")
def balls_come_one_by_one(lab: Lab) -> None:
    game = lab.Game(Random(1))
    scenes.check_the_flow(game, lambda: game.falling, "balls", "шары")


@CHECKS.add(stage=1, rule="R2")
def the_knight_runs_within_the_field(lab: Lab) -> None:
    game = lab.Game(Random(1))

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
        stride = abs(game.knight.x - MIDDLE)
        expect(
            stride < 50,
            Phrase("he runs smoothly", "он бежит плавно"),
            joined(
                Phrase(
                    f"one step moves him by {stride:.0f}", f"за шаг он сдвинулся на {stride:.0f}"
                ),
                scenes.forgot_the_step(),
            ),
        )
        run(0, 30)
        expect(
            abs(game.knight.x - MIDDLE) < 100,
            Phrase("he stops", "он останавливается"),
            f"knight.x = {game.knight.x:.0f}",
        )


@CHECKS.add(stage=2, rule="contract")
def a_new_game_has_a_whole_town(lab: Lab) -> None:
    drop(lab.Game(Random(1)), LEFT, RIGHT)
    doing("Started a game after another.", "Начала новую игру после другой.")
    expect_equal("town_hits", lab.Game(Random(1)).town_hits, 0)


@CHECKS.add(stage=2, rule="R2")
def the_shield_reflects_a_ball(lab: Lab) -> None:
    game = lab.Game(Random(1))
    ball = reflect(game)
    start = copy_of(ball.position)
    expect(
        abs(start.y - lab.SHIELD_Y) < 60,
        Phrase(
            f"it turns back near SHIELD_Y = {lab.SHIELD_Y}",
            f"он отскакивает около SHIELD_Y = {lab.SHIELD_Y}",
        ),
        Phrase(f"it does so at {at(start)}", f"он отскочил в точке {at(start)}"),
    )
    expect_equal("town_hits", game.town_hits, 0)
    doing(
        "Followed a ball that the shield had reflected.",
        "Следила за шаром, отбитым щитом.",
        "R3",
    )
    rose = until(calm(game, 2), lambda: ball.position.y < start.y - 50)
    gone = Phrase(", and it left reflected", ", и он исчез из reflected")
    expect(
        rose,
        Phrase("it flies up to the dragon", "он летит вверх, к дракону"),
        joined(f"{at(start)} → {at(ball.position)}", "" if holds(game.reflected, ball) else gone),
    )


@CHECKS.add(stage=2, rule="R2")
def the_shield_reflects_only_what_meets_it(lab: Lab) -> None:
    game = lab.Game(Random(1))
    for ball_x, knight_x in ((LEFT, RIGHT), (RIGHT, LEFT)):
        drop(game, ball_x, knight_x)
        expect_equal("len(reflected)", len(game.reflected), 0)
    for ball_x in (MIDDLE - 15, MIDDLE + 15):
        game = lab.Game(Random(1))
        drop(game, ball_x, MIDDLE)
        expect_equal("len(reflected)", len(game.reflected), 1)


@CHECKS.add(stage=2, rule="R4")
def a_ball_that_has_passed_the_shield_hits_the_town(lab: Lab) -> None:
    game = lab.Game(Random(1))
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
    game = lab.Game(Random(1))
    drop(game, LEFT, RIGHT)
    for count in (3, 5, 7, 9):
        _drop_two(game, LEFT)
        expect_equal("town_hits", game.town_hits, count)
    _drop_two(game, LEFT)
    expect_ending(game, True)


@CHECKS.add(stage=2, rule="R5")
def two_balls_may_hit_the_dragon_together(lab: Lab) -> None:
    game = lab.Game(Random(1))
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
    game = lab.Game(Random(1))
    for side in (-1, 1):
        place = at(_miss_the_dragon(game, side).position)
        expect_equal("town_hits", game.town_hits, 0)
        expect_equal("dragon.hits", game.dragon.hits, 0)
        expect(
            not game.reflected,
            Phrase("the ball leaves reflected", "шар исчезает из reflected"),
            Phrase(f"it is still there, at {place}", f"он всё ещё там, в точке {place}"),
        )


@CHECKS.add(stage=2, rule="R4")
def the_tenth_hit_destroys_the_town(lab: Lab) -> None:
    game = lab.Game(Random(1))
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
    game = lab.Game(Random(1))
    ball, game.dragon.x = reflect(game), MIDDLE
    doing(
        "Put a rising ball inside the dragon, so that its step starts there.",
        "Поставила поднимающийся шар внутрь дракона, так что шаг шара начался внутри цели.",
    )
    ball.position = copy_of(game.dragon.position) + Vector(0, 5)
    expect(
        until(calm(game, 0.1), lambda: game.dragon.hits),
        Phrase("he is hit", "это попадание"),
        joined(Phrase("it is none", "оно не засчитано"), scenes.forgot_zero()),
    )


@CHECKS.add(stage=2, rule="R5")
def the_fifth_hit_kills_the_dragon(lab: Lab) -> None:
    game = lab.Game(Random(1))
    for count in range(1, 6):
        hit_the_dragon(game)
        until(calm(game, 5))
        doing(f"Made hit number {count} on the dragon.", f"Попала в дракона в {count}-й раз.")
        expect_equal("town_hits", game.town_hits, 0)
        expect_ending(game, count == 5)


@CHECKS.add(stage=2, rule="R6")
def the_result_is_misses_and_time(lab: Lab) -> None:
    for misses in (0, 9):
        game = lab.Game(Random(1))
        _miss_the_dragon(game, side=1)  # A ball in the sea is no miss.
        win(game, misses, seconds=0)
        scenes.check_the_result(game, misses=misses)


@CHECKS.add(stage=2, rule="R6")
def the_lowest_product_is_the_best(lab: Lab) -> None:
    figures = [(0, 300), (5, 10), (1, 70), (4, 20), (2, 45), (9, 11)]
    best_first = [Score(seconds, misses=misses) for misses, seconds in figures]
    scenes.check_the_best_ten(
        lab.RANKING, best_first, lambda score: f"{score.misses} × {score.seconds}"
    )
