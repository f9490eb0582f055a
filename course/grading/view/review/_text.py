"""More words of the review window."""

from common.language import Phrase
from course.grading.model.review.files import Part
from course.grading.view._text import ITEMS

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

FOLDER = Phrase("Folder", "Папка")
LINK = Phrase("Link", "Ссылка")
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

UNSAVED = Phrase("Your latest marks are not stored", "Последние оценки не сохранены")
UNSAVED_WHY = Phrase(
    "{reason}\n\nIf you close the window, they are lost. Save the gradebook to keep them.",
    "{reason}\n\nЕсли закрыть окно, они пропадут. Сохраните ведомость: оценки попадут в неё.",
)
CLOSE_ANYWAY = Phrase("Close anyway", "Всё равно закрыть")
