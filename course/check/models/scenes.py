"""Play a real-time model, and check what all four have in common.

Speeds are the student's, so a check waits for an outcome, and never for a number of steps.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from statistics import median
from typing import Any, TypeAlias

from common.language import Phrase
from common.model.arcade import HEIGHT, STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import (
    Game,
    Words,
    doing,
    expect,
    expect_equal,
    fail,
    filled,
    joined,
    listed,
    note_progress,
)
from course.check.models.leftovers import start_afresh

Maker: TypeAlias = Callable[[random.Random], Game]

_LOWEST_ANGLE, _HIGHEST_ANGLE = 15, 165
_LONGEST_TURN = 10  # Degrees in one step.
ARROWS = [(-1, "left", "влево"), (1, "right", "вправо")]
_GOES_ON = Phrase("the game goes on", "игра продолжается")
_IS_OVER = Phrase("the game is over", "игра окончена")
_RESULT = Phrase("{score.seconds} s, {score.points} pts", "{score.seconds} с, {score.points} очк.")


class _Ends:
    """The game that was last seen to end and how it did, and how the first one ended too soon."""

    game: Game = None
    words: Words = ""
    first_early: Words = ""


def start(make: Maker, seed: int = 1) -> Game:
    """A new game, with nothing left over from earlier ones."""
    start_afresh()
    random.seed(seed)  # For a student who uses the module in place of the Random handed in.
    return make(random.Random(seed))


def passing(game: Game, seconds: float) -> Iterator[None]:
    """`for _ in passing(game, 5):` runs its body after each step of five seconds."""
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        note_progress()
        game.step()
        yield


def lasting(game: Game, seconds: float) -> Iterator[None]:
    """Like `passing`, for a scene that makes no sense once the game is over."""
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        if game.ending is not None:
            expect_ending(game, False)
        note_progress()
        game.step()
        if game.ending is not None:
            _note_the_end(game)  # Now, before the scene takes its cause away.
        yield


def until(steps: Iterable[None], outcome: Callable[[], object] = lambda: False) -> bool:
    """Take the steps until the outcome is true, and tell whether it came."""
    return bool(outcome()) or any(outcome() for _ in steps)


def take_a_step(steps: Iterator[None]) -> bool:
    """False if the time has run out."""
    return any(True for _ in steps)


def holds(things: Iterable[object], thing: object) -> bool:
    """Unlike `in`, it does not take an equal object for this one."""
    return any(each is thing for each in things)


def keep_only(things: list[Any], kept: Iterable[object]) -> None:
    things[:] = [each for each in things if holds(kept, each)]


def lists_of(game: Game) -> dict[str, list[Any]]:
    """By name, whether the contract has it or not."""
    attributes = {**vars(type(game)), **getattr(game, "__dict__", {})}
    return {name: value for name, value in attributes.items() if isinstance(value, list)}


def figures_of(game: Game) -> list[Any]:
    things = [each for items in lists_of(game).values() for each in items]
    return [each for each in things if hasattr(getattr(each, "position", None), "x")]


def at(point: Any) -> str:
    return f"({point.x:.0f}, {point.y:.0f})"


def is_inside(point: Any) -> bool:
    return bool(0 <= point.x <= WIDTH and 0 <= point.y <= HEIGHT)


def copy_of(point: Any) -> Vector:
    return Vector(point.x, point.y)


def expect_smooth(path: list[Vector], longest_step: float) -> None:
    """The path has a point for each step. A figure may jump now and then, as from edge to edge."""
    step = median([(end - start).length for start, end in pairwise(path)] or [0])
    expect(
        step <= longest_step,
        Phrase("it moves smoothly", "движение плавное"),
        Phrase(
            f"one step moves it by {step:.0f}. Is the speed multiplied by STEP?",
            f"сдвиг за один шаг — {step:.0f}. Умножена ли скорость на STEP?",
        ),
    )


def expect_near(event: Phrase, ones: list[Any], others: list[Any], reach: float) -> None:
    """Something has been hit, so one of the first points must have been near one of the others."""
    pairs = [(copy_of(one), copy_of(other)) for one in ones for other in others]
    got: Words = Phrase(
        "there was nothing to hit or to hit with", "попадать было нечем или не во что"
    )
    if pairs:
        one, other = min(pairs, key=lambda pair: (pair[0] - pair[1]).length)
        if (one - other).length <= reach:
            return
        got = Phrase(
            f"the nearest were at {at(one)} and {at(other)}",
            f"ближайшие находились в точках {at(one)} и {at(other)}",
        )
    fail(joined(event, Phrase(" only when they touch", " только при касании")), got)


def expect_gone(is_gone: object, wanted: Phrase, place: Any) -> None:
    """A figure should have left its list by now."""
    stays = Phrase("it is still in the list, at ", "объект остался в списке и находится в точке ")
    expect(is_gone, wanted, joined(stays, at(place)))


def expect_a_hit_from_inside(is_hit: bool) -> None:
    got = Phrase(
        "it is none. Is the result of entry compared with None? Zero is a hit too",
        "оно не засчитано. Сравнивается ли результат entry с None? Ноль — тоже попадание",
    )
    expect(is_hit, Phrase("it is a hit", "это попадание"), got)


def _note_the_end(game: Game) -> None:
    figures = [(type(each).__name__, at(each.position)) for each in figures_of(game)[-6:]]
    _Ends.game, _Ends.words = (
        game,
        joined(
            _IS_OVER,
            f": ending = {game.ending}, seconds = {game.seconds:.1f}",
            *(
                Phrase(f"\n{name} at {place}", f"\n{name} в точке {place}")
                for name, place in figures
            ),
        ),
    )


def expect_ending(game: Game, has_ended: bool) -> None:
    if has_ended:
        expect(game.ending is not None, _IS_OVER, joined(_GOES_ON, ": ending = None"))
    elif game.ending is not None:
        if game is not _Ends.game:
            _note_the_end(game)
        # One such mistake spoils many scenes. In the same words, it is reported only once.
        _Ends.first_early = _Ends.first_early or _Ends.words
        fail(_GOES_ON, _Ends.first_early)


def check_the_clock(make: Maker, rule: str) -> None:
    """This scene comes first, so a game that cannot run at all fails here, under the contract."""
    did = "Started a game, and called step() 120 times.", "Начала игру и 120 раз вызвала step()."
    doing(*did)
    game = start(make)
    until(passing(game, 2), lambda: game.ending is not None)
    doing(*did, rule)
    expect_ending(game, False)
    expect_equal("seconds", round(game.seconds, 2), 2)


def check_the_flow(
    minute: Iterator[None], things: Callable[[], list[Any]], english: str, russian: str
) -> None:
    """How often they come is the student's to choose, but a new one in every step is a slip."""
    doing(f"Counted new {english} for a minute.", f"Минуту считала, как появляются {russian}.")
    count = 0
    for _ in minute:
        count += len(things())
        things().clear()
    expect(
        count < 600,
        Phrase("there are pauses between them", "между ними есть паузы"),
        Phrase(
            f"{count} came. Is the pause's counter set again?",
            f"их появилось {count}. Записываете ли вы в счётчик новую паузу?",
        ),
    )


def check_the_result(game: Game, **figures: int) -> None:
    """The game has ended. `figures` are what its Score must hold besides the time."""
    doing("Called result() at the end of a game.", "После конца игры вызвала result().")
    score, seconds = game.result(), game.seconds
    expect(
        isinstance(score, Score),
        Phrase("a Score from common.model.scores", "Score из common.model.scores"),
        repr(score),
    )
    expect(abs(score.seconds - seconds) < 1, f"seconds = {seconds:.1f}", repr(score))
    for name, wanted in figures.items():
        expect_equal(f"result().{name}", getattr(score, name), wanted)
    doing(
        "Called step() for ten more seconds after the end.",
        "Ещё десять секунд после конца игры вызывала step().",
    )
    until(passing(game, 10))
    expect_equal("result()", game.result(), score)
    expect_equal("seconds", game.seconds, seconds)


def _in_words(scores: list[Score], wording: Phrase) -> Phrase:
    return listed(filled(wording, score=each) for each in scores)


def check_the_order(ranking: Any, best_first: list[Score], wording: Phrase) -> None:
    """The wording is that of one `score`."""
    mixed = best_first[1::2] + best_first[::2]
    for scores in (mixed, mixed[::-1]):
        given = _in_words(scores, wording)
        doing(
            f"Had RANKING order these: {given.en}.", f"Отсортировала с помощью RANKING: {given.ru}."
        )
        wanted, got = (_in_words(each, wording) for each in (best_first, ranking.ordered(scores)))
        expect(got == wanted, wanted, got)


def check_the_best_ten(ranking: Any, best_first: list[Score], wording: Phrase = _RESULT) -> None:
    check_the_order(ranking, best_first, wording)
    doing(
        "Gave RANKING a full table of ten results, and an eleventh that beats them all.",
        "Дала RANKING полную таблицу из десяти результатов и одиннадцатый, лучший из всех.",
    )
    best, *_, good, worst = best_first
    kept = ranking.ordered([worst, *[good] * 9, best])
    expect_equal(Phrase("results kept", "осталось результатов"), len(kept), 10)
    wanted = [best, *[good] * 9]
    expect(kept == wanted, _in_words(wanted, wording), _in_words(kept, wording))


def check_turning(steps: Callable[[float], Iterator[None]], part: Any, turn: Any) -> None:
    """`part` is the barrel or the tube, and `turn` takes a direction."""

    def angles(direction: int, seconds: float) -> list[float]:
        found = [part.angle]
        turn(direction)
        for _ in steps(seconds):
            found.append(part.angle)
            turn(direction)
        return found

    doing("Started a game.", "Начала игру.")
    expect(
        _LOWEST_ANGLE <= part.angle <= _HIGHEST_ANGLE, "15 ≤ angle ≤ 165", f"angle = {part.angle}"
    )
    for direction, english, russian in ARROWS:
        doing(
            f"Set the angle to 90°, and passed the direction {direction} ({english}) for 30 s.",
            f"Поставила угол 90° и в течение 30 с передавала direction = {direction} ({russian}).",
        )
        part.angle, limit = 90, _HIGHEST_ANGLE if direction < 0 else _LOWEST_ANGLE
        seen = angles(direction, 30)
        stride = max(abs(after - before) for before, after in pairwise(seen))
        expect(
            stride <= _LONGEST_TURN,
            Phrase("it turns smoothly", "угол меняется плавно"),
            Phrase(
                f"one step turns it by {stride:.0f}°. Is the speed multiplied by STEP?",
                f"за один шаг он изменился на {stride:.0f}°. Умножена ли скорость на STEP?",
            ),
        )
        farthest = max(seen, key=lambda angle: abs(angle - 90))
        # Whole strides may stop a little short of the limit.
        short = (farthest - limit) * direction
        expect(
            -0.01 <= short < max(stride, 1),
            Phrase(
                f"the angle stops at {limit}°", f"угол доходит до {limit}° и дальше не меняется"
            ),
            Phrase(f"it gets to {farthest:.4g}°", f"он доходит до {farthest:.4g}°"),
        )
        doing(
            f"Passed the direction {direction} for one step, and then 0.",
            f"На одном шаге передала direction = {direction}, а на следующих — 0.",
        )
        part.angle = 90
        angles(direction, 1 / STEPS_PER_SECOND)
        seen = angles(0, 30)
        expect(
            abs(seen[-1] - 90) < 30,
            Phrase("the turning stops", "поворот прекращается"),
            Phrase(f"the angle goes on to {seen[-1]:.0f}°", f"угол доходит до {seen[-1]:.0f}°"),
        )


def check_heading(start: Vector, then: Vector, pivot: Vector, angle: float) -> None:
    """Something was shot from the pivot at the angle, and has been seen at two points."""
    along = Phrase(f"it flies at {angle}°", f"он летит под углом {angle}°")
    path = f"{at(start)} → {at(then)}"
    expect(
        then != start, along, Phrase(f"it stays at {at(start)}", f"он стоит в точке {at(start)}")
    )
    heading = (then - start).degrees
    got = Phrase(
        f"it flies at {heading:.0f}°: {path}", f"он летит под углом {heading:.0f}°: {path}"
    )
    expect(abs(heading - angle) <= 3, along, got)
    distance = (start - pivot).length
    expect(
        distance < 200 and (pivot + Vector.polar(distance, angle) - start).length < 15,
        Phrase(
            f"it starts on the line from PIVOT = {at(pivot)}",
            f"он вылетает по линии, идущей из PIVOT = {at(pivot)}",
        ),
        Phrase(f"it starts at {at(start)}", f"он появляется в точке {at(start)}"),
    )
