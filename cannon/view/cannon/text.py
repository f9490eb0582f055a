"""Every word of Cannon, in both languages. It imports no Tk."""

from cannon.model.cannon.enemies import Bomb, Bomber, Helicopter, Paratrooper
from cannon.model.cannon.game import Ending
from common.language import Phrase
from common.view.arcade_text import ARROWS, SPACE, Wording

WORDING = Wording(
    title=Phrase("Cannon", "Пушка"),
    goal=Phrase(
        "Hold out as long as you can. Let no paratrooper or bomb land on the cannon, "
        "and no three paratroopers gather on one side of it.",
        "Продержитесь как можно дольше. Не дайте парашютисту или бомбе упасть на пушку, "
        "а трём парашютистам — собраться с одной стороны от неё.",
    ),
    controls=[
        (ARROWS, Phrase("tilt the barrel", "повернуть ствол")),
        (SPACE, Phrase("fire", "выстрелить")),
    ],
    endings={
        Ending.CAPTURED: (
            Phrase("The cannon is captured", "Пушка захвачена"),
            Phrase("A paratrooper landed on it.", "Парашютист приземлился прямо на неё."),
        ),
        Ending.BLOWN_UP: (
            Phrase("The cannon is blown up", "Пушка взорвана"),
            Phrase(
                "Three paratroopers gathered on one side.",
                "С одной стороны собрались три парашютиста.",
            ),
        ),
        Ending.BOMBED: (
            Phrase("The cannon is wrecked", "Пушка уничтожена"),
            Phrase("A bomb hit it.", "В неё попала бомба."),
        ),
    },
)
PRICES = Phrase(
    f"Points: paratrooper {Paratrooper.points}, helicopter {Helicopter.points}, "
    f"bomb {Bomb.points}, bomber {Bomber.points}.",
    f"Очки: парашютист {Paratrooper.points}, вертолёт {Helicopter.points}, "
    f"бомба {Bomb.points}, самолёт {Bomber.points}.",
)

# The command line

DESCRIPTION = Phrase(
    "Cannon: shoot down helicopters, paratroopers and bombs for as long as you can.",
    "«Пушка»: сбивайте вертолёты, парашютистов и бомбы, сколько сможете.",
)
DIRECT_LANDING = Phrase(
    "A paratrooper is coming down on the cannon.", "Парашютист спускается прямо на пушку."
)
THIRD_PARATROOPER = Phrase(
    "The third paratrooper is about to land on the left.",
    "Слева вот-вот приземлится третий парашютист.",
)
BOMB = Phrase("A bomber is about to drop a bomb.", "Бомбардировщик вот-вот сбросит бомбу.")

# The board

WAVE = Phrase("Wave", "Волна")
NEW_WAVE = Phrase("Wave {number}", "Волна {number}")
SAPPERS = Phrase("Three have gathered!", "Их уже трое!")
ON_THE_LEFT = Phrase("Landed on the left", "Высадились слева")
ON_THE_RIGHT = Phrase("Landed on the right", "Высадились справа")

# The inspector

RELOAD = Phrase("reload, steps", "перезарядка, шагов")
ENEMIES = Phrase("in the air", "в воздухе")
LANDED = Phrase("landed left, right", "высадились слева, справа")
