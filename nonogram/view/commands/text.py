"""The words of the command `convert`."""

from common.language import Phrase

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
