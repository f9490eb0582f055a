"""The words of the review window. Those about students and files are the reports' own."""

from common.language import Phrase

DESCRIPTION = Phrase(
    "Go through a class in a window, mark the students and save the gradebook.",
    "Просмотреть работы группы в окне, поставить оценки и сохранить ведомость.",
)
PATH_HELP = Phrase(
    "Moodle's zip, or a folder with a subfolder or a zip for each student",
    "архив из Moodle или папка, где у каждого студента своя подпапка или архив",
)
TITLE = Phrase("Review: {name}", "Проверка работ: {name}")

UNDECIDED = Phrase("Left to decide: {n}", "Без оценки: {n}")
ALL_DECIDED = Phrase("All are decided", "Все работы оценены")
WAITING = Phrase("being checked…", "проверяется…")
MEETS_CHECKLIST = Phrase("Pictures found: {sizes}.", "Найдены рисунки: {sizes}.")
NO_FILES = Phrase("No file here could hold a picture.", "Файлов, где мог бы быть рисунок, нет.")
NOTHING_TO_SHOW = Phrase("Nothing of it can be shown.", "Показать нечего.")

PASS = Phrase("Pass", "Зачёт")
FAIL = Phrase("Fail", "Незачёт")
UNMARK = Phrase("Unmark", "Снять")
PLAY = Phrase("Play", "На поле")
NEXT = Phrase("Next undecided", "Следующий")
NOTE = Phrase("Note", "Заметка")
GRADEBOOK = Phrase("Save the gradebook", "Сохранить ведомость")
PAGE = Phrase("Save the page", "Сохранить отчёт")
BACK = Phrase("Back to the class (Esc)", "К списку группы (Esc)")
KEY_NAMES = {"return": Phrase("Enter", "Enter"), "space": Phrase("Space", "Пробел")}
KEYS = Phrase(
    "↑ ↓ students     ← → files     Tab pictures, README, code     PgUp PgDn text",
    "↑ ↓ студенты     ← → файлы     Tab рисунки, README, код     PgUp PgDn текст",
)

NOBODY_LEFT = Phrase(
    "Nobody is left. Ctrl+S saves the gradebook.", "Нерешённых нет. Ctrl+S сохранит ведомость."
)
STILL_CHECKING = Phrase("The check is still running.", "Проверка ещё идёт.")
NO_PUZZLE = Phrase(
    "Only a puzzle opens on the board.", "На поле можно открыть только прочитанный кроссворд."
)
SAVE_AS = {".csv": GRADEBOOK, ".html": PAGE}
NOT_SAVED = Phrase("The file was not saved", "Файл не сохранён")
