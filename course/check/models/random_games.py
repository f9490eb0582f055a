"""Play whole games at random, to meet what no prepared scene has thought of.

A lab gives a `turn`, which makes a move, takes a step, and looks at what came of it.
"""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from random import Random
from typing import Any, TypeAlias

from common.language import Phrase
from common.model.arcade import STEPS_PER_SECOND, WIDTH
from course.check.checking import Checks, Game, Lab, doing, expect, leave_to_the_eye, note_progress
from course.check.models import leftovers
from course.check.models.scenes import Maker, at, figures_of, holds, lists_of, start

Turn: TypeAlias = Callable[[Game, Random], object]

_LONGEST_GAME, _LONG_GAME = 120, 600  # In seconds.
_FAR, _FLOOD = 2 * WIDTH, 40  # A flood is this many new figures in a second.
_COUNTS = ("points", "lives", "town_hits", "dragon.hits", "cluster.ceiling", "cluster.bubbles")
_PARTS = (
    *("gun", "shells", "enemies", "ducks", "clouds", "tube", "cluster", "cluster.bubbles"),
    *("dragon", "knight", "falling", "reflected"),
)


def _seconds_of(game: Game, turn: Turn, seed: int, seconds: int) -> Iterator[int]:
    """Play until the end or the time is up, and yield once in each second of the game."""
    random, second = Random(seed), 0
    for _ in range(seconds * STEPS_PER_SECOND):
        if game.ending is not None or second >= seconds:
            break
        note_progress()
        turn(game, random)
        if game.seconds >= second + 1:
            second = int(game.seconds)
            yield second


def add_the_leftovers(checks: Checks, maker: Callable[[Lab], Maker] = lambda lab: lab.Game) -> None:
    """To each stage so far, after the scenes in which something may have been left."""
    for stage in {each.stage for each in checks}:
        checks.add(stage)(lambda lab: _check_leftovers(maker(lab), lambda game, _: game.step()))


def _check_leftovers(make: Maker, turn: Turn) -> None:
    def play(seed: int) -> object:
        game = make(Random(seed))
        return [
            [repr(_part(game, name)) for name in _COUNTS]
            + [(at(each.position), getattr(each, "clicks_left", 0)) for each in figures_of(game)]
            for _ in _seconds_of(game, turn, seed, _LONGEST_GAME)
        ]

    doing("Started two games.", "Начала две игры.", rule="contract")
    first, second = start(make), make(Random(1))
    for name in _PARTS:
        expect(
            _part(first, name) is None or _part(first, name) is not _part(second, name),
            Phrase("each has its own lists and objects", "у каждой свои списки и объекты"),
            Phrase(
                f"{name} is left over from an earlier game. Make it in __init__",
                f"от прошлой игры остаётся {name}. Создавайте это в __init__",
            ),
        )
    leftovers.check_leftovers(play)


def _part(game: Game, dotted: str) -> object:
    """None if this lab, or this stage, has no such thing."""
    return reduce(lambda owner, name: getattr(owner, name, None), dotted.split("."), game)


def check_random_games(make: Maker, turn: Turn, seconds: int = 400) -> None:
    """Play game after game, for about this many seconds of game time in all."""
    played = 0
    for seed in range(1, 101):
        doing(
            f"Played a game with Random({seed}), making random moves.",
            f"Играла партию с Random({seed}), делая случайные ходы.",
        )
        game = start(make, seed)
        played += max(_seconds_of(game, turn, seed, _LONGEST_GAME), default=1)
        if game.ending is not None:
            game.result()
        if played > seconds:
            break
    _check_leftovers(make, turn)


def check_a_long_game(
    game: Game,
    turn: Turn,
    protect: Callable[[], object],
    things: Callable[[], list[Any]],
    rule: str,
) -> None:
    """`protect` takes away whatever is about to end the game, and `things` keep arriving."""
    doing(
        "Played for ten minutes, taking away whatever would have ended the game.",
        "Играла десять минут, убирая всё, что могло бы закончить игру.",
        rule,
    )
    seen, far, last_arrival, sizes = list[Any](), list[Any](), 0, {}
    for second in _seconds_of(game, partial(_protected, turn, protect), 1, _LONG_GAME):
        new, seen = sum(not holds(seen, each) for each in things()), things()[:]
        last_arrival = second if new else last_arrival
        if new >= _FLOOD:
            things().clear()  # Or the rest of the game would take too long.
            flood = Phrase(
                "Late in a game, a figure comes in nearly every step. Give the pause a floor.",
                "В долгой игре фигуры появляются почти на каждом шаге. Ограничьте паузу снизу.",
            )
            leave_to_the_eye(rule, flood)
        if second % 60 == 0:
            far = _expect_none_to_linger(game, far)
        if second == _LONG_GAME // 2:
            sizes = {name: len(items) for name, items in lists_of(game).items()}
        expect(
            second - last_arrival < 180,
            Phrase("new figures keep coming", "новые фигуры всё время появляются"),
            Phrase(f"none comes after {last_arrival} s", f"после {last_arrival} с их больше нет"),
        )
    for name, items in lists_of(game).items():
        if len(items) > max(200, 1.8 * sizes.get(name, len(items))):
            growth = f"len({name}): {sizes[name]} → {len(items)}"
            bounded = Phrase("no list grows without end", "ни один список не растёт без конца")
            expect(len(items) < 10 * _LONG_GAME, bounded, growth)
            # So few may be a record of the game's events, kept on purpose.
            grows = Phrase(f"{growth}. Is all of it needed?", f"{growth}. Всё ли это нужно?")
            leave_to_the_eye(rule, grows)


def _protected(turn: Turn, protect: Callable[[], object], game: Game, random: Random) -> None:
    protect()
    turn(game, random)


def _expect_none_to_linger(game: Game, were_far: list[Any]) -> list[Any]:
    """Returns the figures that are now far beyond the field."""
    far = [each for each in figures_of(game) if abs(each.position.x) + abs(each.position.y) > _FAR]
    for each in far:
        figure = f"{type(each).__name__} {at(each.position)}"
        expect(
            not holds(were_far, each),
            Phrase("what has flown away leaves its list", "всё, что улетело, исчезает из списков"),
            Phrase(f"{figure} is still there", f"в списке остаётся {figure}"),
        )
    return far
