"""What the plain lab says in all three tasks."""

from common.language import Phrase

DESCRIPTION = Phrase("One task of the sheet, as a plain lab.", "Одно задание, в простом варианте.")
TASK_HELP = Phrase(
    "14 is Bubbles, 15 Dragon over the City, 16 Cannon",
    "14 — «Пузыри», 15 — «Дракон над городом», 16 — «Пушка»",
)
BEST_TEN = (Phrase("F2", "F2"), Phrase("the best ten", "десять лучших"))
PLAY_AGAIN = (Phrase("Enter", "Enter"), Phrase("new game", "новая игра"))
