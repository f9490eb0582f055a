"""Play a real-time model, and check what all four have in common.

Speeds are the student's, so a check waits for an outcome, and never for a number of steps.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any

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
    joined,
    listed,
    note_progress,
)

_LOWEST_ANGLE, _HIGHEST_ANGLE = 15, 165
_LONGEST_TURN = 10  # Degrees in one step.
ARROWS = [(-1, "left", "влево"), (1, "right", "вправо")]


def passing(game: Game, seconds: float) -> Iterator[None]:
    """`for _ in passing(game, 5):` runs its body after each step of five seconds."""
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        note_progress()
        game.step()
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


def at(point: Any) -> str:
    return f"({point.x:.0f}, {point.y:.0f})"


def is_inside(point: Any) -> bool:
    return bool(0 <= point.x <= WIDTH and 0 <= point.y <= HEIGHT)


def copy_of(point: Any) -> Vector:
    return Vector(point.x, point.y)


def forgot_the_step() -> Phrase:
    return Phrase(". Is the speed multiplied by STEP?", ". Умножена ли скорость на STEP?")


def forgot_zero() -> Phrase:
    return Phrase(
        ". Is the result of entry compared with None? Zero is a hit too",
        ". Сравнивается ли результат entry с None? Ноль — тоже попадание",
    )


def expect_ending(game: Game, has_ended: bool) -> None:
    over, going = (
        Phrase("the game is over", "игра окончена"),
        Phrase("it goes on", "игра продолжается"),
    )
    got = joined(going if game.ending is None else over, f": ending = {game.ending}")
    wanted = over if has_ended else Phrase("the game goes on", "игра продолжается")
    expect((game.ending is not None) == has_ended, wanted, got)


def check_the_clock(game: Game) -> None:
    doing("Started a game, and called step() 120 times.", "Начала игру и 120 раз вызвала step().")
    until(passing(game, 2))
    expect_equal("seconds", round(game.seconds, 2), 2)
    expect_ending(game, False)


def check_games_are_apart(new_game: Callable[[], Game], parts: Callable[[Game], list[Any]]) -> None:
    doing("Started two games.", "Начала две игры.")
    pairs = zip(parts(new_game()), parts(new_game()), strict=True)
    expect(
        all(first is not second for first, second in pairs),
        Phrase("each has its own lists and objects", "у каждой свои списки и объекты"),
        Phrase(
            "they share one. Make it in __init__, not in the class's body or as a default value",
            "есть общий. Создавайте его в __init__, а не в теле класса или значении по умолчанию",
        ),
    )


def check_the_flow(game: Game, things: Callable[[], list[Any]], english: str, russian: str) -> None:
    """How often they come is the student's to choose, but a new one in every step is a slip."""
    doing(f"Counted new {english} for a minute.", f"Минуту считала, как появляются {russian}.")
    count = 0
    for _ in passing(game, 60):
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


def check_the_best_ten(
    ranking: Any, best_first: list[Score], show: Callable[[Score], Words]
) -> None:
    mixed = best_first[1::2] + best_first[::2]
    for scores in (mixed, mixed[::-1]):
        given = listed(map(show, scores))
        doing(
            f"Had RANKING order these: {given.en}.", f"Отсортировала с помощью RANKING: {given.ru}."
        )
        wanted, got = (listed(map(show, each)) for each in (best_first, ranking.ordered(scores)))
        expect(got == wanted, wanted, got)
    doing("Had RANKING order 12 results.", "Отсортировала с помощью RANKING 12 результатов.")
    kept = len(ranking.ordered((best_first * 12)[:12]))
    expect_equal(Phrase("results kept", "осталось результатов"), kept, 10)


def check_turning(steps: Callable[[float], Iterator[None]], part: Any, turn: Any) -> None:
    """`part` is the barrel or the tube, and `turn` takes a direction."""

    def angles(direction: int, seconds: float) -> list[float]:
        found = [part.angle]
        turn(direction)
        for _ in steps(seconds):
            found.append(part.angle)
            turn(direction)
        return found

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
            joined(
                Phrase(
                    f"one step turns it by {stride:.0f}°",
                    f"за один шаг он изменился на {stride:.0f}°",
                ),
                forgot_the_step(),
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
