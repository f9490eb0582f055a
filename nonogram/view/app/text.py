"""The finished game's text, in English and Russian."""

from common.language import Phrase
from nonogram.model.app.difficulty import Difficulty

# The command line

DESCRIPTION = Phrase(
    "A Japanese crossword: find the picture that the numbers describe.",
    "Японский кроссворд: найдите рисунок, зашифрованный в числах.",
)
FILE = Phrase("FILE", "ФАЙЛ")
FILE_HELP = Phrase(
    "puzzles to play, or folders of them; without any, a list to choose from",
    "файлы кроссвордов или папки с ними; без них откроется список для выбора",
)
COMMANDS_HEADING = Phrase(
    "commands, in place of FILE (each has its own --help)",
    "команды вместо ФАЙЛА (у каждой есть свой --help)",
)
COMMANDS = {
    "check": Phrase("check puzzle files, or a whole class's", "проверить файлы или работы группы"),
    "review": Phrase("mark a class in a window", "оценить работы группы в окне"),
    "edit": Phrase(
        "draw a puzzle, or import an image", "нарисовать кроссворд или сделать его из картинки"
    ),
    "convert": Phrase("write a puzzle in another format", "записать кроссворд в другом формате"),
    "generate": Phrase("make a random puzzle", "создать случайный кроссворд"),
    "print": Phrase("make A4 worksheets as a PDF", "подготовить PDF для печати на листах A4"),
}
EDIT_DESCRIPTION = Phrase(
    "Draw a puzzle or import an image, and see at once whether it is fair.",
    "Нарисовать кроссворд или сделать его из картинки и сразу увидеть, решается ли он.",
)
EDIT_FILE_HELP = Phrase(
    "a puzzle to edit, an image to import, or a name for a new puzzle",
    "кроссворд для правки, картинка для импорта или имя нового кроссворда",
)

# The chooser

EXIT = Phrase("Exit", "Выход")
CHOOSE = Phrase("Choose a puzzle", "Выберите кроссворд")
SOLVED_COUNT = Phrase("{solved} of {total} solved", "Решено {solved} из {total}")
# These say how much work a puzzle is. "Easy" and "hard" are kept for the levels of random ones.
DIFFICULTIES = {
    Difficulty.WARM_UP: Phrase("warm-up", "разминка"),
    Difficulty.SHORT: Phrase("short", "недолгий"),
    Difficulty.LONG: Phrase("long", "долгий"),
    Difficulty.MARATHON: Phrase("marathon", "марафон"),
    Difficulty.TRICKY: Phrase("tricky", "хитрый"),
}
BEGUN = Phrase("begun", "начат")
WITH_HINTS = Phrase("with hints", "с подсказкой")
OPEN = Phrase("Open…", "Открыть…")
OPEN_TITLE = Phrase("Open a puzzle", "Открыть кроссворд")
RECENT = Phrase("Recent files", "Недавние файлы")
NO_RECENT = Phrase(
    "Files that you open will be listed here.", "Здесь появятся открытые вами файлы."
)
OPENING = Phrase("Opening the file…", "Открываем файл…")
CANNOT_OPEN = Phrase("The file cannot be opened", "Не удаётся открыть файл")
MORE_REFUSED = Phrase(
    "{count} more {count:file|files} cannot be opened; the terminal says why.",
    "Не {count:открылся|открылись|открылись} ещё {count} {count:файл|файла|файлов}; "
    "причины — в терминале.",
)
MAKE_A_PUZZLE = Phrase("Make a puzzle", "Создать кроссворд")
IMPORT_THIS = Phrase("Import…", "Импортировать…")

# Random puzzles

RANDOM = Phrase("Random puzzle", "Случайный кроссворд")
RANDOM_TITLE = Phrase("Random {width}×{height}", "Случайный {width}×{height}")
RANDOM_DETAILS = Phrase(
    "Choose a level, then a size. Easy and Normal are solved line by line. In Hard you also "
    "have to try a cell and see what follows. There is always one solution.",
    "Выберите уровень, а затем размер. Лёгкий и обычный решаются по строкам и столбцам, "
    "а в трудном придётся ещё и рассуждать от противного. Решение всегда одно.",
)
RANDOM_UNFINISHED = Phrase("Or go back to an unfinished one:", "Или вернитесь к начатому:")
PLAYED_FOR = Phrase("{width}×{height}, played for {time}", "{width}×{height}, на часах {time}")
LEVELS = {
    "easy": Phrase("Easy", "Лёгкий"),
    "normal": Phrase("Normal", "Обычный"),
    "hard": Phrase("Hard", "Трудный"),
}
LEVEL_HELP = Phrase(
    "easy and normal (the default) are solved line by line; hard is not",
    "easy и normal (по умолчанию) решаются по строкам и столбцам, а для hard этого мало",
)
NONE_FOUND = Phrase(
    "No hard puzzle was found in {tries} tries. A tiny or a thin grid may have none.",
    "За {tries} {tries:попытку|попытки|попыток} трудный кроссворд не нашёлся. "
    "На крошечном или узком поле его может и не быть.",
)

# The board

PLACE = Phrase("Row {row}, column {column}", "Строка {row}, столбец {column}")
RUNS = Phrase(
    "Row {row}: a run of {across}\nColumn {column}: a run of {down}",
    "Строка {row}, столбец {column}\nОтрезки: ↔ {across}, ↕ {down}",
)
UNDO = Phrase("Undo", "Отменить")
REDO = Phrase("Redo", "Вернуть")
ZOOM_OUT = Phrase("Zoom −", "Мельче")
ZOOM_IN = Phrase("Zoom +", "Крупнее")
WHOLE_BOARD = Phrase("Whole board (F)", "Всё поле (F)")
PAUSE = Phrase("Pause (P)", "Пауза (P)")
END_PAUSE = Phrase("Go on (P)", "Продолжить (P)")
PAUSED = Phrase("Paused", "Пауза")
HOW_TO_GO_ON = Phrase(
    "Click here or press P to go on.", "Чтобы продолжить, щёлкните здесь или нажмите P."
)
MORE = Phrase("More…", "Ещё…")
MORE_HEADING = Phrase("More", "Ещё")
BACK = Phrase("Back", "Назад")
RESTART = Phrase("Restart", "Начать заново")
BEST_TIMES = Phrase("Best times", "Рекорды")
PUZZLES = Phrase("Puzzles", "К списку")
STEP = Phrase("{number} of {total} · {name}", "{number} из {total} · {name}")
PREVIOUS = Phrase("Previous", "Назад")
NEXT = Phrase("Next", "Далее")
CONTROLS = Phrase(
    "Left click or Space fills a cell, right click or X puts a dot. Drag to paint a line.\n"
    "Click a number to strike it out. Arrows move the cursor, and F shows the whole board.",
    "Левая кнопка или пробел — закрасить, правая или X — точка. "
    "Зажмите кнопку, чтобы провести линию.\n"
    "Щелчок по числу зачёркивает его. Стрелки двигают курсор, F показывает всё поле.",
)

UNFINISHED = Phrase("You have started this puzzle", "Этот кроссворд уже начат")
UNFINISHED_DETAILS = Phrase(
    "Your board was saved after {time} of play.", "Ваши отметки сохранены, на часах {time}."
)
CONTINUE = Phrase("Continue", "Продолжить")
START_OVER = Phrase("Start over", "Начать заново")
RESTART_QUESTION = Phrase("Start this puzzle over?", "Начать кроссворд заново?")
RESTART_DETAILS = Phrase(
    "The board and the time will be cleared.", "Поле очистится, и время пойдёт с нуля."
)

SOLVED_IN = Phrase("“{title}” is solved in {time}.", "Кроссворд «{title}» решён за {time}.")
SOLUTION_SHOWN = Phrase("This is the solution.", "Перед вами решение.")
NOT_RANKED = Phrase("A time with help is not ranked.", "Решение с подсказками в рекорды не идёт.")
NEXT_PUZZLE = Phrase("Next puzzle", "Следующий кроссворд")
UP_NEXT = Phrase(
    "Press N for the next puzzle: “{title}”.",
    "Нажмите N, чтобы открыть следующий кроссворд: «{title}».",
)
BEST_TIMES_OF = Phrase("Best times: {title}", "Рекорды: {title}")

OTHER_PICTURE = Phrase("Every clue is met", "Все числа сходятся")
OTHER_PICTURE_DETAILS = Phrase(
    "But the author drew a different picture: this puzzle has several solutions. "
    "You can finish here, or go on with the differences marked.",
    "Но автор задумал другой рисунок: у этого кроссворда несколько решений. "
    "Можно закончить на этом или продолжить — отличия будут отмечены.",
)
FINISH = Phrase("Finish here", "Закончить")
GO_ON = Phrase("Go on", "Продолжить")
DIFFERENCES = Phrase(
    "The framed cells differ from the author's picture.",
    "Обведённые клетки отличаются от рисунка автора.",
)
