"""The columns of the table of results."""

from common.language import Phrase
from common.view.scores import TIME_COLUMN, Column
from duckdefense.model.levels import rating

COLUMNS = [
    Column(Phrase("Level", "Уровень"), lambda score, _language: score.level),
    TIME_COLUMN,
    Column(Phrase("Rating", "Баллы"), lambda score, _language: str(rating(score))),
]
