"""How a finished game is put into words, on its card and in the ranking."""

from collections.abc import Sequence
from typing import Any

from common.language import Language
from common.model.arcade import ArcadeModel
from common.model.scores import Score
from common.view.arcade_text import POINTS, Wording
from common.view.scores import Column
from common.view.text import TIME, clock

POINTS_COLUMN = Column(POINTS, lambda score, _: str(score.points))

SEPARATOR = "   ·   "


def outcome_of(
    model: ArcadeModel[Any], wording: Wording, columns: Sequence[Column], language: Language
) -> tuple[str, str]:
    """A heading and a summary: why the game ended, and then its figures, two to a line."""
    assert model.ending is not None
    heading, reason = wording.endings[model.ending]
    parts = [f"{TIME(language)}: {clock(model.seconds)}"]
    if score := model.result():
        parts = figures_of(score, columns, language)
    lines = [SEPARATOR.join(parts[start : start + 2]) for start in range(0, len(parts), 2)]
    return heading(language), "\n".join([reason(language), *lines])


def figures_of(score: Score, columns: Sequence[Column], language: Language) -> list[str]:
    return [f"{column.heading(language)}: {column.cell(score, language)}" for column in columns]
