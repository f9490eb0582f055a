"""The words of Dragon over the City, in English and Russian. It imports no Tk or Pillow."""

from cannon.model.dragon.game import Ending
from common.language import Language, Phrase
from common.view import arcade_text

DESCRIPTION = Phrase(
    "Dragon over the City: send the dragon's fire back at him before it burns the town.",
    "«Дракон над городом»: отбивайте огненные шары обратно в дракона, пока город цел.",
)
TENTH_HIT = Phrase(
    "The town has stood nine hits, and the tenth is on its way.",
    "Город выдержал девять попаданий, и десятый шар уже летит.",
)
FIFTH_HIT = Phrase(
    "The dragon has been hit four times. Stand still for the fifth.",
    "Дракон ранен четыре раза. Стойте на месте, и пятый шар его добьёт.",
)

WORDING = arcade_text.Wording(
    title=Phrase("Dragon over the City", "Дракон над городом"),
    goal=Phrase(
        "Hit the dragon five times with his own fire before ten balls fall on the town. "
        "The middle of the shield sends a ball straight up, its left side to the left, "
        "and its right side to the right.",
        "Пять раз попадите в дракона его же огнём, пока на город не упало десять шаров. "
        "Середина щита отбивает шар прямо вверх, левый край — влево, правый — вправо.",
    ),
    controls=[(arcade_text.ARROWS, Phrase("run along the wall", "бежать влево и вправо"))],
    endings={
        Ending.DRAGON_KILLED: (
            arcade_text.VICTORY,
            Phrase(
                "The dragon has fallen into the sea, and the town is saved.\n"
                "The lower the penalty, the better.",
                "Дракон рухнул в море, и город спасён.\nЧем меньше штраф, тем лучше.",
            ),
        ),
        Ending.TOWN_DESTROYED: (
            arcade_text.GAME_OVER,
            Phrase(
                "The tenth ball has destroyed the town.\nOnly wins are ranked.",
                "Десятый шар разрушил город.\nВ таблицу попадают только победы.",
            ),
        ),
    },
)

# The board

TOWN_HITS = Phrase("Hits on the town: {hits} of {limit}", "Попаданий в город: {hits} из {limit}")
DRAGON_HITS = Phrase(
    "Hits on the dragon: {hits} of {limit}", "Попаданий в дракона: {hits} из {limit}"
)

# The ranking

MISSED = Phrase("Missed", "Пропуски")
SECONDS = Phrase("Time", "Время")
IN_SECONDS = Phrase("{time} s", "{time} с")
PENALTY = Phrase("Penalty (missed × time)", "Штраф (пропуски × время)")
_DECIMAL_POINT = Phrase(".", ",")

# The inspector

DRAGON_SPEED = Phrase("dragon's speed", "скорость дракона")
FALL_SECONDS = Phrase("a ball falls for, s", "время падения шара, с")
NEXT_BALL = Phrase("next ball in, s", "до нового шара, с")


def tenths(number: float, language: Language) -> str:
    return f"{number:.1f}".replace(".", _DECIMAL_POINT(language))
