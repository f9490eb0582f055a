"""How a finished game is put into words, on its card and in the ranking."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from common.language import Language
from common.model.arcade import ArcadeModel
from common.model.scores import MAX_NAME_LENGTH, Score
from common.view.arcade_text import BEST_RESULT, POINTS, Wording
from common.view.scores import Column
from common.view.text import TIME, clock, printable

POINTS_COLUMN = Column(POINTS, lambda score, _: str(score.points))

_BETWEEN = "   ·   "


class Outcome(NamedTuple):
    heading: str
    summary: str  # Why the game ended, and then its figures, two to a line.


def outcome_of(
    model: ArcadeModel[Any], wording: Wording, columns: Sequence[Column], language: Language
) -> Outcome:
    assert model.ending is not None
    heading, reason = wording.endings[model.ending]
    parts = [f"{TIME(language)}: {clock(model.seconds)}"]
    if score := model.result():
        parts = _figures(score, columns, language)
    lines = [_BETWEEN.join(parts[start : start + 2]) for start in range(0, len(parts), 2)]
    return Outcome(heading(language), "\n".join([reason(language), *lines]))


def best_in_words(best: Score, columns: Sequence[Column], language: Language) -> str:
    """Who holds it, and below that the first three of its figures."""
    figures = _BETWEEN.join(_figures(best, columns[:3], language))
    return f"{BEST_RESULT(language, name=printable(best.name[:MAX_NAME_LENGTH]))}\n{figures}"


def _figures(score: Score, columns: Sequence[Column], language: Language) -> list[str]:
    return [f"{column.heading(language)}: {column.cell(score, language)}" for column in columns]
