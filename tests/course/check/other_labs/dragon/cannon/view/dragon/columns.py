"""Columns of the table of results."""

from cannon.model.dragon.ranking import penalty
from common.language import Phrase
from common.view.scores import TIME_COLUMN, Column

COLUMNS = [
    Column(Phrase("Fires", "Пожары"), lambda score, _: str(score.misses)),
    TIME_COLUMN,
    Column(Phrase("Penalty", "Штраф"), lambda score, _: f"{penalty(score):.2f}".replace(".", ",")),
]
