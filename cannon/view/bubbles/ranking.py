"""What the ranking shows after each player's name."""

from cannon.view.bubbles import text
from common.view.results import POINTS_COLUMN
from common.view.scores import TIME_COLUMN, Column

COLUMNS = [
    POINTS_COLUMN,
    TIME_COLUMN,
    Column(text.LAYOUT, lambda score, language: text.layout_label(score.level)(language)),
]
