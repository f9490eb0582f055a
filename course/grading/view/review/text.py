"""The words of the review window. Those about students and files are the reports' own."""

from common.language import Phrase
from course.grading.model.review.files import Part
from course.grading.view.text import ITEMS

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
CHECKLIST = Phrase("Checklist: {n} of 6 checked", "Чеклист: проверено {n} из 6")
CHECKLIST_ROWS = {**ITEMS, "a": Phrase("tick 2 to 6", "отметить 2–6")}  # By their keys.
VERDICTS_PENDING = Phrase("Verdicts pending: {n}", "Ждут вердикта: {n}")
WARNINGS = Phrase("Is everybody here?", "Все ли в списке?")
PARTS = {
    Part.WORDS: Phrase("text or link", "текст или ссылка"),
    Part.SOURCE: Phrase("source code", "исходный код"),
}
TOO_LARGE_FOR_CLUES = Phrase(
    "The clues do not fit here. Enter shows them on the board.",
    "Числа здесь не помещаются. Enter покажет их на поле.",
)

PASS = Phrase("Pass", "Зачёт")
FAIL = Phrase("Fail", "Незачёт")
UNMARK = Phrase("Unmark", "Снять")
PLAY = Phrase("Play", "На поле")
NEXT = Phrase("Next undecided", "Следующий")
FOLDER = Phrase("Folder", "Папка")
LINK = Phrase("Link", "Ссылка")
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
SHOWN = Phrase("Sent to the file manager: {path}", "Передано файловому менеджеру: {path}")
NOT_SHOWN = Phrase(
    "The file manager did not start ({cause}): {path}",
    "Файловый менеджер не запустился ({cause}): {path}",
)
COPIED = Phrase("Copied link {n} of {total}: {link}", "Скопирована ссылка {n} из {total}: {link}")
NO_LINK = Phrase(
    "There is no link in this file, the README or Moodle's text.",
    "Ссылок нет ни в этом файле, ни в README, ни в тексте из Moodle.",
)
MARKED = Phrase(
    "{name}: {result}. Backspace goes back.", "{name}: {result}. Backspace вернёт к этой работе."
)
SAVE_AS = {".csv": GRADEBOOK, ".html": PAGE}
NOT_SAVED = Phrase("The file was not saved", "Файл не сохранён")

OLD_NOTE = Phrase("Your note on the earlier files: {note}", "Заметка к прежним файлам: {note}")
SAME_CLASS = Phrase("Is this the same class?", "Это та же группа и то же задание?")
SAME_CLASS_WHY = Phrase(
    "You have marked some of this work, unchanged, in:\n{places}\n\n"
    "If this is a copy of that class, both share their marks and notes. "
    "Another assignment or another year keeps its own.",
    "Часть этих работ, в точности таких же, вы уже оценили здесь:\n{places}\n\n"
    "Если это копия, оценки и заметки будут общими. У другого задания или другого года они свои.",
)
ANOTHER_CLASS = Phrase("No, keep them apart", "Нет, оценки свои")
THE_SAME_CLASS = Phrase("Yes, share the marks", "Да, оценки общие")

UNSAVED = Phrase("Your latest marks are not stored", "Последние оценки не сохранены")
UNSAVED_WHY = Phrase(
    "{reason}\n\nIf you close the window, they are lost. Save the gradebook to keep them.",
    "{reason}\n\nЕсли закрыть окно, они пропадут. Сохраните ведомость: оценки попадут в неё.",
)
CLOSE_ANYWAY = Phrase("Close anyway", "Всё равно закрыть")
