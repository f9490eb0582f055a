"""What a card of the shop says: a name, a remark, and the tower's figures."""

from collections.abc import Iterable

from common.language import Language, Phrase
from duckdefense.model.towers.shop import Offer
from duckdefense.model.towers.tower import Tower
from duckdefense.view.towers import text

_TOP_GRADE = Phrase("Fully upgraded", "Высший уровень")
_FIGURES = Phrase(
    "damage: {damage}{blast}\nreload: {reload} s\nreach: {reach}",
    "урон: {damage}{blast}\nперезарядка: {reload} с\nдальность: {reach}",
)
_BLAST = Phrase(", radius {radius}", " в радиусе {radius}")
_DECIMAL_POINT = Phrase(".", ",")


def offer_words(offer: Offer, language: Language) -> tuple[str, str, str]:
    old, new = offer.site.tower, offer.tower
    if new is None:
        name, remark = text.SELL
        return name(language), remark(language), ""
    if old is None:
        name, remark = text.TOWERS[new.kind]
        return name(language), remark(language), _figures([new], language)
    name, remark = text.UPGRADE
    # An upgrade may reload more slowly, and this figure shows that it is still a gain.
    rates = (round(grade.damage / grade.reload_seconds, 1) for grade in (old.grade, new.grade))
    gain = f"{remark(language)}: {_change(rates, language)}"
    return name(language), gain, _figures([old, new], language)


def top_grade_words(tower: Tower, language: Language) -> tuple[str, str, str]:
    _, remark = text.TOWERS[tower.kind]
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
