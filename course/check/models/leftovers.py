"""Find what one game leaves to the next, in a module, a class or a default argument.

Every scene starts with such data put back, so that only the one check here sees the leftovers.
"""

import inspect
import random
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

from common.language import Phrase
from course.check.checking import doing, fail, joined, leave_to_the_eye, signature_of

_IN_THE_LAB = re.compile(r"(cannon|duckdefense|nonogram)\.")
_changed: dict[str, None] = {}  # The names that have had to be put back, in order.


def start_afresh() -> None:
    """The first call, before any game, notes how things stand after the imports."""
    for name, put_back in _shared_data():
        if put_back():
            _changed[name] = None


def check_leftovers(play: Callable[[int], object]) -> None:
    """`play` takes a seed, plays a new game, and returns what could be seen of it."""

    def three_games(prepare: Callable[[], object]) -> Iterator[object]:
        start_afresh()
        for seed in (1, 2, 3):
            prepare()
            random.seed(seed)
            yield play(seed)

    start_afresh()
    if not _changed:
        return
    doing(
        "Played three games, each as if in a new program, and then the same three in a row.",
        "Сыграла три игры, каждую как в только что запущенной программе, а затем их же подряд.",
        rule="contract",
    )
    names, apart, in_a_row = ", ".join(list(_changed)[:3]), list(three_games(start_afresh)), None
    with suppress(Exception):  # Leftovers may well make it crash.
        in_a_row = list(three_games(lambda: None))
    left = Phrase(f"{names} is left over from an earlier game", f"от прошлой игры остаётся {names}")
    # It may be a harmless cache, or the games may differ by chance, so it takes this proof.
    if in_a_row != apart == list(three_games(start_afresh)):
        cure = Phrase(". Make it in __init__", ". Создавайте это в __init__")
        fail(Phrase("each game starts afresh", "каждая игра начинается заново"), joined(left, cure))
    harmless = Phrase(". See that it does no harm.", ". Убедитесь, что это не мешает новой.")
    leave_to_the_eye("MVC", joined(left, harmless))


@cache
def _shared_data() -> list[tuple[str, Callable[[], bool]]]:
    """Each name, with a function that puts its value back and tells whether it had changed."""
    found: list[tuple[str, Callable[[], bool]]] = []
    todo: list[tuple[str, Any]] = [("", m) for n, m in sys.modules.items() if _IN_THE_LAB.match(n)]
    seen = set()
    for name, value in todo:  # The list grows while the loop goes through it.
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, list | set | dict | deque):
            found.append((name, partial(_put_items_back, value, value.copy())))
        if isinstance(value, list | tuple | dict):
            todo += [
                (name, each) for each in (value.values() if isinstance(value, dict) else value)
            ]
        elif inspect.isfunction(value):
            todo.append((f"{name}{signature_of(value)}", value.__defaults__))
        elif not name or _IN_THE_LAB.match(str(getattr(value, "__module__", ""))):
            for key, each in getattr(value, "__dict__", {}).items():
                if key == "__init__" or not key.startswith("__"):
                    dotted = f"{name}.{key}".lstrip(".")
                    found.append((dotted, partial(_put_attribute_back, value, key, each)))
                    todo.append((dotted, each))
    return found


def _put_items_back(items: Any, original: Any) -> bool:
    if has_changed := bool(items != original):
        items.clear()
        (items.update if isinstance(items, set | dict) else items.extend)(original)
    return has_changed


def _put_attribute_back(owner: object, key: str, original: object) -> bool:
    if has_changed := vars(owner).get(key) is not original:
        setattr(owner, key, original)
    return has_changed
