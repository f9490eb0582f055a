"""All that Duck Defense says, in both languages."""

from common.language import Language, Phrase
from common.view.arcade_text import GAME_OVER, Wording
from common.view.text import printable
from duckdefense.model.game import Ending
from duckdefense.model.levels import EASY, HARD, NORMAL

WORDING = Wording(
    title=Phrase("Duck Defense", "Утиная оборона"),
    goal=Phrase(
        "Each duck that gets across costs a life.\n"
        "A duck's number is the clicks it still needs.\n"
        "Clouds stop your shots.",
        "Каждая пропущенная утка отнимает жизнь.\n"
        "Число на утке — сколько раз в неё ещё надо попасть.\n"
        "Облака защищают уток от выстрелов.",
    ),
    controls=[(Phrase("Left click", "Щелчок мышью"), Phrase("shoot", "выстрелить"))],
    endings={
        Ending.OUT_OF_LIVES: (
            GAME_OVER,
            Phrase(
                "Too many ducks got across: no lives are left.",
                "Прорвалось слишком много уток, и жизни закончились.",
            ),
        )
    },
)

# The levels

LEVEL_NAMES = {
    EASY.name: Phrase("Easy", "Низкая"),
    NORMAL.name: Phrase("Normal", "Средняя"),
    HARD.name: Phrase("Hard", "Высокая"),
}
LEVEL_NOTES = {
    EASY.name: Phrase(
        "Slow ducks, few clouds. Rank: seconds × 1.",
        "Утки не спешат, облаков мало. Рейтинг: секунды × 1.",
    ),
    NORMAL.name: Phrase(
        "A steady stream of ducks. Rank: seconds × 2.",
        "Утки летят одна за другой. Рейтинг: секунды × 2.",
    ),
    HARD.name: Phrase(
        "Swift flocks in a cloudy sky. Rank: seconds × 4.",
        "Утки быстрые, облаков много. Рейтинг: секунды × 4.",
    ),
}


def level_name(stored: str, language: Language) -> str:
    """A level that another version of the game has stored is shown as it is."""
    if stored not in LEVEL_NAMES:
        return printable(stored)
    name = LEVEL_NAMES[stored](language)
    return name.lower() if language is Language.RU else name  # It follows a colon on the card.


# The panel and the ranking

LIVES = Phrase("Lives: {lives}", "Жизни: {lives}")
WAY_OUT = Phrase("Ctrl+Shift+Q: menu", "Ctrl+Shift+Q — в меню")
RANK = Phrase("Rank", "Рейтинг")

# The inspector

DUCKS = Phrase("ducks", "уток")
DUCKS_A_MINUTE = Phrase("new ducks a minute", "новых уток в минуту")
NEXT_ESCAPE = Phrase("next escape in, s", "до прорыва, с")

# The command line

DESCRIPTION = Phrase(
    "Shoot the ducks down before they cross the sky.",
    "Сбивайте уток, пока они не перелетели на другую сторону.",
)
LAST_LIFE = Phrase(
    "One life is left, and a duck is about to get across.",
    "Осталась одна жизнь, и утка вот-вот прорвётся.",
)
DUCK_BEHIND_CLOUD = Phrase(
    "A duck is half hidden: a cloud shields only what it covers.",
    "Утка наполовину скрыта: облако защищает только то, что закрывает.",
)
