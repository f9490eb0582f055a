"""All that the plain lab says, in English and Russian."""

from enum import Enum

from common.language import Phrase
from nonogram.model.reader import Problem

NAME = Phrase("Nonogram", "Японский кроссворд")
VICTORY = Phrase("Victory!", "Победа!")
PICTURE_FOUND = Phrase("You have found the picture.", "Вы разгадали рисунок.")

FILE_HELP = Phrase("a text file with a picture", "текстовый файл с рисунком")
CHOOSE_FILE = Phrase("Choose a picture", "Выберите рисунок")
TEXT_FILES = Phrase("Text files", "Текстовые файлы")
ALL_FILES = Phrase("All files", "Все файлы")
BAD_FILE = Phrase("{name} cannot be opened", "Не удалось открыть {name}")
PROBLEMS: dict[Enum, Phrase] = {
    Problem.NO_BLACK: Phrase("the picture has no black cell", "в рисунке нет чёрных клеток"),
    Problem.TOO_LARGE: Phrase(
        "the picture is larger than {limit}×{limit}", "рисунок больше, чем {limit}×{limit}"
    ),
    Problem.THIRD_SYMBOL: Phrase(
        "the file has both “{black}” and “{symbol}”, but may hold only a picture: "
        "one symbol for black, and either dots or spaces for white",
        "в файле есть и «{black}», и «{symbol}», а должен быть только рисунок: "
        "один символ для чёрных клеток и либо точки, либо пробелы для белых",
    ),
    Problem.UNEVEN_ROW: Phrase(
        "it is shorter than line {longest}, but all rows must be equally long",
        "она короче строки {longest}, а все строки должны быть одной длины",
    ),
}
