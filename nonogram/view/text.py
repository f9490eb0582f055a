"""All that the plain lab says, in English and Russian."""

from common.language import Phrase

NAME = Phrase("Nonogram", "Японский кроссворд")
VICTORY = Phrase("Victory!", "Победа!")
PICTURE_FOUND = Phrase("You have found the picture.", "Вы разгадали рисунок.")
