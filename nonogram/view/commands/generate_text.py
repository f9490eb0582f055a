"""The words of the command `generate`."""

from common.language import Phrase

DESCRIPTION = Phrase(
    "Make a random puzzle that is solvable line by line. No display is needed.",
    "Создать случайный кроссворд, который решается по строкам и столбцам. Экран не нужен.",
)
SIZE_HELP = Phrase(
    "the width and the height, each up to {limit}, such as 20x15",
    "ширина и высота, каждая до {limit}, например 20x15",
)
SEED_HELP = Phrase(
    "the same number and size give the same puzzle",
    "с тем же числом и размером получится тот же кроссворд",
)
BAD_SIZE = Phrase(
    "--size cannot be “{size}”: give a width and a height from 1 to {limit}, such as 20x15",
    "--size не может быть «{size}»: нужны ширина и высота от 1 до {limit}, например 20x15",
)
BAD_SEED = Phrase("--seed cannot be negative", "--seed не может быть отрицательным")
SEED = Phrase("To make it again, add --seed {seed}", "Чтобы повторить его, добавьте --seed {seed}")
