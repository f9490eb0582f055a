"""What the reports say about the checklist's items, and about how a class was divided."""

from common.language import Phrase
from course.grading.model.items import Standing

# The command line

FOLDER = Phrase("FOLDER", "ПАПКА")
DEPTH_HELP = Phrase(
    "how many levels below each PATH the students lie: 0 for ann.zip bob.zip, 2 for a folder of "
    "groups",
    "на какой глубине от каждого ПУТИ лежат работы: 0 для ann.zip bob.zip, 2 для папки с группами",
)
GIVEN_HELP = Phrase(
    "files that you handed out, which are not reported as shared",
    "файлы, которые вы раздали сами: совпадением они не считаются",
)
NOBODY_AT_DEPTH = Phrase(
    "No folder or archive lies at --depth {depth}.",
    "На глубине --depth {depth} нет ни папок, ни архивов.",
)
WRITTEN_EARLY = Phrase(
    "Wrote {path} with every result. It will be written again with the solver's verdicts.",
    "Ведомость {path} записана со всеми итогами. Вердикты решателя будут дописаны в неё позже.",
)

# A class

SEVERAL_PEOPLE = Phrase(
    "“{student}” is taken for one student, but seems to hold the work of several: {names}. "
    "If so, say with --depth how many levels down the students lie.",
    "«{student}» считается одним студентом, но похоже, что внутри работы нескольких: {names}. "
    "Если так, укажите в --depth, на какой глубине лежат работы.",
)
NOBODYS = Phrase(
    "These files belong to no student: {names}.",
    "Эти файлы не относятся ни к одному студенту: {names}.",
)

# A student

STANDINGS = {
    Standing.LOOK: Phrase("look at the files", "посмотрите файлы"),
    Standing.NOT_IN_ORDER: Phrase("files not in order", "файлы не в порядке"),
    Standing.IN_ORDER: Phrase("files in order", "файлы в порядке"),
    Standing.FAILED: Phrase("fail", "незачёт"),
    Standing.PASSED: Phrase("pass", "зачёт"),
}
NO_PROGRAM = Phrase("No program was found.", "Программа не найдена.")
NAMESAKES = Phrase(
    "May be the same person as {names}.", "Возможно, это тот же студент, что и {names}."
)
PENDING = Phrase("pending", "ещё решается")
PENDING_FILES = Phrase("Verdicts pending: {names}.", "Вердиктов пока нет: {names}.")
ITEMS = {
    "1": Phrase("two pictures of different sizes", "два рисунка разных размеров"),
    "2": Phrase("offers a choice of file at start", "при запуске предлагает выбрать файл"),
    "3": Phrase("opens it and shows the right clues", "открывает его и верно выводит числа"),
    "4": Phrase("left click toggles only unlocked cells", "левый клик красит, если нет блокировки"),
    "5": Phrase("right click locks and unlocks", "правый клик ставит и снимает блокировку"),
    "6": Phrase("a victory ends the game", "победа завершает игру"),
}
TICKED = Phrase(
    "Items checked: {n} of 6. You ticked: {items}.",
    "Проверено пунктов: {n} из 6. Вы отметили: {items}.",
)
NEW_COLUMNS = {
    "id": Phrase("Moodle ID", "ID в Moodle"),
    **{item: Phrase(f"{item}. {en}", f"{item}. {ru}") for item, (en, ru) in ITEMS.items()},
    "checked": Phrase("items checked of 6", "проверено пунктов из 6"),
}
