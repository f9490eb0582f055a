"""The words of the commands `convert` and `edit`, and of the files that both read and write."""

from common.language import Phrase
from nonogram.model.solver.steps import Verdict

# Files

UNKNOWN_EXTENSION = Phrase(
    "The name must end in one of {extensions}.", "Имя должно оканчиваться на одно из: {extensions}."
)
NOTHING_FILLED = Phrase(
    "The picture has no filled cell, so it is no puzzle.",
    "В рисунке нет закрашенных клеток, и кроссворда из него не выйдет.",
)
NO_PICTURE = {
    Verdict.NONE: Phrase(
        "The file has only clues, and no picture meets them.",
        "В файле только числа, и ни один рисунок им не соответствует.",
    ),
    Verdict.UNKNOWN: Phrase(
        "The file has only clues, and no picture was found for them in {seconds} s.",
        "В файле только числа, и за {seconds} с рисунок по ним найти не удалось.",
    ),
}
ONE_OF_SEVERAL = Phrase(
    "The file has only clues, and this picture may not be the only one that meets them.",
    "В файле только числа, и им может соответствовать не только этот рисунок.",
)

# edit

EDIT_DESCRIPTION = Phrase(
    "Draw a puzzle or import an image, and see at once whether it is fair.",
    "Нарисовать кроссворд или взять его из картинки и сразу увидеть, решается ли он.",
)
EDIT_FILE_HELP = Phrase(
    "a puzzle to edit, an image to import, or a name for a new puzzle",
    "кроссворд для правки, картинка для импорта или имя нового кроссворда",
)

# convert

DESCRIPTION = Phrase(
    "Write a puzzle in another format, or make one from an image. No display is needed.",
    "Записать кроссворд в другом формате или сделать его из картинки. Экран не нужен.",
)
IN = Phrase("IN", "ОТКУДА")
OUT = Phrase("OUT", "КУДА")
IN_HELP = Phrase(
    "a puzzle in any format, or a PNG, JPEG, GIF or BMP image",
    "кроссворд в любом формате или картинка PNG, JPEG, GIF, BMP",
)
OUT_HELP = Phrase(
    "the file to write; its extension is the format: {extensions}",
    "куда записать; формат задаётся расширением: {extensions}",
)
WIDTH_HELP = Phrase(
    "scale to N cells wide, keeping the proportions",
    "масштабировать до N клеток в ширину, сохранив пропорции",
)
REPAIR_HELP = Phrase(
    "change a few cells, so that it is solvable line by line",
    "изменить несколько клеток, чтобы он решался по строкам и столбцам",
)
FORCE_HELP = Phrase("replace OUT if it exists", "заменить файл, если он уже есть")
BAD_WIDTH = Phrase("--width must be from 1 to {limit}", "После --width нужно число от 1 до {limit}")
TOO_TALL = Phrase(
    "At this width it would be {height} cells tall, and the limit is {limit}. "
    "The greatest --width for it is {width}.",
    "При такой ширине высота получится {height} при допустимых {limit}. "
    "Наибольшее значение --width для него — {width}.",
)
REPAIRING = Phrase(
    "Repairing: {share:4.0%} (Ctrl+C cancels)", "Исправление: {share:4.0%} (Ctrl+C — отмена)"
)
REPAIRED = Phrase(
    "Repair changed {count} {count:cell|cells} of {total}.",
    "При исправлении {count:изменена|изменены|изменено} {count} {count:клетка|клетки|клеток} "
    "из {total}.",
)
SAVED = Phrase("Saved {path}: {width}×{height}.", "Сохранён файл {path}: {width}×{height}.")
FAIR = Phrase("It is solvable line by line.", "Он решается по строкам и столбцам.")
UNFAIR = Phrase(
    "Line by line, {count} {count:cell|cells} cannot be settled. --repair would mend that.",
    "По строкам и столбцам не удаётся определить {count} {count:клетку|клетки|клеток}. "
    "Это исправит --repair.",
)
