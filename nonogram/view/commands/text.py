"""The words of the command `convert`."""

from common.language import Phrase

DESCRIPTION = Phrase(
    "Write a puzzle in another format, or make one from an image. No display is needed.",
    "Записать кроссворд в другом формате или сделать его из картинки. Экран не нужен.",
)
IN = Phrase("IN", "ОТКУДА")
OUT = Phrase("OUT", "КУДА")
IN_HELP = Phrase(
    "a puzzle in any format, or an image such as a PNG or JPEG",
    "кроссворд в любом формате или картинка, например PNG или JPEG",
)
OUT_HELP = Phrase(
    "the file to write; its extension is the format: {extensions}",
    "куда записать; формат задаётся расширением: {extensions}",
)
WIDTH_HELP = Phrase(
    "scale to N cells wide, keeping the proportions",
    "масштабировать до N клеток в ширину, сохранив пропорции",
)
INDEX_HELP = Phrase(
    "which puzzle to take from a file that holds several, from 1",
    "какой по счёту кроссворд взять, если в файле их несколько",
)
THRESHOLD_HELP = Phrase(
    "fill the cells that are darker than N, where 0 is black and {limit} is white",
    "закрасить клетки темнее N, где 0 — чёрный, а {limit} — белый",
)
INVERT_HELP = Phrase(
    "swap the filled and the empty cells", "поменять местами закрашенные и пустые клетки"
)
REPAIR_HELP = Phrase(
    "change a few cells, so that it is solvable line by line",
    "изменить несколько клеток, чтобы он решался по строкам и столбцам",
)
FORCE_HELP = Phrase("replace OUT if it exists", "заменить файл, если он уже есть")
BAD_WIDTH = Phrase("--width must be from 1 to {limit}", "После --width нужно число от 1 до {limit}")
BAD_THRESHOLD = Phrase(
    "--threshold must be from 1 to {limit}", "После --threshold нужно число от 1 до {limit}"
)
FIRST_OF = Phrase(
    "The file holds {count} puzzles, and the first is taken. --index chooses another.",
    "В файле {count} {count:кроссворд|кроссворда|кроссвордов}, взят первый. "
    "Другой можно выбрать через --index.",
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
