"""The titles of the bundled puzzles, by file name, in the chooser's order: the easiest first."""

from common.language import Phrase

TITLES = {
    "heart": Phrase("Heart", "Сердце"),
    "house": Phrase("House", "Домик"),
    "mushroom": Phrase("Mushroom", "Гриб"),
    "sailboat": Phrase("Sailboat", "Парусник"),
    "cat": Phrase("Cat", "Кошка"),
    "locomotive": Phrase("Locomotive", "Паровоз"),
}
