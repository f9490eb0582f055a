"""What the reports and the window say of a student's lab, and of the files that go to Moodle."""

from enum import Enum

from common.language import Phrase
from course.grading.model.labs.lab import NotRun
from course.grading.model.worksheet import WorksheetProblem

# The command line

GRADE_DESCRIPTION = Phrase(
    "Run the check on every lab of a class, and write the reports. The marks are those that you "
    "gave in `review`.",
    "Запустить проверку всех работ группы и записать отчёты. Оценки берутся те, что вы поставили "
    "в `review`.",
)
LAB_HELP = Phrase(
    "which lab it is, where the files don't say", "какая это работа, если по файлам не видно"
)
TRUST_HELP = Phrase(
    "where the students' code cannot be confined, run it with your own rights",
    "если код студентов нельзя изолировать, запускать его с вашими правами",
)
WORKSHEET_FILES = Phrase("DOWNLOADED FILLED", "СКАЧАННАЯ ЗАПОЛНЕННАЯ")
WORKSHEET_HELP = Phrase(
    "put your marks into Moodle's grading worksheet", "внести ваши оценки в ведомость из Moodle"
)
FEEDBACK_HELP = Phrase(
    "write a zip for Moodle, with a page for each student",
    "записать для Moodle zip-архив со страницей для каждого студента",
)
EXIT_STATUSES = {
    "0": Phrase("every lab is whole", "все работы готовы"),
    "1": Phrase("some lab is not, or was not run", "есть неготовая или незапущенная работа"),
    "2": Phrase("a wrong call", "ошибка в вызове"),
}
TRY_REVIEW = Phrase(
    "To mark in a window: python -m course review PATH",
    "Поставить оценки в окне: python -m course review ПУТЬ",
)
NOT_CONFINED = Phrase(
    "The students' code cannot be confined here: that takes Linux with bubblewrap. It would run "
    "with your rights, so it could read, change or delete any of your files, and use the network. "
    "A careless slip in a lab is enough for that.",
    "Здесь нельзя изолировать код студентов: для этого нужен Linux с bubblewrap. Код получит ваши "
    "права: сможет читать, менять и удалять любые ваши файлы и выходить в сеть. Для этого хватит "
    "и случайной ошибки в работе.",
)
SHARED_SCREEN = Phrase(
    "The labs' windows will open on your screen, one lab at a time. Leave the mouse and the "
    "keyboard alone until they are done.",
    "Окна работ будут по очереди открываться на вашем экране. Пока проверка не закончится, не "
    "трогайте мышь и клавиатуру.",
)
TRY_TRUST = Phrase(
    "So nothing was run. To run it all the same, add --trust.",
    "Поэтому ничего не запускалось. Чтобы всё же запустить, добавьте --trust.",
)

# A lab

HEADING = Phrase("The labs of a class", "Проверка лабораторных работ")
ABOUT = Phrase(
    "The check runs each lab stage by stage, and leaves some rules to the eye. The mark is yours "
    "to give.",
    "Проверка запускает каждую работу по этапам, а часть правил оставляет вам. Оценку ставите вы.",
)
LABS = {
    "nonogram": Phrase("Nonogram", "Японский кроссворд"),
    "duckdefense": Phrase("Duck Defense", "Утиная оборона"),
    "bubbles": Phrase("Bubbles", "Пузыри"),
    "dragon": Phrase("Dragon over the City", "Дракон над городом"),
    "cannon": Phrase("Cannon", "Пушка"),
}
STAGES = Phrase(
    "Lab: {lab}, stages done: {done} of {total}.",
    "Работа: {lab}, этапов готово: {done} из {total}.",
)
LAB = Phrase("Lab: {lab}.", "Работа: {lab}.")
BROKEN_RULES = Phrase("Not met: {names}.", "Не выполнено: {names}.")
WHICH_LAB = Phrase(
    "The files don't show which lab this is: say it with --lab.",
    "По файлам не видно, какая это работа: укажите её в --lab.",
)
NOT_RUN = {
    NotRun.WAITING: Phrase("The check has yet to finish.", "Проверка ещё не закончена."),
    NotRun.OTHER_NAMES: Phrase(
        "Not run: it is in another language, or lacks the guide's names.",
        "Не запускалась: написана на другом языке или без имён из руководства.",
    ),
    NotRun.NOT_TRUSTED: Phrase(
        "Not run: that needs your consent.", "Не запускалась: для этого нужно ваше согласие."
    ),
    NotRun.OTHER_SYSTEM: Phrase(
        "It did not run here: it needs Windows, or a library that is not installed.",
        "Здесь не запустилась: ей нужна Windows или библиотека, которая не установлена.",
    ),
    NotRun.NO_DISPLAY: Phrase(
        "Its windows were not checked: that needs Tk and, on Linux, Xvfb.",
        "Окна не проверены: для этого нужен Tk, а в Linux ещё и Xvfb.",
    ),
    NotRun.TOO_LARGE: Phrase(
        "Not run: its folder is over the check's limits.",
        "Не запускалась: папка работы больше, чем допускает проверка.",
    ),
    NotRun.BROKE_OFF: Phrase(
        "The check broke off with no verdict: try this lab by hand.",
        "Проверка оборвалась, не дав ответа: посмотрите работу сами.",
    ),
}
NOT_UNPACKED = Phrase(
    "Not run: the lab may be in an archive that was not opened: {names}.",
    "Не запускалась: возможно, работа в архиве, который не удалось открыть: {names}.",
)
ONLY_BUILT = Phrase(
    "Not run: the program lies in a folder of build output, which is not searched: {names}.",
    "Не запускалась: программа лежит в папке сборки, а там работу не ищут: {names}.",
)
OTHER_LABS = Phrase(
    "Also handed in, and not checked: {names}.", "Сдано также, но не проверялось: {names}."
)
CHANGED_COMMON = Phrase("Changed in common/: {names}.", "Изменено в common/: {names}.")
SIMILAR = Phrase("The code is like: {names}.", "Код похож на: {names}.")
OUR_ANSWER = Phrase("our answer", "наше решение")
COMMENT = Phrase("Your comment to the student: {words}", "Ваш комментарий студенту: {words}")
TICKED = Phrase("You ticked: {rules}.", "Вы отметили: {rules}.")
MESSAGES = Phrase("The check's messages", "Сообщения проверки")

# A student's own page

MARK = Phrase("Mark: {mark}", "Оценка: {mark}")
NO_MARK = Phrase("No mark has been given yet.", "Оценка пока не поставлена.")
RULES = Phrase("Rules", "Правила")
BY_THE_CHECK = Phrase("the check passed it", "проверка пройдена")
SO_FAR = Phrase("passed, as far as the check got", "пройдено на проверенных этапах")
NOT_MET = Phrase("not met", "не выполнено")
BY_THE_INSTRUCTOR = Phrase("ticked by the instructor", "отмечено преподавателем")
NOT_TICKED = Phrase("not ticked", "не отмечено")

# Moodle

FILLED = Phrase("Grades in the worksheet: {n}.", "Оценок в ведомости: {n}.")
TICK_THE_BOX = Phrase(
    "In Moodle choose “Upload grading worksheet”, and tick the box “Allow updating records…”.",
    "Загружая ведомость в Moodle, отметьте флажок «Разрешить обновление записей…».",
)
NOTHING_HANDED_IN = Phrase(
    "Handed in nothing, and so got no grade: {names}.",
    "Ничего не сдали и остались без оценки: {names}.",
)
NOT_DOWNLOADED = Phrase(
    "Handed in, but the work is not in this zip. Download it again for: {names}.",
    "Сдали работу, но в этом архиве её нет. Скачайте его заново: {names}.",
)
NOT_COMPARED = Phrase(
    "The files' names do not show the assignment. Make sure that this is its worksheet.",
    "По именам файлов не видно, какое это задание. Убедитесь, что ведомость от него.",
)
NO_ROW = Phrase(
    "Marked, but not in the worksheet: {names}.", "Оценены, но в ведомости их нет: {names}."
)
LOCKED = Phrase(
    "Moodle has locked these grades, and will skip them: {names}.",
    "Эти оценки в Moodle заблокированы и не изменятся: {names}.",
)
UPLOAD_FEEDBACK = Phrase(
    "Upload it only to the assignment “{name}”: in another, it would reach the wrong students.",
    "Загружайте архив только в задание «{name}»: в другом он попадёт не к тем студентам.",
)
UNREACHABLE = Phrase(
    "These have no Moodle ID, so Moodle will skip their pages. Send them yourself: {names}.",
    "У этих работ нет ID в Moodle, и их страницы он пропустит. Отправьте их сами: {names}.",
)
PROBLEMS: dict[Enum, Phrase] = {
    WorksheetProblem.NOT_A_WORKSHEET: Phrase(
        "This is not a grading worksheet as Moodle gives it, in English or in Russian.",
        "Это не ведомость оценок в том виде, в каком её выдаёт Moodle на русском или английском.",
    ),
    WorksheetProblem.ANOTHER_ASSIGNMENT: Phrase(
        "The worksheet has nobody of this class. Download it from the same assignment as the zip.",
        "В ведомости нет никого из этой группы. Скачайте её из того же задания, что и архив.",
    ),
    WorksheetProblem.ANOTHER_NUMBER: Phrase(
        "By the ends of the files' names, the worksheet is for assignment {theirs}, and the class "
        "for {ours}.",
        "Судя по концам имён файлов, ведомость взята из задания {theirs}, а работы — из {ours}.",
    ),
    WorksheetProblem.SAME_NAME: Phrase(
        "The worksheet knows a team only by its name, and these are alike: {names}.",
        "В ведомости команду можно узнать только по названию, а эти совпадают: {names}.",
    ),
    WorksheetProblem.OVER_THE_MAXIMUM: Phrase(
        "The maximum is {maximum:g}, and you gave more points to: {names}.",
        "Максимальная оценка — {maximum:g}, а вы поставили больше: {names}.",
    ),
    WorksheetProblem.NOT_ON_THE_SCALE: Phrase(
        "This assignment has a scale, and it lacks the points that you gave to: {names}.",
        "Это задание оценивается по шкале, и в ней нет поставленных вами баллов: {names}.",
    ),
}
