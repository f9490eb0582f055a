"""What the check command and its reports say."""

from enum import Enum

from common.language import Phrase
from common.view.text import install_hint
from course.grading.model.checklist import Doubt, Status
from course.grading.model.labs.lab import LabStatus
from course.grading.model.report import OutputProblem
from course.grading.model.sharing import Likeness
from course.grading.model.student import Result
from course.grading.model.zip_limits import ZipProblem
from nonogram.model.formats.skipping import Reason
from nonogram.model.solver.steps import Technique, Verdict

# The command line

DESCRIPTION = Phrase(
    "Check puzzle files: can each be read, and has it exactly one solution?",
    "Проверить файлы кроссвордов: читается ли каждый и единственно ли его решение.",
)
PATH = Phrase("PATH", "ПУТЬ")
SECONDS = Phrase("SECONDS", "СЕКУНДЫ")
PATH_HELP = Phrase("a puzzle file, a folder or a zip", "файл кроссворда, папка или zip-архив")
CLASS_HELP = Phrase(
    "Moodle's zip, or a folder with a subfolder or a zip for each student",
    "архив из Moodle или папка, где у каждого студента своя подпапка или архив",
)
JSON_HELP = Phrase("print JSON instead of text", "вывести JSON вместо текста")
HTML_HELP = Phrase("write a page with every picture", "записать страницу со всеми рисунками")
CSV_HELP = Phrase("write a table for a spreadsheet", "записать таблицу для Excel")
GRADEBOOK_HELP = Phrase(
    "write a table with a row for each student; implies --by-student",
    "записать ведомость, по строке на студента; включает --by-student",
)
TIMEOUT_HELP = Phrase(
    "time to solve each file (default: {seconds})",
    "время на решение одного файла (по умолчанию {seconds})",
)
BY_STUDENT_HELP = Phrase(
    "take each subfolder or zip as a student's work, as in Moodle's download, and check "
    "their picture files",
    "считать каждую подпапку или zip-архив работой студента, как в выгрузке из Moodle, и "
    "проверить в ней файлы рисунков",
)
EXIT_STATUS = Phrase("exit status", "код завершения")
EXIT_STATUSES = {
    "0": Phrase("every puzzle has one solution", "у каждого кроссворда одно решение"),
    "1": Phrase(
        "some puzzle has not, or a file is refused",
        "есть кроссворд с другим вердиктом или непрочитанный файл",
    ),
    "2": Phrase("a wrong call", "ошибка в вызове"),
}
NO_STUDENTS = Phrase(
    "A class is a folder or a zip that has a subfolder for each student, or a zip for each.",
    "Нужна папка или zip-архив, где у каждого студента своя подпапка или свой архив.",
)
SAME_OUTPUT = Phrase("The reports need different files.", "Отчётам нужны разные файлы.")
WRITTEN = Phrase("Wrote {path}", "Записан файл {path}")
PROGRESS = Phrase("Checked {done} of {total}", "Проверено {done} из {total}")
INTERRUPTED = Phrase("The check was stopped.", "Проверка прервана.")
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
    "Wrote {path} with every mark. It will be written again with the solver's verdicts.",
    "Ведомость {path} записана со всеми оценками. Вердикты решателя будут дописаны в неё позже.",
)
FORCE_HELP = Phrase(
    "let a report replace any file but a zip", "разрешить отчёту заменить любой файл, кроме zip"
)
TRY_FORCE = Phrase("To replace it, add --force.", "Чтобы всё же заменить его, добавьте --force.")
UNMARKED = Phrase(
    "{n} {n:student has|students have} no mark yet.",
    "Пока без оценки {n} {n:студент|студента|студентов}.",
)
MARKED_ELSEWHERE = Phrase(
    "Some of this work was marked in {places}. If that is the same class, say so in `review`.",
    "Часть этих работ уже оценена в {places}. Если это та же группа, подтвердите это в `review`.",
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

# Files

VERDICTS: dict[Verdict | None, Phrase] = {
    Verdict.UNIQUE: Phrase("one solution", "одно решение"),
    Verdict.MULTIPLE: Phrase("several solutions", "несколько решений"),
    Verdict.NONE: Phrase("no solution", "нет решений"),
    Verdict.UNKNOWN: Phrase("unknown", "неизвестно"),
    None: Phrase("refused", "не прочитан"),
}
TECHNIQUES = {
    Technique.LINES: Phrase("line logic", "логика линий"),
    Technique.PROBING: Phrase("probing", "пробы"),
    Technique.SEARCH: Phrase("search", "перебор"),
}
DIFFERS = Phrase(
    "a second solution differs in {n} {n:cell|cells} (from row {row}, column {column})",
    "второе решение отличается в {n} {n:клетке|клетках|клетках} "
    "(начиная со строки {row}, столбца {column})",
)
OUT_OF_TIME = Phrase("the time ran out", "время вышло")
STORES_CLUES = Phrase("stores its clues", "хранит числа")
QUOTED = Phrase("“{title}”", "«{title}»")
PROBLEMS: dict[Enum, Phrase] = {
    ZipProblem.DAMAGED: Phrase(
        "The zip is damaged, or is no zip.", "Архив повреждён или это не zip."
    ),
    ZipProblem.LOCKED: Phrase("The zip is locked with a password.", "Архив защищён паролем."),
    ZipProblem.UNKNOWN_METHOD: Phrase(
        "The zip is not compressed in the usual way (Deflate). Unpack it yourself.",
        "Архив сжат не обычным способом (Deflate). Распакуйте его сами.",
    ),
    ZipProblem.TOO_MANY_ZIPS: Phrase(
        "Zips lie inside each other deeper than the limit of {limit}.",
        "Вложенность архивов больше допустимой ({limit}).",
    ),
    ZipProblem.TOO_MANY_FOLDERS: Phrase(
        "Folders in the zip are nested deeper than the limit of {limit}.",
        "Вложенность папок в архиве больше допустимой ({limit}).",
    ),
    ZipProblem.LIST_TOO_LONG: Phrase(
        "The zip's list of entries is longer than the limit of {limit} MB.",
        "Список файлов в архиве длиннее допустимых {limit} МБ.",
    ),
    ZipProblem.TOO_MANY_ENTRIES: Phrase(
        "The zip has more entries than the limit of {limit}.",
        "Файлов и папок в архиве больше допустимых {limit}.",
    ),
    ZipProblem.TOO_MANY_BYTES: Phrase(
        "There is more to read in the zip than the limit of {limit} MB.",
        "В архиве пришлось бы прочитать больше допустимых {limit} МБ.",
    ),
    OutputProblem.ZIP: Phrase(
        "This is a zip, and no report replaces one. Give the report another name.",
        "Это zip-архив, а их отчёт не заменяет. Назовите отчёт иначе.",
    ),
    OutputProblem.OTHER_FILE: Phrase(
        "This file is no earlier report of this kind. Give the report another name.",
        "Этот файл — не прежний отчёт того же вида. Назовите отчёт иначе.",
    ),
    OutputProblem.WOULD_LOSE: Phrase(
        "This file holds marks or words that the new one would lose, in these rows: {names}. "
        "Give the new one another name.",
        "В этом файле есть оценки или записи, которых не будет в новом, в строках: "
        "{names}. Назовите новый файл иначе.",
    ),
}

# The summary

CHECKED = Phrase(
    "{n} {n:file|files} checked", "{n:Проверен|Проверено|Проверено} {n} {n:файл|файла|файлов}"
)
SKIPPED = Phrase(
    "{n} {n:file|files} skipped", "{n:Пропущен|Пропущено|Пропущено} {n} {n:файл|файла|файлов}"
)
STUDENT_COUNT = Phrase("{n} {n:student|students}", "{n} {n:студент|студента|студентов}")
AND_MORE = Phrase("{names} and {n} more", "{names} и ещё {n}")
NOTHING_FOUND = Phrase("No puzzle files were found.", "Файлы кроссвордов не найдены.")
TRY_BY_STUDENT = Phrase(
    "This is a class from Moodle. Add --gradebook FILE, or --by-student, to grade it.",
    "Это выгрузка из Moodle. Чтобы оценить работы, добавьте --gradebook ФАЙЛ или --by-student.",
)
TRY_REVIEW = Phrase(
    "To check the other items in a window, and mark: python -m nonogram review PATH",
    "Проверить остальные пункты в окне и поставить оценки: python -m nonogram review ПУТЬ",
)
TRY_LONGER = Phrase(
    "A longer --timeout may settle the unknown verdicts.",
    "Там, где ответ неизвестен, может помочь большее значение --timeout.",
)
TRY_SAT = install_hint(
    "The extra [sat] is much faster on hard puzzles: {}",
    "Трудные кроссворды гораздо быстрее решает дополнение [sat]: {}",
    "python-sat",
)
MAY_HIDE = Phrase(
    "Skipped, but may hold pictures: {names}.", "Пропущено, но может содержать рисунки: {names}."
)
REASONS = {
    Reason.TOOLS: Phrase("in .git and other tools' folders", "в .git и других служебных папках"),
    Reason.BUILD: Phrase("build output", "результаты сборки"),
    Reason.SOURCE: Phrase("source code and settings", "исходный код и настройки"),
    Reason.DOCUMENT: Phrase("documentation", "документация"),
    Reason.BINARY: Phrase("binary", "двоичные"),
    Reason.REPORT: Phrase("earlier report", "прежний отчёт"),
    Reason.UNKNOWN_BINARY: Phrase("unknown binary format", "неизвестный двоичный формат"),
    Reason.IMAGE: Phrase("image, not a puzzle", "изображение, но не кроссворд"),
    Reason.ARCHIVE: Phrase("archive", "архив"),
    Reason.LINK: Phrase("link to a folder or a site", "ссылка на папку или сайт"),
    Reason.BUILT_PICTURE: Phrase("picture only in build output", "рисунок только в папке сборки"),
    Reason.DECORATION: Phrase("icons and screenshots", "значки и снимки экрана"),
    Reason.OTHER_TEXT: Phrase("prose, markup and other text", "разметка и прочий текст"),
}

# Students

# In the order of the page.
STANDINGS: dict[Result | Status | LabStatus, Phrase] = {
    LabStatus.NOT_RUN: Phrase("not run", "не запускалась"),
    LabStatus.NOT_WHOLE: Phrase("not whole", "не готова"),
    LabStatus.WHOLE: Phrase("whole", "готова"),
    Status.LOOK: Phrase("look at the files", "посмотрите файлы"),
    Status.NOT_IN_ORDER: Phrase("files not in order", "файлы не в порядке"),
    Status.IN_ORDER: Phrase("files in order", "файлы в порядке"),
    Result.FAIL: Phrase("fail", "незачёт"),
    Result.PASS: Phrase("pass", "зачёт"),
    Result.POINTS: Phrase("points", "баллы"),
}
BY_HAND = Phrase("check by hand", "проверить вручную")  # In earlier releases' gradebooks.
CHANGED_SINCE = Phrase(
    "The files have changed since you marked “{result}”.",
    "После вашей оценки «{result}» файлы изменились.",
)
HOLDS_SEVERAL = Phrase(
    "This seems to be the work of several people: {names}.",
    "Похоже, здесь работы нескольких человек: {names}.",
)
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
MARKED = Phrase("{result} (marked)", "{result} (ваша оценка)")
COMMENT = Phrase("Your note: {note}", "Ваша заметка: {note}")
CLUES_INSTEAD = Phrase(
    "Stores clues, where the assignment wants only the picture: {names}.",
    "В файлах хранятся числа, а по заданию нужен только рисунок: {names}.",
)
NO_PICTURES = Phrase("No picture was found.", "Не найдено ни одного рисунка.")
ONE_PICTURE = Phrase("Only one picture was found.", "Найден только один рисунок.")
ONE_SIZE = Phrase("All the pictures are {size}.", "Все рисунки одного размера, {size}.")
WITH_CLUES = Phrase(
    "Not counted, as the clues are stored: {names}.", "Не в счёт, так как хранят числа: {names}."
)
UNREAD = Phrase(
    "Not read, perhaps the student's own format: {names}.",
    "Не прочитано, возможно, свой формат: {names}.",
)
UNREAD_BESIDES = Phrase(
    "Two sizes were found, but there is more that was not read: {names}.",
    "Два размера найдены, но прочитано не всё: {names}.",
)
DOUBTS = {
    Doubt.STRIP: Phrase(
        "One cell thick, so perhaps no picture: {names}.",
        "Толщиной в одну клетку, возможно, не рисунок: {names}.",
    ),
    Doubt.ICON: Phrase(
        "Perhaps icons rather than puzzles: {names}.",
        "Возможно, это значки, а не кроссворды: {names}.",
    ),
    Doubt.PART: Phrase(
        "Perhaps one picture with a stray blank line: {names}.",
        "Возможно, это один рисунок с лишней пустой строкой: {names}.",
    ),
    Doubt.CLUES_BESIDE: Phrase(
        "Perhaps only the answers to the stored clues: {names}.",
        "Возможно, это только ответы к хранящимся числам: {names}.",
    ),
    Doubt.TEST: Phrase(
        "Perhaps only data for tests: {names}.", "Возможно, это только данные для тестов: {names}."
    ),
    Doubt.NUMBERS: Phrase(
        "Perhaps scores or a size rather than a picture: {names}.",
        "Возможно, это очки или размер, а не рисунок: {names}.",
    ),
    Doubt.THICK: Phrase(
        "Read as enlarged, but perhaps a larger picture in thick strokes: {names}.",
        "Прочитано как увеличенное, но, возможно, это рисунок с толстыми линиями: {names}.",
    ),
    Doubt.BAD_ZIP: Phrase(
        "From a zip that was not read whole: {names}.",
        "Из архива, который прочитан не полностью: {names}.",
    ),
}
REPEATED = Phrase(
    "Not counted again, as the picture is the same: {names}.", "Повторы рисунка не в счёт: {names}."
)
SEVERAL = Phrase("Several solutions: {names}.", "Несколько решений: {names}.")
SHARES = Phrase("Shares a picture with {names}.", "Общий рисунок с другими студентами: {names}.")
SHARES_FILE = Phrase(
    "Has the same unread file as {names}.", "Тот же непрочитанный файл есть у других: {names}."
)
IDENTICAL = Phrase("Identical files that were not read", "Одинаковые непрочитанные файлы")
SHARED = Phrase("Pictures that students share", "Совпадающие рисунки")
LIKENESSES = {
    Likeness.SAME: Phrase("the same", "такой же"),
    Likeness.MIRRORED: Phrase("mirrored", "отражён"),
    Likeness.ROTATED: Phrase("rotated", "повёрнут"),
    Likeness.MIRRORED_AND_ROTATED: Phrase("mirrored and rotated", "отражён и повёрнут"),
}
NO_STUDENT = Phrase("Outside the students' folders", "Вне папок студентов")

# The page and the table

HEADING = Phrase("Nonogram check", "Проверка японских кроссвордов")
EVERYONE = Phrase("all students", "все студенты")
MORE_FILES = Phrase("{n} more", "Ещё {n}")
FILES = Phrase("Files", "Файлы")
PICTURES = Phrase("Pictures", "Рисунки")
AMBIGUOUS = Phrase("Ambiguous cells:", "Неоднозначные клетки:")
TO_LOOK_AT = Phrase("Files to look at", "На что обратить внимание")
CHECKLIST = Phrase(
    "Of the checklist's six items, the files show only the first: at least two pictures, of "
    "different sizes, with no clues stored. No program was run. The mark is yours to give.",
    "Из шести пунктов чеклиста по файлам виден только первый: не меньше двух рисунков разных "
    "размеров, числа в файлах не хранятся. Программы не запускались. Оценку ставите вы.",
)
SHARED_HELP = Phrase(
    "Each is compared with the first in its row; the order does not tell who drew it.",
    "Каждый сравнивается с первым в своём ряду; порядок не говорит о том, кто автор.",
)
LEGEND_BLACK = Phrase("black here, white in a second solution", "чёрная, а во втором решении белая")
LEGEND_WHITE = Phrase("white here, black in a second solution", "белая, а во втором решении чёрная")
SOLVED_FROM_CLUES = Phrase("drawn by the solver", "рисунок найден решателем")
ENLARGE = Phrase("Enlarge", "Увеличить")
IN_SECONDS = Phrase("{seconds} s", "{seconds} с")
COLUMNS = {
    "student": Phrase("student", "студент"),
    "result": Phrase("result", "итог"),
    "pictures": Phrase("pictures", "рисунков"),
    "sizes": Phrase("sizes", "размеры"),
    "notes": Phrase("notes", "замечания"),
    "path": Phrase("path", "путь"),
    "title": Phrase("title", "название"),
    "width": Phrase("width", "ширина"),
    "height": Phrase("height", "высота"),
    "verdict": Phrase("verdict", "вердикт"),
    "technique": Phrase("technique", "приём"),
    "seconds": Phrase("seconds", "секунды"),
    "clues": Phrase("clues stored", "числа в файле"),
    "error": Phrase("error", "ошибка"),
    "index": Phrase("index", "номер в файле"),
    "assumed": Phrase("assumed", "допущение"),
    "checklist": Phrase("by the checklist", "по чеклисту"),
    "mark": Phrase("your mark", "ваша оценка"),
    "comment": Phrase("your note", "ваша заметка"),
    "id": Phrase("Moodle ID", "ID в Moodle"),
    **{item: Phrase(f"{item}. {en}", f"{item}. {ru}") for item, (en, ru) in ITEMS.items()},
    "checked": Phrase("items checked of 6", "проверено пунктов из 6"),
    "lab": Phrase("lab", "работа"),
    "stages": Phrase("stages done", "этапов готово"),
    "ticks": Phrase("rules that you ticked", "отмеченные вами правила"),
    "to student": Phrase("your comment to the student", "ваш комментарий студенту"),
}
YES = Phrase("yes", "да")
NO = Phrase("no", "нет")
