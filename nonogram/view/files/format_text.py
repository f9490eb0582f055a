"""Why an image or a file in another program's format is refused."""

from enum import Enum

from common.language import Phrase
from nonogram.model.formats.image_kinds import ImageProblem
from nonogram.model.formats.problems import FormatProblem

FORMAT_PROBLEMS: dict[Enum, Phrase] = {
    FormatProblem.COLOURS: Phrase(
        "this is a colour puzzle; only black-and-white ones are supported",
        "это цветной кроссворд, а поддерживаются только чёрно-белые",
    ),
    FormatProblem.NOT_A_CLUE: Phrase(
        "“{text}” stands where the length of a block should be",
        "«{text}» стоит на месте длины блока",
    ),
    FormatProblem.CLUE_TOO_LONG: Phrase(
        "this clue needs more than the limit of {limit} cells",
        "этим блокам нужно больше допустимых {limit} клеток",
    ),
    FormatProblem.MISSING_PART: Phrase(
        "the puzzle's “{part}” part is missing", "в кроссворде нет раздела «{part}»"
    ),
    FormatProblem.REPEATED_PART: Phrase(
        "“{part}” is given a second time", "раздел «{part}» встречается второй раз"
    ),
    FormatProblem.BAD_SIZE: Phrase(
        "“{part}” needs a whole number above zero, not “{text}”",
        "после «{part}» нужно целое число больше нуля, а не «{text}»",
    ),
    FormatProblem.SIZES_DISAGREE: Phrase(
        "“{other_part} {other_size}” disagrees with “{part} {size}”",
        "«{other_part} {other_size}» не сходится с «{part} {size}»",
    ),
    FormatProblem.ROW_COUNT: Phrase(
        "the height is {size}, but there are clues for {count} {count:row|rows}",
        "высота равна {size}, а числа даны для {count} {count:строки|строк|строк}",
    ),
    FormatProblem.COLUMN_COUNT: Phrase(
        "the width is {size}, but there are clues for {count} {count:column|columns}",
        "ширина равна {size}, а числа даны для {count} {count:столбца|столбцов|столбцов}",
    ),
    FormatProblem.GOAL_LENGTH: Phrase(
        "the goal has {count} {count:cell|cells}, but the puzzle is {width} × {height}",
        "в ответе (goal) {count} {count:клетка|клетки|клеток}, "
        "а размер кроссворда {width} × {height}",
    ),
    FormatProblem.GOAL_SIZE: Phrase(
        "the goal is {width} × {height}, but the clues are for {columns} × {rows}",
        "размер ответа (goal) {width} × {height}, а числа даны для поля {columns} × {rows}",
    ),
    FormatProblem.GOAL_CONTRADICTS_ROW: Phrase(
        "the clue of row {number} says “{clue}”, but the picture has “{drawn}” there",
        "у рисунка в строке {number} выходит «{drawn}», а в файле указано «{clue}»",
    ),
    FormatProblem.GOAL_CONTRADICTS_COLUMN: Phrase(
        "the clue of column {number} says “{clue}”, but the picture has “{drawn}” there",
        "у рисунка в столбце {number} выходит «{drawn}», а в файле указано «{clue}»",
    ),
    FormatProblem.TRIANGLES: Phrase(
        "this puzzle has a triangular grid; only grids of squares are supported",
        "у этого кроссворда треугольная сетка, а поддерживается только сетка из квадратов",
    ),
    FormatProblem.XML_SYNTAX: Phrase("this is not valid XML", "ошибка в записи XML"),
    FormatProblem.XML_ENTITIES: Phrase(
        "the XML declares entities (<!ENTITY>), which are unsafe to expand",
        "в XML объявлены сущности (<!ENTITY>), а раскрывать их небезопасно",
    ),
    FormatProblem.XML_ATTRIBUTE_LISTS: Phrase(
        "the XML declares attribute lists (<!ATTLIST>), which are unsafe to apply",
        "в XML объявлены списки атрибутов (<!ATTLIST>), а применять их небезопасно",
    ),
    FormatProblem.XML_TOO_DEEP: Phrase(
        "the XML is nested deeper than the limit of {limit} levels",
        "вложенность XML больше допустимых {limit} уровней",
    ),
    FormatProblem.XML_TOO_MANY_ELEMENTS: Phrase(
        "the XML has more elements than the limit of {limit}",
        "в XML больше элементов, чем допустимые {limit}",
    ),
    FormatProblem.XML_NO_PUZZLE: Phrase(
        "the XML holds no puzzle in the webpbn format", "в XML нет кроссворда в формате webpbn"
    ),
    FormatProblem.XML_NOT_A_GRID: Phrase(
        "the puzzle's type is “{text}”; only grids of squares are supported, not triangular ones",
        "тип кроссворда — «{text}», а поддерживается только сетка из квадратов, не треугольная",
    ),
    FormatProblem.XML_BARE_CLUE: Phrase(
        "“{text}” stands outside <count>", "«{text}» стоит вне тега <count>"
    ),
    FormatProblem.XML_NOT_A_ROW: Phrase(
        "a row of the goal must stand between bars, as in |.XX.|",
        "строка ответа (goal) должна стоять между чертами, например |.XX.|",
    ),
    FormatProblem.XML_UNKNOWN_CELL: Phrase(
        "“{symbol}” in the goal is not the symbol of any colour",
        "«{symbol}» в ответе (goal) не обозначает ни один из цветов",
    ),
}


IMAGE_PROBLEMS: dict[Enum, Phrase] = {
    ImageProblem.DAMAGED: Phrase(
        "the {format} image is cut short or damaged", "изображение {format} оборвано или повреждено"
    ),
    ImageProblem.TOO_MANY_PIXELS: Phrase(
        "the image is over the limit of {limit} megapixels",
        "изображение больше допустимых {limit} мегапикселей",
    ),
    ImageProblem.SIDE_TOO_LONG: Phrase(
        "a side of the image is over the limit of {limit} pixels",
        "сторона изображения больше допустимых {limit} пикселей",
    ),
    ImageProblem.NOT_PIXEL_ART: Phrase(
        "this image is not a small two-colour grid; to make a puzzle of it, import it in the "
        "editor or run “python -m nonogram convert”",
        "это изображение — не двухцветный рисунок по клеткам; чтобы сделать из него кроссворд, "
        "импортируйте его в редакторе или запустите «python -m nonogram convert»",
    ),
}
