"""What a check is written with. It says what it is `doing`, and then what it `expect`s.

This file imports nothing of the project, so that it works even if the student's common/ does not.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

# The student's names that the contract lists, such as `lab.Game`, and the objects that they make.
Lab = Game = Any


class Failure(NamedTuple):
    rule: str
    did: str
    expected: str
    got: str
    places: list[str]  # In the student's code, from the outer call to the inner.


class Report(NamedTuple):
    """What the child process tells of one check."""

    failure: Failure | None
    note: object
    is_last: bool


class NotYetError(Exception):
    """Its arguments are what was expected, and what came."""


class Check(NamedTuple):
    stage: int
    rule: str
    function: Callable[..., Any]  # An `async` one starts the lab, and drives its windows.


class Checks(list[Check]):
    def add(self, stage: int, rule: str = "") -> Callable[[Any], Any]:
        """A decorator, which puts its function on this list. An exercise's number is its stage."""

        def register(function: Any) -> Any:
            self.append(Check(stage, rule, function))
            return function

        return register


class Progress:
    """Where the check has got to. It is global, because a trap may need it on any thread."""

    in_russian = False
    rule = did = ""
    heard_at = (0.0, 0.0)  # By the clock on the wall, and by the processor's.
    printed = 0  # Characters, since then.


def say(english: str, russian: str) -> str:
    return russian if Progress.in_russian else english


def note_progress() -> None:
    """The student's code has given control back, so it is not stuck."""
    Progress.heard_at = time.monotonic(), time.process_time()
    Progress.printed = 0


def doing(english: str, russian: str, rule: str = "") -> None:
    """Say what is about to be done, and change the rule if it is now another one."""
    note_progress()
    Progress.did = say(english, russian)
    Progress.rule = rule or Progress.rule


def fail(expected: str, got: str) -> NoReturn:
    raise NotYetError(expected, got)


def expect(condition: object, expected: str, got: str) -> None:
    if not condition:
        fail(expected, got)


def expect_equal(name: str, got: object, wanted: object) -> None:
    """`name` is what was looked at, as it is written in the code or in words."""
    expect(got == wanted, f"{name} = {wanted}", f"{name} = {got}")
