"""All that the Towers mode adds to the game's words, in both languages."""

from common.language import Phrase
from common.view.arcade_text import Mode
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN
from duckdefense.view import text as classic

CLASSIC_MODE = Mode(
    Phrase("Classic", "Классика"),
    Phrase("Just you and your mouse against the ducks.", "Вы сбиваете уток сами, без помощников."),
)
TOWERS_MODE = Mode(
    Phrase("Towers", "Башни"),
    Phrase(
        "Ducks come in waves. Earn coins and build towers.",
        "Утки летят волнами. Копите монеты и стройте башни.",
    ),
)

WORDING = classic.WORDING._replace(
    title=Phrase("Duck Defense: Towers", "Утиная оборона: башни"),
    goal=Phrase(
        "Each duck that gets across costs a life.\n"
        "Downed ducks earn coins, and coins buy towers.\n"
        "Clouds stop your shots, and the towers' too.",
        "Каждая пропущенная утка отнимает жизнь.\n"
        "Сбивайте уток, копите монеты и покупайте башни.\n"
        "За облаком утку не достанете ни вы, ни башня.",
    ),
    controls=[
        (Phrase("Click a duck", "Щелчок по утке"), Phrase("shoot", "выстрелить")),
        (
            Phrase("Click a jetty", "Щелчок по причалу"),
            Phrase("build or upgrade a tower", "построить или улучшить башню"),
        ),
        (Phrase("F", "F"), Phrase("fast-forward", "ускорить игру")),
    ],
)

# The panel and the waves

COINS = Phrase("Coins", "Монеты")
WAVE = Phrase("Wave", "Волна")
WAVE_COMING = Phrase("Wave {number} in {seconds} s", "Волна {number} через {seconds} с")
HINT = Phrase("Click a jetty to build a tower", "Щёлкните по причалу, чтобы построить башню")

# The shop: a card's name, and what it does

TOWERS = {
    SLINGSHOT: (Phrase("Slingshot", "Рогатка"), Phrase("hits one duck", "бьёт по одной утке")),
    FIREWORKS: (
        Phrase("Fireworks", "Фейерверк"),
        Phrase("hits a whole flock", "бьёт по всей стае"),
    ),
    SNOW_GUN: (
        Phrase("Snow gun", "Снегомёт"),
        Phrase(
            f"halves speed for {SNOW_GUN.chill_seconds} s",
            f"замедляет вдвое на {SNOW_GUN.chill_seconds} с",
        ),
    ),
}
UPGRADE = Phrase("Upgrade", "Улучшить"), Phrase("damage a second", "урон в секунду")
SELL = Phrase("Sell", "Продать"), Phrase("for half its cost", "за полцены")
TOO_FEW_COINS = Phrase("too few coins", "не хватает монет")

# The inspector

WAITING = Phrase("ducks yet to fly", "ждут вылета")
SHOTS = Phrase("shots in the air", "снарядов в воздухе")

# The command line

TOWERS_HELP = Phrase("play the mode with waves and towers", "режим с волнами и башнями")
