"""The words of the review window. Those about students and files are the reports' own."""

from common.language import Phrase
from course.grading.model.review.files import Part

DESCRIPTION = Phrase(
    "Go through a class in a window, mark the students and save the gradebook.",
    "Просмотреть работы группы в окне, поставить оценки и сохранить ведомость.",
)
TITLE = Phrase("Review: {name}", "Проверка работ: {name}")

UNDECIDED = Phrase("Left to decide: {n}", "Без оценки: {n}")
ALL_DECIDED = Phrase("All are decided", "Все работы оценены")
WAITING = Phrase("being checked…", "проверяется…")
MEETS_CHECKLIST = Phrase("Pictures found: {sizes}.", "Найдены рисунки: {sizes}.")
NO_FILES = Phrase("No file here could hold a picture.", "Файлов, где мог бы быть рисунок, нет.")
NOTHING_TO_SHOW = Phrase("Nothing of it can be shown.", "Показать нечего.")
CHECKLIST = Phrase("Checked: {n} of {total}", "Проверено: {n} из {total}")
TICK_THE_REST = Phrase("tick all", "отметить всё")
CHECKS_REPORT = Phrase("The check", "Проверка")
PRESS_R = Phrase("Press R to run the labs.", "Чтобы запустить работы, нажмите R.")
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
PLAY = Phrase("Board", "На поле")
NEXT = Phrase("Next undecided", "Следующий")
FOLDER = Phrase("Folder", "Папка")
LINK = Phrase("Link", "Ссылка")
GAME = Phrase("Game", "Игра")
LIKENESS = Phrase("Likeness", "Сходство")
POINTS = Phrase("Points", "Баллы")
NOTE = Phrase("Private note", "Заметка себе")
COMMENT = Phrase("To the student", "Студенту")
PASS_ALL = Phrase("Pass the whole labs", "Зачесть готовые работы")
WORKSHEET = Phrase("Marks for Moodle", "Оценки для Moodle")
FEEDBACK = Phrase("Feedback for Moodle", "Отзывы для Moodle")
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
STILL_READING = Phrase(
    "Nothing was written: these files are still being read.",
    "Ничего не записано: файлы этой работы ещё читаются.",
)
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
BAD_POINTS = Phrase(
    "Type a number, such as 87 or 7.5, and press Enter. Esc leaves the mark as it was.",
    "Введите число, например 87 или 7,5, и нажмите Enter. Esc оставит оценку прежней.",
)
NOBODY_TO_PASS = Phrase(
    "Nobody without a mark has a lab that is whole and like no other.",
    "Среди работ без оценки нет готовых и ни на что не похожих.",
)
PASS_THEM = Phrase(
    "Pass {n} {n:student|students}?", "Поставить зачёт {n} {n:студенту|студентам|студентам}?"
)
PASS_THEM_WHY = Phrase(
    "They have no mark yet, and their labs are whole and like no other:\n\n{names}",
    "У них ещё нет оценки, а работы готовы и не похожи на другие:\n\n{names}",
)
LIKE_NO_OTHER = Phrase("This code is like no other.", "Этот код не похож на другие работы.")
PAIR = Phrase(
    "{share:.0%} of the smaller program is in both. Likeness {other}, file {file}.",
    "Общая часть — {share:.0%} меньшей программы. Сходство {other}, файл {file}.",
)
PAIR_KEYS = Phrase(
    "← → files     Space next likeness     ↑ ↓ PgUp PgDn both texts     wheel one     Esc back",
    "← → файлы     Пробел другая работа     ↑ ↓ PgUp PgDn оба текста     колесо один     Esc назад",
)
NOT_INSTALLED = Phrase(
    "The code of {name} is only in the project's repository.",
    "{name}: код есть только в репозитории проекта.",
)
NO_GAME = Phrase(
    "Only a lab with the guide's names starts from here. O shows the student's folder.",
    "Отсюда запускаются только работы с именами из руководства. O покажет папку студента.",
)
GAME_STARTS = Phrase("Starting the game of {name}…", "Запускается игра: {name}…")
GAME_DIED = Phrase(
    "The game ended with the code {n}. {words}", "Игра завершилась с кодом {n}. {words}"
)
RUN_ALL = Phrase("Run the students' code?", "Запустить код студентов?")
RUN_ONE = Phrase("Run this student's code?", "Запустить код этого студента?")
DO_NOT_RUN = Phrase("Do not run", "Не запускать")
RUN_ANYWAY = Phrase("Run with my rights", "Запустить с моими правами")

WHICH_WORKSHEET = Phrase("The worksheet that Moodle gave you", "Ведомость, скачанная из Moodle")
SAVE_AS = {".csv": GRADEBOOK, ".html": PAGE, "-marks.csv": WORKSHEET, "-feedback.zip": FEEDBACK}
NOT_SAVED = Phrase("The file was not saved", "Файл не сохранён")

OLD_COMMENT = Phrase(
    "Your comment on the earlier files: “{words}”.", "Комментарий к прежним файлам: «{words}»."
)
OLD_NOTE = Phrase(
    "Your note on the earlier files: “{note}”.", "Заметка к прежним файлам: «{note}»."
)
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
