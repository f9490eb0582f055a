"""What the check command and its reports say."""

from common.language import Phrase
from common.view.text import install_hint
from nonogram.model.grading.checklist import Status
from nonogram.model.grading.entries import Reason
from nonogram.model.grading.sharing import Likeness
from nonogram.model.solver.steps import Technique, Verdict

# The command line

DESCRIPTION = Phrase(
    "Check puzzle files: can each be read, and has it exactly one solution?",
    "Проверить файлы кроссвордов: читается ли каждый и единственно ли его решение.",
)
PATH = Phrase("PATH", "ПУТЬ")
SECONDS = Phrase("SECONDS", "СЕКУНДЫ")
PATH_HELP = Phrase("a puzzle file, or a folder to search", "файл кроссворда или папка для поиска")
JSON_HELP = Phrase("print JSON instead of text", "вывести JSON вместо текста")
HTML_HELP = Phrase("write a page with every picture", "записать страницу со всеми рисунками")
CSV_HELP = Phrase("write a table for a spreadsheet", "записать таблицу для Excel")
TIMEOUT_HELP = Phrase(
    "time to solve each file (default: {seconds})",
    "время на решение одного файла (по умолчанию {seconds})",
)
BY_STUDENT_HELP = Phrase(
    "take each subfolder as a student's repository, and apply the assignment's checklist",
    "считать каждую подпапку репозиторием студента и проверить её по чеклисту задания",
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
    "--by-student needs a folder that has a subfolder for each student.",
    "Для --by-student нужна папка, в которой у каждого студента своя подпапка.",
)
SAME_OUTPUT = Phrase(
    "--html and --csv need different files.", "Для --html и --csv нужны разные файлы."
)
WRITTEN = Phrase("Wrote {path}", "Записан файл {path}")
PROGRESS = Phrase("Checked {done} of {total}", "Проверено {done} из {total}")
INTERRUPTED = Phrase("The check was stopped.", "Проверка прервана.")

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
    Reason.LINK: Phrase("link to a folder", "ссылка на папку"),
    Reason.BUILT_PICTURE: Phrase("picture only in build output", "рисунок только в папке сборки"),
}

# Students

STATUSES = {
    Status.PASS: Phrase("pass", "зачёт"),
    Status.BY_HAND: Phrase("check by hand", "проверить вручную"),
    Status.FAIL: Phrase("fail", "незачёт"),
}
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
    "The checklist is met, but there is more that was not read: {names}.",
    "Чеклист выполнен, но прочитано не всё: {names}.",
)
STRIPS = Phrase(
    "One cell thick, so perhaps no picture: {names}.",
    "Толщиной в одну клетку, возможно, не рисунок: {names}.",
)
REPEATED = Phrase(
    "Not counted again, as the picture is the same: {names}.", "Повторы рисунка не в счёт: {names}."
)
SEVERAL = Phrase("Several solutions: {names}.", "Несколько решений: {names}.")
SHARES = Phrase("Shares a picture with {names}.", "Общий рисунок с другими студентами: {names}.")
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
STUDENTS = Phrase("Students", "Студенты")
FILES = Phrase("Files", "Файлы")
PICTURES = Phrase("Pictures", "Рисунки")
AMBIGUOUS = Phrase("Ambiguous cells:", "Неоднозначные клетки:")
TO_LOOK_AT = Phrase("Files to look at", "На что обратить внимание")
CHECKLIST = Phrase(
    "The checklist: at least two pictures, of different sizes, with no clues stored. "
    "An unreadable file or several solutions fail nobody.",
    "Чеклист: не меньше двух рисунков разных размеров, числа в файлах не хранятся. "
    "Непрочитанный файл или несколько решений — не повод для незачёта.",
)
SHARED_HELP = Phrase(
    "Each is compared with the first in its row; the order does not tell who drew it.",
    "Каждый сравнивается с первым в своём ряду; порядок не говорит о том, кто автор.",
)
LEGEND_BLACK = Phrase("black here, white in a second solution", "чёрная, а во втором решении белая")
LEGEND_WHITE = Phrase("white here, black in a second solution", "белая, а во втором решении чёрная")
SOLVED_FROM_CLUES = Phrase("drawn by the solver", "рисунок найден решателем")
ENLARGE = Phrase("Enlarge", "Увеличить")
TO_SUMMARY = Phrase("↑ summary", "↑ к сводке")
IN_SECONDS = Phrase("{seconds} s", "{seconds} с")
COLUMNS = {
    "student": Phrase("student", "студент"),
    "status": Phrase("result", "итог"),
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
}
YES = Phrase("yes", "да")
NO = Phrase("no", "нет")
