"""The editor's interface text, in English and Russian."""

from common.language import Phrase
from nonogram.model.making.fairness import Fairness

EDITOR = Phrase("Editor", "Редактор")
UNTITLED = Phrase("New puzzle", "Новый кроссворд")
FILE_NAME = Phrase("puzzle", "кроссворд")
CONTROLS = Phrase(
    "Click or drag to draw; the right button erases. Arrows and Space draw too.\n"
    "Ctrl+Z undoes, Ctrl+Y redoes, Ctrl+S saves, + and − zoom.",
    "Рисуйте левой кнопкой мыши, стирайте правой. Можно и с клавиатуры: стрелки и пробел.\n"
    "Ctrl+Z — отменить, Ctrl+Y — вернуть, Ctrl+S — сохранить, + и − меняют масштаб.",
)

RESIZE = Phrase("Size…", "Размер…")
INVERT = Phrase("Invert", "Негатив")
REPAIR = Phrase("Repair…", "Исправить…")
TRY = Phrase("Try it", "Сыграть")
IMPORT = Phrase("Import an image…", "Импорт картинки…")
NEW = Phrase("New", "Новый")
SAVE_AS = Phrase("Save as…", "Сохранить как…")
BACK = Phrase("Back to the editor", "В редактор")

# The verdict

VERDICTS = {
    Fairness.BLANK: Phrase("Nothing drawn yet", "Пока пусто"),
    Fairness.CHECKING: Phrase("Checking…", "Проверка…"),
    Fairness.FAIR: Phrase("A fair puzzle", "Решается логически"),
    Fairness.STUCK: Phrase("Needs guessing", "Придётся гадать"),
    Fairness.HARD: Phrase("One solution, hard", "Решается с трудом"),
    Fairness.AMBIGUOUS: Phrase("Several solutions", "Решений несколько"),
}
DETAILS = {
    Fairness.BLANK: Phrase("Draw, or import an image.", "Рисуйте или импортируйте картинку."),
    Fairness.FAIR: Phrase(
        "One solution, which is found line by line.",
        "Решение единственное, гадать не придётся.",
    ),
}
UNSETTLED = Phrase(
    "Line logic can't settle the {count} marked {count:cell|cells}. Repair can help.",
    "По строкам и столбцам нельзя определить {count} "
    "{count:клетку с меткой|клетки с метками|клеток с метками}.",
)

# Size

RESIZE_HEADING = Phrase("Size of the grid", "Размер поля")
RESIZE_DETAILS = Phrase(
    "Cells are added or cut off on the right and at the bottom.",
    "Клетки добавляются и убираются справа и снизу.",
)
WIDTH = Phrase("Width", "Ширина")
HEIGHT = Phrase("Height", "Высота")
STRETCH = Phrase("Stretch the drawing instead", "Вместо этого растянуть рисунок")
BAD_NUMBER = Phrase(
    "Type a whole number from 1 to {limit}.", "Введите целое число от 1 до {limit}."
)

# Title

TITLE = Phrase("Title…", "Название…")
TITLE_HEADING = Phrase("Title of the puzzle", "Название кроссворда")
TITLE_DETAILS = Phrase(
    "It is shown in the game and printed on the sheet. Every format but .txt keeps it.",
    "Его видно в игре и на распечатке. Оно сохраняется в любом формате, кроме .txt.",
)

# Import

IMPORT_HEADING = Phrase("Import an image", "Импорт картинки")
ORIGINAL = Phrase("The image", "Картинка")
RESULT = Phrase("The puzzle: {width}×{height}", "Кроссворд: {width}×{height}")
THRESHOLD = Phrase("Threshold", "Порог")
INVERTED = Phrase("Fill the light cells", "Закрасить светлые клетки")
TRIM = Phrase("Trim margins", "Обрезать поля")
DO_IMPORT = Phrase("Import", "Импортировать")

# Repair

REPAIR_HEADING = Phrase("Repair", "Исправление")
SEARCHING = Phrase("Looking for a few cells to change…", "Ищем, какие клетки изменить…")
PROPOSAL = Phrase(
    "Changing {count} {count:cell|cells} of {total} makes it solvable line by line.",
    "Если изменить {count} {count:клетку|клетки|клеток} из {total}, кроссворд можно будет "
    "решить по строкам и столбцам.",
)
NO_CHANGES = Phrase(
    "It is solvable line by line as it is.", "Кроссворд решается и без исправлений."
)
NOW = Phrase("Now", "Сейчас")
CHANGES = Phrase(
    "Fill {filled} (green), clear {cleared} (red)",
    "Закрасить зелёные: {filled}, стереть красные: {cleared}",
)
AFTERWARDS = Phrase("Afterwards", "Что получится")
APPLY = Phrase("Apply", "Применить")
APPLIED = Phrase(
    "The framed cells were changed. Ctrl+Z takes that back.",
    "Изменённые клетки обведены. Ctrl+Z вернёт всё как было.",
)

# Files

SAVE_TITLE = Phrase("Save as {extensions}", "Сохранить как {extensions}")
SAVED = Phrase("Saved: {path}", "Сохранено: {path}")
UNSAVED = Phrase("Not saved", "Не сохранено")
NOT_SAVED = Phrase("The puzzle was not saved", "Кроссворд не сохранён")
OTHER_FORM = Phrase("Replace “{name}”?", "Заменить «{name}»?")
OTHER_FORM_DETAILS = Phrase(
    "The editor writes {extension} files in its own way. Whatever else this one holds, such as "
    "comments or its own symbols, would be lost.",
    "Редактор записывает файлы {extension} по-своему. Всё остальное, что есть в этом файле, "
    "например комментарии или свои символы, пропадёт.",
)
SEVERAL_PUZZLES = Phrase(
    "This file holds {count} puzzles. Only this drawing would be left in it, and the other "
    "puzzles would be lost.",
    "В этом файле {count} {count:кроссворд|кроссворда|кроссвордов}. В нём останется только этот "
    "рисунок, а остальные кроссворды пропадут.",
)
REPLACE = Phrase("Replace", "Заменить")
SAVE_QUESTION = Phrase("Save the drawing?", "Сохранить рисунок?")
SAVE_DETAILS = Phrase(
    "“{name}” has changes that are not saved.", "В рисунке «{name}» есть несохранённые изменения."
)
DISCARD = Phrase("Don't save", "Не сохранять")
TITLE_NOT_SAVED = Phrase(
    "A .txt file holds no title. To keep it, save as .non, .xml or .png.",
    "В файле .txt название не хранится. Чтобы оно осталось, сохраните как .non, .xml или .png.",
)
SOLVING = Phrase("Solving the puzzle…", "Решаем кроссворд…")
SOLVING_DETAILS = Phrase(
    "The file holds only clues, so its picture must be found first. That takes up to {seconds} s.",
    "В файле только числа, поэтому сначала нужно найти рисунок. Это займёт до {seconds} с.",
)

# Drafts

DRAFT = Phrase("An unsaved drawing", "Несохранённый рисунок")
DRAFT_DETAILS = Phrase(
    "The editor was closed before this drawing was saved.",
    "Редактор закрылся раньше, чем этот рисунок был сохранён.",
)
RESTORE = Phrase("Restore", "Восстановить")
DELETE = Phrase("Delete", "Удалить")
LATER = Phrase("Later", "Позже")
