"""What the ranking shows after each player's name."""

from common.view.arcade_text import DIFFICULTY
from common.view.results import POINTS_COLUMN
from common.view.scores import TIME_COLUMN, Column
from duckdefense.model.levels import rank
from duckdefense.view import text

COLUMNS = [
    Column(text.RANK, lambda score, _: str(rank(score))),
    TIME_COLUMN,
    Column(DIFFICULTY, lambda score, language: text.level_name(score.level, language)),
    POINTS_COLUMN,
]
