"""All that the Towers mode adds to the game's words, in both languages."""

from collections.abc import Iterable

from common.language import Language, Phrase
from common.view.engine.text import Mode
from duckdefense.model.towers.shop import Offer
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN, Tower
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

_TOWERS = {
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
_UPGRADE = Phrase("Upgrade", "Улучшить"), Phrase("damage a second", "урон в секунду")
_SELL = Phrase("Sell", "Продать"), Phrase("for half its cost", "за полцены")
TOO_FEW_COINS = Phrase("too few coins", "не хватает монет")
_TOP_GRADE = Phrase("Fully upgraded", "Высший уровень")
_FIGURES = Phrase(
    "damage: {damage}{blast}\nreload: {reload} s\nreach: {reach}",
    "урон: {damage}{blast}\nперезарядка: {reload} с\nдальность: {reach}",
)
_BLAST = Phrase(", radius {radius}", " в радиусе {radius}")
_DECIMAL_POINT = Phrase(".", ",")

# The inspector

WAITING = Phrase("ducks yet to fly", "ждут вылета")
SHOTS = Phrase("shots in the air", "снарядов в воздухе")

# The command line

TOWERS_HELP = Phrase("play the mode with waves and towers", "режим с волнами и башнями")


def offer_words(offer: Offer, language: Language) -> tuple[str, str, str]:
    old, new = offer.site.tower, offer.tower
    if new is None:
        name, remark = _SELL
        return name(language), remark(language), ""
    if old is None:
        name, remark = _TOWERS[new.kind]
        return name(language), remark(language), _figures([new], language)
    name, remark = _UPGRADE
    # An upgrade may reload more slowly, and this figure shows that it is still a gain.
    rates = (round(grade.damage / grade.reload_seconds, 1) for grade in (old.grade, new.grade))
    gain = f"{remark(language)}: {_change(rates, language)}"
    return name(language), gain, _figures([old, new], language)


def top_grade_words(tower: Tower, language: Language) -> tuple[str, str, str]:
    _, remark = _TOWERS[tower.kind]
    return _TOP_GRADE(language), remark(language), _figures([tower], language)


def _figures(towers: list[Tower], language: Language) -> str:
    """Of one tower, or of a tower before and after its upgrade."""
    grades, blast = [tower.grade for tower in towers], towers[0].kind.blast
    return _FIGURES(
        language,
        damage=_change((grade.damage for grade in grades), language),
        blast=_BLAST(language, radius=blast) if blast else "",
        reload=_change((grade.reload_seconds for grade in grades), language),
        reach=_change((grade.reach for grade in grades), language),
    )


def _change(numbers: Iterable[float], language: Language) -> str:
    """As "0.8 → 0.55", or just one number if it stays the same."""
    words = " → ".join(f"{number:g}" for number in dict.fromkeys(numbers))
    return words.replace(".", _DECIMAL_POINT(language))
