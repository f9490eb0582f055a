"""What `course grade` and `course review` know of a student's lab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

Message = Mapping[str, str]  # The check's own words, by the code of their language.


class LabStatus(Enum):
    """What the check says. Like the files' status, it is no mark."""

    NOT_RUN = "not_run"
    NOT_WHOLE = "not_whole"
    WHOLE = "whole"


class NotRun(Enum):
    """Why there is no verdict. None of these is a failure of the lab's."""

    WAITING = "waiting"
    OTHER_NAMES = "other_names"
    NOT_TRUSTED = "not_trusted"
    OTHER_SYSTEM = "other_system"
    NO_DISPLAY = "no_display"
    TOO_LARGE = "too_large"
    BROKE_OFF = "broke_off"


@dataclass(frozen=True)
class Run:
    """One run of the check. The rules are known by their IDs."""

    not_run: NotRun | None = None
    stages_done: int = 0
    passed: Sequence[str] = ()
    failed: Sequence[str] = ()
    by_eye: Mapping[str, Message] = field(default_factory=dict)
    messages: Message = field(default_factory=dict)


class Code(NamedTuple):
    """Somebody's Python, without what everybody was given."""

    sources: Mapping[str, str]  # By path.
    runs: frozenset[int]


class Similar(NamedTuple):
    to: Path | str  # A classmate's folder, or the name of one of our labs.
    share: float
    name: str = ""  # The classmate's.


@dataclass(frozen=True)
class Lab:
    name: str = ""  # One of the five, if that is known.
    stages: int = 0
    folder: Path | None = None  # Where it lies, if it has the guide's names.
    others: Sequence[str] = ()  # The places of more labs in the same hand-in.
    changed_common: Sequence[str] = ()
    code: Code | None = None  # Until the class has been compared, there is none.
    similar: Sequence[Similar] = ()
    run: Run = Run(NotRun.WAITING)

    @property
    def is_whole(self) -> bool | None:
        return None if self.run.not_run else self.run.stages_done == self.stages

    @property
    def status(self) -> LabStatus:
        if self.is_whole is None:
            return LabStatus.NOT_RUN
        return LabStatus.WHOLE if self.is_whole else LabStatus.NOT_WHOLE

    @property
    def is_whole_and_like_no_other(self) -> bool:
        return bool(self.is_whole and self.code and not self.similar)
