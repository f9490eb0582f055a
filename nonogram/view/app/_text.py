"""The text of the chooser's marks, of a shown solution, and of the levels of random puzzles."""

from common.language import Phrase

BEGUN = Phrase("begun", "начат")
WITH_HINTS = Phrase("with hints", "с подсказкой")
SOLUTION_SHOWN = Phrase("This is the solution.", "Перед вами решение.")

LEVELS = {
    "easy": Phrase("Easy", "Лёгкий"),
    "normal": Phrase("Normal", "Обычный"),
    "hard": Phrase("Hard", "Трудный"),
}
LEVEL_HELP = Phrase(
    "easy and normal (the default) are solved line by line; hard is not",
    "easy и normal (по умолчанию) решаются по строкам и столбцам, а для hard этого мало",
)
NONE_FOUND = Phrase(
    "No hard puzzle was found in {tries} tries. A tiny or a thin grid may have none.",
    "За {tries} {tries:попытку|попытки|попыток} трудный кроссворд не нашёлся. "
    "На крошечном или узком поле его может и не быть.",
)
