"""What the ranking shows after each player's name."""

from common.view.results import POINTS_COLUMN
from common.view.scores import TIME_COLUMN

COLUMNS = [TIME_COLUMN, POINTS_COLUMN]
