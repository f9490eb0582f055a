"""What is said about a picture file: how it was read, or why it is refused."""

from enum import Enum

from common.language import Language, Phrase
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import CLUES, FLAT_LIST, Assumption, PictureProblem, Reading

_IS_FILLED = Phrase("{symbol} is filled", "{symbol} — закрашено")
_FORMATS = {
    CLUES: Phrase("clues only", "только числа"),
    FLAT_LIST: Phrase("a flat list", "плоский список"),
}
_ASSUMPTIONS = {
    Assumption.ROWS_FIRST: Phrase("rows assumed first", "первыми взяты строки"),
    Assumption.VERTICAL_IS_COLUMNS: Phrase(
        "“vertical” assumed to mean columns", "«вертикальные» взяты за столбцы"
    ),
    Assumption.ROW_BY_ROW: Phrase("assumed row by row", "прочитан по строкам"),
    Assumption.SPACES_PART_CELLS: Phrase(
        "spaces assumed to be separators", "пробелы взяты за разделители"
    ),
    Assumption.STARTS_WITH_ROW: Phrase(
        "the first numbers assumed to be cells", "первые числа взяты за клетки"
    ),
    Assumption.STARTS_WITH_SIZE: Phrase(
        "the first numbers assumed to be a size", "первые числа взяты за размер"
    ),
    Assumption.ENLARGED: Phrase("assumed to be enlarged", "рисунок сочтён увеличенным"),
}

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
    PictureProblem.JSON_BAD_CELL: Phrase(
        "row {row}, column {cell} of the JSON matrix is not 0, 1, true or false",
        "в строке {row}, столбце {cell} матрицы JSON стоит не 0, 1, true или false",
    ),
    PictureProblem.JSON_UNEVEN_ROW: Phrase(
        "row {row} of the JSON matrix has {cells} {cells:cell|cells}, the others {others}",
        "в строке {row} матрицы JSON {cells} {cells:клетка|клетки|клеток}, а в остальных {others}",
    ),
    PictureProblem.TOO_MANY_PUZZLES: Phrase(
        "the file holds more puzzles than the limit of {limit}",
        "в файле больше кроссвордов, чем допустимые {limit}",
    ),
    PictureProblem.RIVAL_PICTURES: Phrase(
        "the file holds several pictures for one puzzle, as a saved game does; keep only one",
        "в файле несколько рисунков для одного кроссворда, как в сохранённой игре; оставьте один",
    ),
    PictureProblem.NUMBERED_TABLE: Phrase(
        "the first line and the first column only number the table; save it without them",
        "первая строка и первый столбец лишь нумеруют таблицу; сохраните её без них",
    ),
    PictureProblem.PICTURE_OR_CLUES: Phrase(
        "these numbers can be read both as cells and as clues; draw a picture with “#” and “.”, "
        "or put “rows” and “columns” above the clues",
        "эти числа можно прочитать и как клетки рисунка, и как условие кроссворда; наберите "
        "рисунок знаками «#» и «.» или подпишите списки словами «строки» и «столбцы»",
    ),
    ClueProblem.UNPAIRED: Phrase(
        "these numbers look like clues, but they do not part into rows and columns that count "
        "the same cells; they may be clues for one side only",
        "эти числа похожи на условие кроссворда, но не делятся на строки и столбцы с одинаковым "
        "числом клеток; возможно, они даны только для одной стороны",
    ),
    ClueProblem.SEVERAL_PAIRINGS: Phrase(
        "these clues part into rows and columns in several ways; put a line with “#” between "
        "the two lists",
        "эти числа делятся на строки и столбцы по-разному; поставьте между двумя списками "
        "строку со знаком «#»",
    ),
    ClueProblem.AS_ON_PAPER: Phrase(
        "the columns' clues may be written downwards, as on paper; give each clue its own line",
        "числа столбцов, возможно, записаны сверху вниз, как на бумаге; запишите числа каждого "
        "столбца в отдельной строке",
    ),
    ClueProblem.NOT_OF_THE_PICTURE: Phrase(
        "the file's clues are not those of its picture, which may be an unfinished game",
        "числа в файле не сходятся с рисунком; возможно, это неоконченная игра",
    ),
    ClueProblem.ONLY_ONES: Phrase(
        "these ones may be clues, perhaps for one side only, rather than cells; in a picture, "
        "write the empty cells as 0",
        "эти единицы могут быть не клетками, а условием кроссворда, возможно для одной стороны; "
        "в рисунке обозначьте пустые клетки нулями",
    ),
}


def how_it_was_read(reading: Reading, language: Language) -> str:
    """For example "7×5, X is filled, UTF-8", so that a wrong guess would be seen."""
    size = f"{reading.puzzle.width}×{reading.puzzle.height}"
    filled = reading.filled and _IS_FILLED(language, symbol=reading.filled)
    how = assumption(reading, language) or _format(reading, language)
    return ", ".join(filter(None, [size, how, filled, reading.encoding]))


def assumption(reading: Reading, language: Language) -> str:
    """The format and what the reader had to assume about it, or nothing."""
    assumed = [_ASSUMPTIONS[each](language) for each in reading.assumed]
    return ", ".join(filter(None, [_format(reading, language), *assumed])) if assumed else ""


def _format(reading: Reading, language: Language) -> str:
    name = _FORMATS[reading.format](language) if reading.format in _FORMATS else reading.format
    return "{} ({}/{})".format(name, *reading.place) if reading.place else name
