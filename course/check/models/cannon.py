"""Cannon's model. A scene is made of helicopters and paratroopers that the game has spawned."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import Checks, Game, Lab, doing, expect, expect_equal, joined
from course.check.models import scenes
from course.check.models.scenes import at, copy_of, expect_ending, holds, passing, until

CHECKS = Checks()

_SKY = 400  # Whatever is lower has been put there by the check, or has landed.
_LEFT, _RIGHT = [100, 170, 240], [860, 790, 720]


def calm(game: Game, seconds: float, kept: Sequence[Any] = ()) -> Iterator[None]:
    """Play with nothing in the sky but the kept enemies."""
    for _ in passing(game, seconds):
        game.enemies[:] = [e for e in game.enemies if holds(kept, e) or e.position.y > _SKY]
        yield


def take(lab: Lab, game: Game, kind: Any, count: int) -> list[Any]:
    """Take new enemies of one kind out of the game, and leave the sky empty."""
    doing(
        f"Waited up to ten minutes of the game for {count} of {kind.__name__}.",
        f"Ждала объекты {kind.__name__} (до десяти игровых минут); нужно {count}.",
    )
    found: list[Any] = []
    for _ in passing(game, 600):
        found += [each for each in game.enemies if isinstance(each, kind)]
        flying = [each for each in game.enemies if isinstance(each, lab.Helicopter)]
        game.enemies[:] = [each for each in flying if not holds(found, each)]
        if len(found) >= count:
            break
    expect(
        len(found) >= count,
        Phrase("they appear in enemies", "они появляются в enemies"),
        Phrase(f"{len(found)} came", f"появилось {len(found)}"),
    )
    game.enemies.clear()
    return found[:count]


def fire(game: Game, angle: float) -> Any:
    """Returns the new shell. The gun may need time to reload."""
    old = list(game.shells)

    def new_shell() -> Any:
        return next((shell for shell in game.shells if not holds(old, shell)), None)

    for _ in calm(game, 6):
        if new_shell() is None:
            game.gun.angle = angle
            game.fire()
        if new_shell() is not None:
            break
    expect(
        new_shell() is not None,
        Phrase("fire() adds a shell to shells", "fire() добавляет снаряд в shells"),
        Phrase("none came in six seconds of calls", "за шесть секунд вызовов он так и не появился"),
    )
    return new_shell()


def drop(game: Game, trooper: Any, x: float, seconds: float = 60) -> None:
    trooper.position = Vector(x, 300)
    game.enemies.append(trooper)
    until(calm(game, seconds, [trooper]), lambda: game.ending is not None)


@CHECKS.add(stage=1, rule="contract")
def games_are_apart(lab: Lab) -> None:
    scenes.check_games_are_apart(
        lambda: lab.Game(Random(1)), lambda game: [game.gun, game.shells, game.enemies]
    )


@CHECKS.add(stage=1, rule="C7")
def the_game_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(lab.Game(Random(1)))


@CHECKS.add(stage=1, rule="C2")
def the_barrel_turns_within_its_limits(lab: Lab) -> None:
    game = lab.Game(Random(1))
    scenes.check_turning(partial(calm, game), game.gun, game.steer)


@CHECKS.add(stage=1, rule="C3")
def a_shell_flies_straight_along_the_barrel(lab: Lab) -> None:
    game = lab.Game(Random(1))
    for angle in (60, 90, 120, 15, 165):
        doing(f"Set the angle to {angle}°, and fired.", f"Поставила угол {angle}° и выстрелила.")
        shell = fire(game, angle)
        start = last = copy_of(shell.position)
        until(calm(game, 2 / 60))
        scenes.check_heading(start, copy_of(shell.position), lab.PIVOT, angle)
        doing(
            f"Fired at {angle}°, turned the barrel elsewhere, and followed the shell.",
            f"Выстрелила под углом {angle}°, отвернула ствол и следила за снарядом.",
        )
        game.gun.angle = 45
        for _ in calm(game, 30):
            if not (holds(game.shells, shell) and scenes.is_inside(shell.position)):
                break
            last = copy_of(shell.position)
            scenes.check_heading(start, last, lab.PIVOT, angle)
        expect(
            min(last.x, WIDTH - last.x, last.y) < 80,
            Phrase("it flies to the edge of the field", "он долетает до края поля"),
            Phrase(f"it gets only to {at(last)}", f"он долетел только до {at(last)}"),
        )
        _expect_spent(game, shell)


def _expect_spent(game: Game, shell: Any, seconds: float = 10) -> None:
    expect(
        until(calm(game, seconds), lambda: not holds(game.shells, shell)),
        Phrase("then the shell leaves shells", "после этого снаряд исчезает из shells"),
        joined(
            Phrase("it is still there, at ", "он остался в списке и находится в "),
            at(shell.position),
        ),
    )


@CHECKS.add(stage=2, rule="C1")
def helicopters_come_one_by_one(lab: Lab) -> None:
    game = lab.Game(Random(1))
    scenes.check_the_flow(game, lambda: game.enemies, "helicopters", "вертолёты")
    [helicopter], count = take(lab, game, lab.Helicopter, 1), 0
    doing("Followed one helicopter for 20 seconds.", "20 секунд следила за одним вертолётом.")
    game.enemies.append(helicopter)
    for _ in passing(game, 20):
        count += sum(isinstance(each, lab.Paratrooper) for each in game.enemies)
        scenes.keep_only(game.enemies, [helicopter])
    pauses = Phrase("there are pauses between its jumps", "между прыжками есть паузы")
    expect(count < 50, pauses, Phrase(f"{count} men jumped", f"прыжков было: {count}"))


@CHECKS.add(stage=2, rule="C1")
def helicopters_cross_the_sky(lab: Lab) -> None:
    game = lab.Game(Random(1))
    for helicopter in take(lab, game, lab.Helicopter, 8):
        doing(
            "Followed a helicopter for up to two minutes.", "Следила за вертолётом (до двух минут)."
        )
        start = copy_of(helicopter.position)
        game.enemies.append(helicopter)
        for _ in calm(game, 120, [helicopter]):
            if abs(helicopter.position.x - start.x) > WIDTH or not holds(game.enemies, helicopter):
                break
        end = helicopter.position
        is_across = min(start.x, end.x) < 150 and max(start.x, end.x) > WIDTH - 150
        expect(
            is_across and all(0 < each.y < HEIGHT / 2 for each in (start, end)),
            Phrase(
                "it flies from edge to edge, in the upper half",
                "он пролетает от края до края в верхней половине поля",
            ),
            f"{at(start)} → {at(end)}",
        )
        game.enemies.clear()


@CHECKS.add(stage=2, rule="C1")
def paratroopers_jump_from_helicopters(lab: Lab) -> None:
    game, sides = lab.Game(Random(1)), set()
    doing("Watched ten minutes of jumps.", "Десять минут следила за прыжками парашютистов.")
    helicopters: list[Any] = []
    for _ in passing(game, 600):
        before, helicopters = (
            helicopters,
            [e for e in game.enemies if isinstance(e, lab.Helicopter)],
        )
        for trooper in (each for each in game.enemies if isinstance(each, lab.Paratrooper)):
            place = copy_of(trooper.position)
            got = Phrase(f"one appeared at {at(place)}", f"один появился в точке {at(place)}")
            is_near = any((place - each.position).length < 100 for each in before + helicopters)
            expect(
                is_near,
                Phrase("each appears at a helicopter", "каждый появляется у вертолёта"),
                got,
            )
            expect(
                scenes.is_inside(place),
                Phrase("each is inside the field", "каждый — в пределах поля"),
                got,
            )
            sides.add(place.x < WIDTH / 2)
        game.enemies[:] = helicopters
    wanted = Phrase("they jump on both sides of the cannon", "они прыгают по обе стороны от пушки")
    expect(
        len(sides) == 2,
        wanted,
        Phrase("on one side, or not at all", "только с одной стороны или вовсе не прыгают"),
    )


@CHECKS.add(stage=2, rule="C1")
def a_paratrooper_falls_straight_down(lab: Lab) -> None:
    game = lab.Game(Random(1))
    [trooper] = take(lab, game, lab.Paratrooper, 1)
    start = trooper.position = Vector(200, 200)
    doing(
        f"Put a paratrooper at {at(start)}, and followed him.",
        f"Поставила парашютиста в {at(start)} и следила за ним.",
    )
    game.enemies.append(trooper)
    until(calm(game, 60, [trooper]), lambda: trooper.position.y > _SKY)
    end = trooper.position
    expect(
        end.y > _SKY and abs(end.x - 200) < 1,
        Phrase("he falls straight down", "он падает вертикально вниз"),
        f"(200, 200) → {at(end)}",
    )


def _shoot_at(game: Game, target: Any, place: Vector, angle: float = 90) -> int:
    """Hold the target in its place until the shell has passed it, and return the points scored."""
    before, shell = game.points, fire(game, angle)
    game.enemies.append(target)
    target.position = place
    for _ in calm(game, 10, [target]):
        is_flying = holds(game.shells, shell) and scenes.is_inside(shell.position)
        if game.points != before or not is_flying or not holds(game.enemies, target):
            break
        target.position = place
    if game.points != before:
        _expect_spent(game, shell, seconds=0)
    until(calm(game, 3, [target]), lambda: game.points == before or not holds(game.enemies, target))
    return int(game.points - before)


@CHECKS.add(stage=2, rule="C4")
def a_hit_scores(lab: Lab) -> None:
    game = lab.Game(Random(1))
    helicopters, troopers = take(lab, game, lab.Helicopter, 2), take(lab, game, lab.Paratrooper, 24)
    scored = Phrase("points scored", "начислено очков")
    # A fast shell is at only a few places on its way, so the targets stand between those too.
    targets = [(each, 2, 330 - 7 * number) for number, each in enumerate(troopers)]
    for target, points, y in [*targets, (helicopters[0], 5, 150)]:
        place, name = Vector(lab.PIVOT.x, y), type(target).__name__
        doing(
            f"Held a {name} at {at(place)}, right above the cannon, and fired at 90°.",
            f"Держала {name} в точке {at(place)}, точно над пушкой, и выстрелила под углом 90°.",
        )
        got = _shoot_at(game, target, place)
        if got == 5 + 2 and points == 5:  # It has dropped a man at the very moment of the hit.
            got = _shoot_at(game, target := helicopters[1], place)
        expect_equal(scored, got, points)
        stays = Phrase("it is still there", "он остался в списке")
        expect(
            not holds(game.enemies, target),
            Phrase("it leaves enemies", "он исчезает из enemies"),
            stays,
        )
    doing("Shot down 24 paratroopers, and waited.", "Сбила 24 парашютистов и подождала.")
    until(calm(game, 60))
    expect_ending(game, False)


@CHECKS.add(stage=2, rule="C4")
def a_target_that_flies_into_a_shell_is_hit(lab: Lab) -> None:
    game = lab.Game(Random(1))
    [helicopter], shell = take(lab, game, lab.Helicopter, 1), fire(game, 90)
    doing(
        "Put a helicopter on a flying shell, so that the shell's step starts inside it.",
        "Поставила вертолёт прямо на летящий снаряд, так что шаг снаряда начался внутри цели.",
    )
    until(calm(game, 5), lambda: shell.position.y < 350)
    before = copy_of(shell.position)
    until(calm(game, 1 / 60))
    helicopter.position = copy_of(shell.position) * 1.5 - before * 0.5  # Half a step ahead.
    game.enemies.append(helicopter)
    expect(
        until(calm(game, 3, [helicopter]), lambda: game.points),
        Phrase("it is shot down", "он сбит"),
        joined(Phrase("it is not", "он не сбит"), scenes.forgot_zero()),
    )


@CHECKS.add(stage=2, rule="C4")
def a_shell_may_meet_two_enemies_at_once(lab: Lab) -> None:
    game = lab.Game(Random(1))
    troopers = take(lab, game, lab.Paratrooper, 3)
    shell = fire(game, 90)
    doing(
        "Held one paratrooper aside and two at one point above the cannon, and fired at 90°.",
        "Держала одного парашютиста в стороне, а двух — в одной точке над пушкой, и выстрелила.",
    )
    game.enemies[:] = troopers
    steps = calm(game, 10, troopers)
    while holds(game.shells, shell):
        for trooper, x in zip(troopers, (_LEFT[0], lab.PIVOT.x, lab.PIVOT.x), strict=True):
            trooper.position = Vector(x, 250)
        if not scenes.take_a_step(steps):
            break
    until(calm(game, 2, troopers))
    aside, *in_the_way = (not holds(game.enemies, each) for each in troopers)
    got = joined(
        Phrase("shot down: ", "сбито: "), f"{sum(in_the_way) + aside}, points = {game.points}"
    )
    expect(
        any(in_the_way) and not aside and game.points == 2 * sum(in_the_way),
        Phrase("only what is in its way is shot down", "сбиты только те, кто был на пути снаряда"),
        got,
    )


@CHECKS.add(stage=2, rule="C4")
def only_a_hit_scores(lab: Lab) -> None:
    game = lab.Game(Random(1))
    [helicopter], [trooper] = (
        take(lab, game, kind, 1) for kind in (lab.Helicopter, lab.Paratrooper)
    )
    for target in (trooper, helicopter):
        for offset in (-200, 200):
            place, name = Vector(lab.PIVOT.x + offset, 200), type(target).__name__
            doing(
                f"Held a {name} at {at(place)}, and fired past it at 90°.",
                f"Держала {name} в точке {at(place)} и выстрелила мимо, под углом 90°.",
            )
            scored = _shoot_at(game, target, place)
            expect(
                scored <= 0, Phrase("no points", "очков не прибавляется"), f"points = {game.points}"
            )
            game.enemies.clear()
    doing(
        "Let a helicopter fly away and a paratrooper land, and never fired.",
        "Не стреляя, дала вертолёту улететь, а парашютисту — приземлиться.",
    )
    points, trooper.position = game.points, Vector(_LEFT[0], 300)
    game.enemies[:] = [helicopter, trooper]
    until(calm(game, 60, [helicopter, trooper]))
    expect_equal("points", game.points, points)


@CHECKS.add(stage=2, rule="C7")
def an_empty_sky_never_ends_the_game(lab: Lab) -> None:
    game = lab.Game(Random(1))
    doing("Took every enemy away for five minutes.", "Пять минут убирала всех врагов.")
    until(calm(game, 300))
    expect_ending(game, False)
    take(lab, game, lab.Helicopter, 1)


@CHECKS.add(stage=3, rule="C5")
def a_landing_on_the_cannon_ends_the_game(lab: Lab) -> None:
    game = lab.Game(Random(1))
    *others, trooper = take(lab, game, lab.Paratrooper, 3)
    for other, x in zip(others, (_LEFT[-1], _RIGHT[-1]), strict=True):
        doing(f"Let a paratrooper land at x = {x}.", f"Дала парашютисту приземлиться при x = {x}.")
        drop(game, other, x)
        expect_ending(game, False)
    doing(
        f"Let a paratrooper come down right above the cannon, at x = {lab.PIVOT.x:.0f}.",
        f"Дала парашютисту опуститься точно на пушку, при x = {lab.PIVOT.x:.0f}.",
    )
    drop(game, trooper, lab.PIVOT.x)
    expect_ending(game, True)
    expect(
        trooper.position.y > lab.PIVOT.y - 130,
        Phrase(
            "the game ends when he reaches the cannon",
            "игра заканчивается, когда он долетит до пушки",
        ),
        Phrase(
            f"it ended with him at {at(trooper.position)}",
            f"она закончилась, когда он был в {at(trooper.position)}",
        ),
    )


@CHECKS.add(stage=3, rule="C5")
def both_halves_of_the_cannon_count(lab: Lab) -> None:
    for x in (lab.PIVOT.x - 8, lab.PIVOT.x + 8):
        game = lab.Game(Random(1))
        [trooper] = take(lab, game, lab.Paratrooper, 1)
        doing(
            f"Let a paratrooper come down on the cannon, at x = {x:.0f}.",
            f"Дала парашютисту опуститься на пушку при x = {x:.0f}.",
        )
        drop(game, trooper, x)
        expect_ending(game, True)


@CHECKS.add(stage=3, rule="C6")
def three_on_one_side_end_the_game(lab: Lab) -> None:
    for places in ([*_LEFT[:2], *_RIGHT], [*_RIGHT[:2], *_LEFT]):
        game = lab.Game(Random(1))
        for count, trooper in enumerate(take(lab, game, lab.Paratrooper, 5), start=1):
            left = sum(x < lab.PIVOT.x for x in places[:count])
            doing(
                f"Let paratroopers land: {left} to the left, and {count - left} to the right.",
                f"Дала парашютистам приземлиться: слева от пушки {left}, справа {count - left}.",
            )
            drop(game, trooper, places[count - 1], seconds=120 if count == 5 else 60)
            expect_ending(game, count == 5)
        scenes.check_the_result(game)


@CHECKS.add(stage=3, rule="C6")
def a_fourth_man_does_not_save_the_cannon(lab: Lab) -> None:
    for head_start in (0, 10):
        game = lab.Game(Random(1))
        game.enemies[:] = troopers = take(lab, game, lab.Paratrooper, 4)
        doing(
            "Let four paratroopers land on the left at about the same time.",
            "Дала четырём парашютистам почти одновременно приземлиться слева от пушки.",
        )
        for trooper, x in zip(troopers, [*_LEFT, 60], strict=True):
            trooper.position = Vector(x, 300 + head_start * (x in _LEFT))
        until(calm(game, 120, troopers), lambda: game.ending is not None)
        expect_ending(game, True)


@CHECKS.add(stage=3, rule="C6")
def those_in_the_air_do_not_count(lab: Lab) -> None:
    game = lab.Game(Random(1))
    game.enemies[:] = troopers = take(lab, game, lab.Paratrooper, 3)
    doing(
        "Held three paratroopers in the air on the left.",
        "Держала трёх парашютистов в воздухе слева от пушки.",
    )
    for trooper in troopers:
        trooper.position = Vector(_LEFT[0], 200)
    for _ in calm(game, 60, troopers):
        for trooper, x in zip(troopers, _LEFT, strict=True):
            trooper.position = Vector(x, 200)
    expect_ending(game, False)


def lose(lab: Lab, game: Game, seconds: int, points: int) -> None:
    [trooper] = take(lab, game, lab.Paratrooper, 1)
    until(calm(game, seconds), lambda: game.seconds >= seconds)
    game.points = points
    doing("Let a paratrooper land on the cannon.", "Дала парашютисту опуститься на пушку.")
    drop(game, trooper, lab.PIVOT.x)
    expect_ending(game, True)


@CHECKS.add(stage=3, rule="C8")
def the_result_is_time_and_points(lab: Lab) -> None:
    game = lab.Game(Random(1))
    lose(lab, game, seconds=30, points=17)
    scenes.check_the_result(game, points=17)


@CHECKS.add(stage=3, rule="C8")
def the_longest_game_is_the_best(lab: Lab) -> None:
    best_first = [Score(120, 4), Score(90, 50), Score(90, 20), Score(30, 70)]
    scenes.check_the_best_ten(
        lab.RANKING,
        best_first,
        lambda score: Phrase(
            f"{score.seconds} s and {score.points} points",
            f"время: {score.seconds} с, очки: {score.points}",
        ),
    )
