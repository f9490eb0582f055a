"""Cannon's model. A scene is made of helicopters and paratroopers that the game has spawned."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from common.language import Phrase
from common.model.arcade import HEIGHT, STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector, clamp
from common.model.scores import Score
from course.check.checking import Checks, Game, Lab, doing, expect, expect_equal, joined
from course.check.models import random_games, scenes
from course.check.models.scenes import at, copy_of, expect_ending, holds, lasting, start, until

CHECKS = Checks()

_SKY = 400  # Whatever is lower has been put there by the check, or has landed.
_LEFT, _RIGHT = [100, 170, 320], [860, 790, 640]
_REACH = 150  # No enemy is so large that a shell hits it from farther away.
_HIT = Phrase("a shell hits an enemy", "снаряд сбивает врага")
_SCORED = Phrase("points scored", "начислено очков")
_BOMBER = re.compile("bomb|plane|jet|missile|rocket", re.IGNORECASE)


def _all_of(kind: Any, game: Game) -> list[Any]:
    """A bomber may well extend Helicopter, and a bomb Paratrooper."""
    found = [each for each in game.enemies if isinstance(each, kind)]
    return [each for each in found if type(each) is kind or not _BOMBER.search(str(type(each)))]


def _clear_the_bombers(game: Game) -> None:
    """They are optional, and may be kept outside `enemies`. They must not end a scene."""
    for name, things in scenes.lists_of(game).items():
        if name != "enemies" and things and _BOMBER.search(name + type(things[0]).__name__):
            things[:] = [each for each in things if isinstance(each, int | float)]


def _steps(game: Game, seconds: float) -> Iterator[None]:
    for number, _ in enumerate(lasting(game, seconds)):
        if number % 20 == 0:
            _clear_the_bombers(game)
        yield


def calm(game: Game, seconds: float, kept: Sequence[Any] = ()) -> Iterator[None]:
    """Play with nothing in the sky but the kept enemies."""
    for _ in _steps(game, seconds):
        game.enemies[:] = [e for e in game.enemies if holds(kept, e) or e.position.y > _SKY]
        yield


def take(lab: Lab, game: Game, kind: Any, count: int) -> list[Any]:
    """Take new enemies of one kind out of the game, and leave the sky empty."""
    doing(
        f"Kept the sky clear, and waited for {count} of {kind.__name__}.",
        f"Не давала врагам спуститься и ждала объекты {kind.__name__}; нужно {count}.",
    )
    found: list[Any] = []
    for _ in _steps(game, 600 + 60 * count):
        found += _all_of(kind, game)
        game.enemies[:] = [e for e in _all_of(lab.Helicopter, game)[:12] if not holds(found, e)]
        if len(found) >= count:
            break
    expect_ending(game, False)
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


def drop(game: Game, trooper: Any, x: float, seconds: float = 60) -> float:
    """Returns for how many seconds the game went on once he was down."""
    trooper.position = Vector(x, 300)
    game.enemies.append(trooper)
    heights = [300.0]
    for _ in calm(game, seconds, [trooper]):
        heights.append(trooper.position.y)
        if game.ending is not None:
            break
    return heights.count(heights[-1]) / STEPS_PER_SECOND


@CHECKS.add(stage=1, rule="contract")
def the_game_runs_and_counts_its_time(lab: Lab) -> None:
    scenes.check_the_clock(lab.Game, "C7")


@CHECKS.add(stage=1, rule="C2")
def the_barrel_turns_within_its_limits(lab: Lab) -> None:
    game = start(lab.Game)
    scenes.check_turning(partial(calm, game), game.gun, game.steer)


@CHECKS.add(stage=1, rule="C3")
def shells_fly_straight_along_the_barrel(lab: Lab) -> None:
    game, angles, shells = start(lab.Game), (60, 90, 120, 15, 165, 84), []
    is_in_place = abs(lab.PIVOT.x - WIDTH / 2) < 50 and _SKY < lab.PIVOT.y <= HEIGHT
    place = Phrase("the cannon is at the bottom, in the middle", "пушка стоит внизу, посередине")
    expect(is_in_place, place, f"PIVOT = {at(lab.PIVOT)}")
    for angle in angles:
        doing(f"Set the angle to {angle}°, and fired.", f"Поставила угол {angle}° и выстрелила.")
        shells.append(fire(game, angle))
        game.shells.clear()
    doing(
        f"Fired at each of {angles}°, turned the barrel, and let the shells fly together.",
        f"Выстрелила под углами {angles}°, отвернула ствол и пустила снаряды лететь вместе.",
    )
    game.shells[:], game.gun.angle = shells, 45
    paths = [[copy_of(shell.position)] for shell in shells]
    for _ in calm(game, 30):
        for shell, path in zip(shells, paths, strict=True):
            if holds(game.shells, shell) and scenes.is_inside(shell.position):
                path.append(copy_of(shell.position))
    for shell, path, angle in zip(shells, paths, angles, strict=True):
        scenes.expect_smooth([path[0], copy_of(shell.position)] if len(path) < 2 else path, 150)
        for point in path[2:] or path[-1:]:
            scenes.check_heading(path[0], point, lab.PIVOT, angle)
        expect(
            min(path[-1].x, WIDTH - path[-1].x, path[-1].y) < 80,
            Phrase("it flies to the edge of the field", "он долетает до края поля"),
            Phrase(f"it gets only to {at(path[-1])}", f"он долетел только до {at(path[-1])}"),
        )
        _expect_spent(game, shell)


def _expect_spent(game: Game, shell: Any, seconds: float = 10) -> None:
    is_gone = until(calm(game, seconds), lambda: not holds(game.shells, shell))
    leaves = Phrase("then the shell leaves shells", "после этого снаряд исчезает из shells")
    scenes.expect_gone(is_gone, leaves, shell.position)


@CHECKS.add(stage=2, rule="C1")
def helicopters_come_one_by_one(lab: Lab) -> None:
    game = start(lab.Game)
    scenes.check_the_flow(_steps(game, 60), lambda: game.enemies, "helicopters", "вертолёты")
    [helicopter], count = take(lab, game, lab.Helicopter, 1), 0
    doing("Followed one helicopter for 20 seconds.", "20 секунд следила за одним вертолётом.")
    game.enemies.append(helicopter)
    for _ in _steps(game, 20):
        count += len(_all_of(lab.Paratrooper, game))
        scenes.keep_only(game.enemies, [helicopter])
    pauses = Phrase("there are pauses between its jumps", "между прыжками есть паузы")
    expect(count < 50, pauses, Phrase(f"{count} men jumped", f"прыжков было: {count}"))


@CHECKS.add(stage=2, rule="C1")
def helicopters_cross_the_sky(lab: Lab) -> None:
    game = start(lab.Game)
    for helicopter in take(lab, game, lab.Helicopter, 8):
        doing(
            "Followed a helicopter for up to two minutes.", "Следила за вертолётом (до двух минут)."
        )
        game.enemies[:], path = [helicopter], [copy_of(helicopter.position)]
        for _ in calm(game, 120, [helicopter]):
            path.append(copy_of(helicopter.position))
            if abs(path[-1].x - WIDTH / 2) > 2 * WIDTH or not holds(game.enemies, helicopter):
                break
        left, right = min(each.x for each in path), max(each.x for each in path)
        over_the_field = [each for each in path if 0 < each.x < WIDTH]
        expect(
            left < 150 and right > WIDTH - 150 and all(0 < e.y < _SKY for e in over_the_field),
            Phrase("it flies high, from edge to edge", "он пролетает высоко, от края до края"),
            f"{at(path[0])} → {at(path[-1])}",
        )
        scenes.expect_smooth(path, 25)
        leaves = Phrase("beyond the edge it leaves enemies", "за краем поля он исчезает из enemies")
        scenes.expect_gone(abs(path[-1].x - WIDTH / 2) <= 2 * WIDTH, leaves, path[-1])


@CHECKS.add(stage=2, rule="C1")
def paratroopers_jump_from_helicopters(lab: Lab) -> None:
    game, sides = start(lab.Game), list[bool]()
    doing("Watched the paratroopers jump.", "Следила за прыжками парашютистов.")
    helicopters: list[Any] = []
    for _ in _steps(game, 600):
        before, helicopters = helicopters, _all_of(lab.Helicopter, game)
        for trooper in _all_of(lab.Paratrooper, game):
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
            sides.append(place.x < WIDTH / 2)
        game.enemies[:] = helicopters[:12]
        if len(sides) > 100:
            break
    wanted = Phrase("they jump on both sides of the cannon", "они прыгают по обе стороны от пушки")
    expect(
        len(set(sides)) == 2,
        wanted,
        Phrase("on one side, or not at all", "только с одной стороны или вовсе не прыгают"),
    )


@CHECKS.add(stage=2, rule="C1")
def a_paratrooper_falls_straight_down(lab: Lab) -> None:
    game = start(lab.Game)
    [trooper] = take(lab, game, lab.Paratrooper, 1)
    doing(
        "Put a paratrooper at (200, 200), and followed him.",
        "Поставила парашютиста в (200, 200) и следила за ним.",
    )
    trooper.position = Vector(200, 200)
    game.enemies.append(trooper)
    path = [copy_of(trooper.position) for _ in calm(game, 60, [trooper]) if game.enemies]
    falling = [Vector(200, 200), *(each for each in path if each.y <= _SKY), *path[-1:]]
    expect(
        trooper.position.y > _SKY and all(abs(each.x - 200) < 1 for each in falling[:-1]),
        Phrase("he falls straight down", "он падает вертикально вниз"),
        f"(200, 200) → {at(trooper.position)}",
    )
    scenes.expect_smooth(falling, 15)
    expect(
        not holds(game.enemies, trooper) or trooper.position.y < HEIGHT + 50,
        Phrase(
            "he stops on the ground, or leaves enemies",
            "на земле он встаёт или исчезает из enemies",
        ),
        Phrase(f"he falls on to {at(trooper.position)}", f"он падает до {at(trooper.position)}"),
    )


def _shoot_at(game: Game, targets: list[Any], places: list[Vector], angle: float = 90) -> int:
    """Hold the targets in their places until the shell has passed, and return the points scored."""
    before, shell = game.points, fire(game, angle)
    held = ", ".join(f"{type(t).__name__} {at(p)}" for t, p in zip(targets, places, strict=True))
    doing(
        f"Fired at {angle}°, and held these in their places: {held}.",
        f"Выстрелила под углом {angle}° и держала врагов на месте: {held}.",
    )
    game.enemies[:], steps = targets, calm(game, 10, targets)
    while holds(game.shells, shell) and scenes.is_inside(shell.position):
        for target, place in zip(targets, places, strict=True):
            target.position = place
        tip = copy_of(shell.position)
        if not scenes.take_a_step(steps) or game.points > before:
            break
    if game.points > before:
        scenes.expect_near(_HIT, [tip], places, _REACH)
        _expect_spent(game, shell, seconds=0)
        until(calm(game, 3, targets), lambda: len(game.enemies) < len(targets))
    game.shells.clear()
    return int(game.points - before)


@CHECKS.add(stage=2, rule="C4")
def a_hit_scores(lab: Lab) -> None:
    game = start(lab.Game)
    expect_equal("points", game.points, 0)
    helicopters, troopers = take(lab, game, lab.Helicopter, 6), take(lab, game, lab.Paratrooper, 24)
    # A fast shell is at only a few places on its way, so the targets stand between those too.
    shots = [(each, 2, 210 + 7 * number, 90) for number, each in enumerate(troopers[4:])]
    shots += [(troopers[n], 2, 330, angle) for n, angle in enumerate((45, 60, 120, 135))]
    shots += [(helicopters[n], 5, 380, angle) for n, angle in enumerate((90, 60, 120))]
    for number, (target, points, distance, angle) in enumerate(shots):
        # `position` is the figure's middle, so a shell a little to either side hits too.
        place = Vector.polar(distance, angle) + lab.PIVOT + Vector(3 * (number % 3 - 1), 0)
        got = _shoot_at(game, [target], [place], angle)
        if points == 5 and got in (2, 5 + 2):  # It has dropped a man right into the shell's way.
            got = _shoot_at(game, [target := helicopters.pop()], [place], angle)
        expect_equal(_SCORED, got, points)
        leaves = Phrase("it leaves enemies", "он исчезает из enemies")
        scenes.expect_gone(not holds(game.enemies, target), leaves, place)
    doing("Shot down 24 paratroopers, and waited.", "Сбила 24 парашютистов и подождала.")
    until(calm(game, 30))


@CHECKS.add(stage=2, rule="C4")
def a_target_that_flies_into_a_shell_is_hit(lab: Lab) -> None:
    game = start(lab.Game)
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
    scenes.expect_a_hit_from_inside(until(calm(game, 3, [helicopter]), lambda: game.points))


@CHECKS.add(stage=2, rule="C4")
def a_shell_may_meet_two_enemies_at_once(lab: Lab) -> None:
    game = start(lab.Game)
    # Others stand between the two in the list, since a loop that removes one skips the next.
    targets = take(lab, game, lab.Paratrooper, 4) + take(lab, game, lab.Helicopter, 1)
    places = [Vector(x, 250) for x in (100, lab.PIVOT.x, 170, lab.PIVOT.x, 790)]
    points = _shoot_at(game, targets, places)
    until(calm(game, 0.2, targets))
    down = [p for each, p in zip(targets, places, strict=True) if not holds(game.enemies, each)]
    expect(
        set(down) == {places[1]} and points in (2 * len(down), 4),
        Phrase("only what is in its way is shot down", "сбиты только те, кто был на пути снаряда"),
        joined(
            Phrase("shot down: ", "сбиты: "), f"[{', '.join(map(at, down))}], points = {points}"
        ),
    )


@CHECKS.add(stage=2, rule="C4")
def two_shells_may_meet_one_enemy_at_once(lab: Lab) -> None:
    game, shells = start(lab.Game), []
    [trooper] = take(lab, game, lab.Paratrooper, 1)
    for _ in range(3):
        shells.append(fire(game, 90))
        game.shells.clear()
    doing(
        "Let three shells fly side by side at a paratrooper.",
        "Пустила в парашютиста три снаряда разом.",
    )
    game.shells[:], game.enemies[:] = shells, [trooper]
    trooper.position = Vector(lab.PIVOT.x, 200)
    until(calm(game, 10, [trooper]), lambda: not game.shells)
    expect_equal(_SCORED, game.points, 2)


@CHECKS.add(stage=2, rule="C4")
def only_a_hit_scores(lab: Lab) -> None:
    game = start(lab.Game)
    both = take(lab, game, lab.Paratrooper, 1) + take(lab, game, lab.Helicopter, 1)
    for target, offset in zip(both, (90, _REACH), strict=True):
        for x in (lab.PIVOT.x - offset, lab.PIVOT.x + offset):
            expect_equal(_SCORED, max(_shoot_at(game, [target], [Vector(x, 200)]), 0), 0)
    doing(
        "Let a helicopter fly away and a paratrooper land, and never fired.",
        "Не стреляя, дала вертолёту улететь, а парашютисту — приземлиться.",
    )
    points, both[0].position = game.points, Vector(_LEFT[0], 300)
    game.enemies[:] = both
    until(calm(game, 60, both))
    expect_equal("points", game.points, points)


@CHECKS.add(stage=3, rule="C5")
def a_landing_on_the_cannon_ends_the_game(lab: Lab) -> None:
    for x in (lab.PIVOT.x, lab.PIVOT.x - 8, lab.PIVOT.x + 8):
        game = start(lab.Game)
        [trooper] = take(lab, game, lab.Paratrooper, 1)
        doing(
            f"Let a paratrooper come down on the cannon, at x = {x:.0f}.",
            f"Дала парашютисту опуститься на пушку при x = {x:.0f}.",
        )
        drop(game, trooper, x)
        expect_ending(game, True)
        if trooper.position.y <= lab.PIVOT.y - 130:  # He had not got there yet.
            expect_ending(game, False)


@CHECKS.add(stage=3, rule="C6")
def three_on_one_side_end_the_game(lab: Lab) -> None:
    walks = []
    for places in ([*_LEFT[:2], *_RIGHT], [*_RIGHT[:2], *_LEFT]):
        game = start(lab.Game)
        for count, trooper in enumerate(take(lab, game, lab.Paratrooper, 5), start=1):
            left = sum(x < lab.PIVOT.x for x in places[:count])
            doing(
                f"Let paratroopers land: {left} to the left, and {count - left} to the right.",
                f"Дала парашютистам приземлиться: слева от пушки {left}, справа {count - left}.",
            )
            walk = drop(game, trooper, places[count - 1], seconds=120 if count == 5 else 60)
            expect_ending(game, count == 5)
        scenes.check_the_result(game)
        walks.append(walk)
    doing(
        "Timed the walk of the three on each side.", "Засекла, сколько идут трое с каждой стороны."
    )
    right, left = (f"{each:.1f}" for each in walks)
    expect(
        min(walks) > 0.1 or max(walks) < 1,  # With no walk in the model, the view may show it.
        Phrase("they walk up from either side", "они идут к пушке с любой стороны"),
        Phrase(
            f"{left} s from the left, {right} s from the right", f"слева {left} с, справа {right} с"
        ),
    )


@CHECKS.add(stage=3, rule="C6")
def a_fourth_man_does_not_save_the_cannon(lab: Lab) -> None:
    for head_start in (0, 10):
        game = start(lab.Game)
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
    game = start(lab.Game)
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
def the_longest_game_is_the_best(lab: Lab) -> None:
    game = start(lab.Game)
    lose(lab, game, seconds=30, points=17)
    scenes.check_the_result(game, points=17)
    best_first = [Score(120, 4), Score(93, 0), Score(90, 50), Score(90, 20), Score(30, 70)]
    scenes.check_the_best_ten(lab.RANKING, best_first)


random_games.add_the_leftovers(CHECKS)


def _turn(game: Game, random: Random) -> None:
    """Fire roughly at some enemy, now and then."""
    if game.enemies and random.random() < 0.05:
        way = copy_of(random.choice(game.enemies).position) - Vector(WIDTH / 2, 540)
        game.gun.angle = clamp(way.degrees + random.uniform(-10, 10), 15, 165)
        game.fire()
    game.steer(random.choice((-1, 0, 1)))
    points, places = game.points, [each.position for each in game.enemies]
    shells = [(each, each.position) for each in game.shells]
    game.step()
    if game.points - points in (2, 5) and len(game.enemies) < len(places):
        spent = [tip for shell, tip in shells if not holds(game.shells, shell)]
        scenes.expect_near(_HIT, spent or places, places, _REACH)


@CHECKS.add(stage=3, rule="C4", is_long=True)
def random_games_keep_the_rules(lab: Lab) -> None:
    def protect() -> None:
        game.enemies[:] = [each for each in game.enemies if each.position.y < _SKY - 50]
        if round(game.seconds * STEPS_PER_SECOND) % 20 == 0:
            _clear_the_bombers(game)

    random_games.check_random_games(lab.Game, _turn, seconds=300)
    game = start(lab.Game)
    random_games.check_a_long_game(game, _turn, protect, lambda: game.enemies, "C7")
    expect_ending(game, False)
