"""What the ranking shows after each player's name."""

from cannon.model.dragon.ranking import penalty
from cannon.view.dragon import text
from common.view.scores import Column

COLUMNS = [
    Column(text.PENALTY, lambda score, language: text.tenths(penalty(score), language)),
    Column(text.MISSED, lambda score, _: str(score.misses)),
    Column(
        text.SECONDS,
        lambda score, language: text.IN_SECONDS(
            language, time=text.tenths(score.seconds, language)
        ),
    ),
]
