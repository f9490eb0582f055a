"""What a check is written with. It says what it is `doing`, and then what it `expect`s."""

import inspect
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from common.language import Language, Phrase

if sys.version_info >= (3, 14):
    import annotationlib

# The student's names that the contract lists, such as `lab.Game`, and the objects that they make.
Lab: TypeAlias = Any
Game: TypeAlias = Any
# Plain text is code, numbers or a student's own words, which are the same in both languages.
Words: TypeAlias = Phrase | str


class Failure(NamedTuple):
    rule: str
    did: Words
    expected: Words
    got: Words
    places: list[Words]  # In the student's code, from the outer call to the inner.
    printed: str = ""  # The last lines that the student's code printed in this scene.
    scene: int = 0  # Which of the stage's checks it was.


class Report(NamedTuple):
    """What the child process tells of one check."""

    failure: Failure | None
    note: object
    is_last: bool
    by_eye: Sequence[tuple[str, Phrase]] = ()
    rules: Sequence[str] = ()  # Those that it has tried.
    long_seconds: float = 0  # What it took, if it is a long one.

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Report":
        """JSON has made a list of each tuple and Phrase."""

        def words(value: Any) -> Any:
            return Phrase(*value) if isinstance(value, list) else value

        failure, note, is_last, by_eye, *rest = fields
        if failure:
            failure = Failure(*failure)
            wordings = {name: words(getattr(failure, name)) for name in ("did", "expected", "got")}
            failure = failure._replace(**wordings, places=list(map(words, failure.places)))
        return cls(failure, note, is_last, [(rule, words(each)) for rule, each in by_eye], *rest)


class NotYetError(Exception):
    def __init__(self, expected: Words, got: Words) -> None:
        self.expected, self.got = expected, got


class Check(NamedTuple):
    stage: int
    rule: str
    function: Callable[..., Any]  # An `async` one starts the lab, and drives its windows.
    is_long: bool  # Such as the random games. It runs last, and only if the others have passed.
    is_needed: Callable[[list[Any]], bool] = lambda notes: True  # Given what earlier ones returned.


class Checks(list[Check]):
    def add(self, stage: int, rule: str = "", is_long: bool = False) -> Callable[[Any], Any]:
        """A decorator, which puts its function on this list. An exercise's number is its stage."""

        def register(function: Any) -> Any:
            self.append(Check(stage, rule, function, is_long))
            return function

        return register


class Progress:
    """Where the check has got to. It is global, because a trap may need it on any thread."""

    folder = Path()  # The lab's. It may not be the working folder, which the lab can change.
    rule = ""
    rules: frozenset[str] = frozenset()  # All that this check has named.
    did: Words = ""
    setting: Words = ""  # What is said before that, for the rest of the scene.
    by_eye: Sequence[tuple[str, Phrase]] = ()
    heard_at = (0.0, 0.0)  # By the clock on the wall, and by the processor's.
    printed = 0  # Characters, since then.


def text_of(words: Words, language: Language) -> str:
    """Unlike calling a Phrase, it leaves alone any braces that came from a student's text."""
    if isinstance(words, str):
        return words
    english, russian = words
    return russian if language is Language.RU else english


def filled(template: Phrase, **values: object) -> Phrase:
    return Phrase(*(template(language, **values) for language in Language))


def joined(*parts: Words) -> Phrase:
    return Phrase(*("".join(text_of(part, language) for part in parts) for language in Language))


def listed(parts: Iterable[Words], between: Words = "; ") -> Phrase:
    return joined(*[each for part in parts for each in (between, part)][1:])


def signature_of(function: Callable[..., object]) -> inspect.Signature:
    """Python 3.14 would evaluate the annotations, whose names may exist only for a type checker."""
    if sys.version_info >= (3, 14):
        return inspect.signature(function, annotation_format=annotationlib.Format.STRING)
    return inspect.signature(function)


def note_progress() -> None:
    """The student's code has given control back, so it is not stuck."""
    Progress.heard_at = time.monotonic(), time.process_time()
    Progress.printed = 0


def doing(english: str, russian: str, rule: str = "") -> None:
    """Say what is about to be done, and change the rule if it is now another one."""
    note_progress()
    Progress.did = joined(Progress.setting, Phrase(english, russian))
    Progress.rule = rule or Progress.rule
    Progress.rules |= {Progress.rule}


def in_a_second_game() -> None:
    Progress.setting = Phrase("Started a second game. ", "Начала вторую игру. ")


def leave_to_the_eye(rule: str, question: Phrase) -> None:
    """The check cannot tell, so it asks a person to look. It never fails a lab on a guess."""
    Progress.by_eye = [*Progress.by_eye, (rule, question)]


def fail(expected: Words, got: Words) -> NoReturn:
    raise NotYetError(expected, got)


def expect(condition: object, expected: Words, got: Words) -> None:
    if not condition:
        fail(expected, got)


def expect_equal(name: Words, got: object, wanted: object) -> None:
    """`name` is what was looked at, as it is written in the code or in words."""
    expect(got == wanted, joined(name, f" = {wanted}"), joined(name, f" = {got}"))
