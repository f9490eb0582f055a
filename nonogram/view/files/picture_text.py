"""What is said about a picture file: how it was read, or why it is refused."""

from enum import Enum

from common.language import Language, Phrase
from nonogram.model.formats.reading import PictureProblem, Reading

_IS_FILLED = Phrase("{symbol} is filled", "{symbol} — закрашено")

PICTURE_PROBLEMS: dict[Enum, Phrase] = {
    PictureProblem.NOT_A_PICTURE: Phrase(
        "the file holds letters or numbers, not a two-colour picture",
        "в файле буквы или числа, а не двухцветный рисунок",
    ),
    PictureProblem.NOTHING_FILLED: Phrase(
        "the picture has no filled cell", "в рисунке нет ни одной закрашенной клетки"
    ),
    PictureProblem.TOO_WIDE: Phrase(
        "the picture is wider than the limit of {limit} cells",
        "рисунок шире допустимых {limit} клеток",
    ),
    PictureProblem.TOO_TALL: Phrase(
        "the picture is taller than the limit of {limit} cells",
        "рисунок выше допустимых {limit} клеток",
    ),
    PictureProblem.UNKNOWN_SYMBOL: Phrase(
        "“{symbol}” is not a cell symbol; use, for example, “#” and “.”",
        "«{symbol}» — не символ клетки; подойдут, например, «#» и «.»",
    ),
    PictureProblem.THIRD_SYMBOL: Phrase(
        "a third symbol, “{symbol}”; a picture has one filled and one empty symbol",
        "третий символ, «{symbol}»; в рисунке один символ для закрашенных клеток и один для пустых",
    ),
    PictureProblem.NOT_ONE_CELL: Phrase(
        "“{symbol}” stands where one cell should be", "«{symbol}» стоит на месте одной клетки"
    ),
    PictureProblem.UNEVEN_ROW: Phrase(
        "this line has {cells} {cells:cell|cells}, the others {others}",
        "в этой строке {cells} {cells:клетка|клетки|клеток}, а в остальных {others}",
    ),
    PictureProblem.TITLE_OR_ROW: Phrase(
        "this looks like a row of the picture, but “{symbol}” is not a cell symbol",
        "похоже на строку рисунка, но «{symbol}» — не символ клетки",
    ),
    PictureProblem.NOT_A_SIZE: Phrase(
        "these numbers are neither the picture's size nor a row of two symbols",
        "эти числа — не размер рисунка и не строка из двух символов",
    ),
    PictureProblem.SIZE_DISAGREES: Phrase(
        "the header says {size}, but the picture is {width} × {height}",
        "в заголовке указано {size}, а размер рисунка {width} × {height}",
    ),
    PictureProblem.BLANK_ROWS_UNCLEAR: Phrase(
        "the blank lines around the picture fit this size in several ways; write its empty "
        "cells as “.”",
        "пустые строки вокруг рисунка подходят под этот размер по-разному; обозначьте пустые "
        "клетки точками",
    ),
    PictureProblem.JSON_SYNTAX: Phrase("this is not valid JSON", "ошибка в записи JSON"),
    PictureProblem.JSON_TOO_DEEP: Phrase(
        "the JSON is nested deeper than the limit of {limit} levels",
        "вложенность JSON больше допустимых {limit} уровней",
    ),
    PictureProblem.JSON_TOO_MANY_LISTS: Phrase(
        "the JSON has more lists and objects than the limit of {limit}",
        "в JSON больше списков и объектов, чем допустимые {limit}",
    ),
    PictureProblem.JSON_NO_MATRIX: Phrase(
        "the JSON holds no matrix of 0 and 1", "в JSON нет матрицы из 0 и 1"
    ),
    PictureProblem.JSON_MANY_MATRICES: Phrase(
        "the JSON holds {count} matrices, and any of them could be the picture",
        "в JSON {count} {count:матрица|матрицы|матриц}, и неясно, какая из них рисунок",
    ),
    PictureProblem.JSON_BAD_CELL: Phrase(
        "row {row}, column {cell} of the JSON matrix is not 0, 1, true or false",
        "в строке {row}, столбце {cell} матрицы JSON стоит не 0, 1, true или false",
    ),
    PictureProblem.JSON_UNEVEN_ROW: Phrase(
        "row {row} of the JSON matrix has {cells} {cells:cell|cells}, the others {others}",
        "в строке {row} матрицы JSON {cells} {cells:клетка|клетки|клеток}, а в остальных {others}",
    ),
}


def how_it_was_read(reading: Reading, language: Language) -> str:
    """For example "7×5, X is filled, cp1251", so that a wrong guess would be seen."""
    size = f"{reading.puzzle.width}×{reading.puzzle.height}"
    filled = reading.filled and _IS_FILLED(language, symbol=reading.filled)
    return ", ".join(filter(None, [size, reading.format, filled, reading.encoding]))
