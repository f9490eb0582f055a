"""The words of the command `generate`."""

from common.language import Phrase

DESCRIPTION = Phrase(
    "Make a random puzzle that has one solution. No display is needed.",
    "Создать случайный кроссворд с единственным решением. Окно не открывается.",
)
SIZE_HELP = Phrase(
    "the width and the height, each up to {limit}, such as 20x15",
    "ширина и высота, каждая до {limit}, например 20x15",
)
SEED_HELP = Phrase(
    "the same number, size and level give the same puzzle",
    "при тех же числе, размере и уровне получится тот же кроссворд",
)
BAD_SIZE = Phrase(
    "--size cannot be “{size}”: give a width and a height from 1 to {limit}, such as 20x15",
    "--size не может быть «{size}»: нужны ширина и высота от 1 до {limit}, например 20x15",
)
BAD_SEED = Phrase("--seed cannot be negative", "--seed не может быть отрицательным")
SEED = Phrase(
    "To make it again, add --seed {seed}", "Чтобы получить его снова, добавьте --seed {seed}"
)
