"""How a finished game is put into words, on its card and in the ranking."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from common.language import Language
from common.model.arcade import ArcadeModel
from common.view.arcade_text import POINTS, Wording
from common.view.scores import Column
from common.view.text import TIME, clock

POINTS_COLUMN = Column(POINTS, lambda score, _: str(score.points))


class Outcome(NamedTuple):
    heading: str
    summary: str  # Why the game ended, and then its figures, two to a line.


def outcome_of(
    model: ArcadeModel[Any], wording: Wording, columns: Sequence[Column], language: Language
) -> Outcome:
    assert model.ending is not None
    heading, reason = wording.endings[model.ending]
    figures = [(TIME, clock(model.seconds))]
    if score := model.result():
        figures = [(column.heading, column.cell(score, language)) for column in columns]
    parts = [f"{name(language)}: {value}" for name, value in figures]
    lines = ["   ·   ".join(parts[start : start + 2]) for start in range(0, len(parts), 2)]
    return Outcome(heading(language), "\n".join([reason(language), *lines]))
