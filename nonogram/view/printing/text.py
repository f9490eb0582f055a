"""The words of printing: on the page, on the command line and in the windows."""

from common.language import Phrase
from nonogram.model.solver.steps import Verdict

# On the page

ANSWER = Phrase("Answer", "Ответ")
REMARKS = {
    Verdict.MULTIPLE: Phrase("One of several answers", "Один из нескольких ответов"),
    Verdict.UNKNOWN: Phrase("Answer; there may be others", "Ответ; возможны и другие"),
}
PART = Phrase(
    "{size}. Join the {count} pages edge to edge: this one goes in row {row}, place {column}.",
    "{size}. Склейте {count} {count:лист|листа|листов} край в край: "
    "это лист {column} в ряду {row}.",
)

# Notes

VERDICT_NOTES = {
    Verdict.MULTIPLE: Phrase(
        "The puzzle has several solutions, and the answer shows one of them.",
        "У кроссворда несколько решений, в ответе показано одно из них.",
    ),
    Verdict.NONE: Phrase(
        "The puzzle has no solution, so it has no answer.",
        "У кроссворда нет решения, поэтому нет и ответа.",
    ),
    Verdict.UNKNOWN: Phrase(
        "The time ran out before the answer was proved to be the only one.",
        "Доказать, что ответ единственный, за отведённое время не удалось.",
    ),
}
UNSOLVED = Phrase(
    "No solution was found in {seconds:g} s, so the puzzle has no answer.",
    "За {seconds:g} с решение не найдено, поэтому кроссворд остался без ответа.",
)
IN_PARTS = Phrase(
    "The clues would be too small on one page, so the puzzle takes {count}, to be joined.",
    "На одном листе числа вышли бы слишком мелкими, поэтому кроссворд разбит на {count} "
    "{count:лист|листа|листов} для склейки.",
)
MISSING_LETTERS = Phrase(
    "Some letters are printed as “?”, because no font was found for them: {letters}. "
    "For Cyrillic, install DejaVu Sans, Liberation Sans or Arial.",
    "Вместо некоторых букв напечатан «?»: для них не нашлось шрифта ({letters}). "
    "Для кириллицы установите DejaVu Sans, Liberation Sans или Arial.",
)
WRITTEN = Phrase(
    "Saved {path}: {puzzles} {puzzles:puzzle|puzzles} on {pages} A4 {pages:page|pages}.",
    "Сохранён файл {path}: {puzzles} {puzzles:кроссворд|кроссворда|кроссвордов} "
    "на {pages} {pages:листе|листах|листах} A4.",
)

# The command line

DESCRIPTION = Phrase(
    "Make A4 worksheets of puzzles, as one PDF. Small puzzles share a page, and very large ones "
    "are cut into pages to be joined.",
    "Собрать кроссворды в один PDF для печати на A4. Маленькие печатаются по несколько на листе, "
    "а очень большие разбиваются на листы для склейки.",
)
FILE_HELP = Phrase("a puzzle, in any format that opens", "кроссворд в любом известном формате")
OUTPUT_HELP = Phrase("the PDF to write", "куда записать PDF")
ANSWERS_HELP = Phrase("add the answers, on separate pages", "добавить ответы на отдельных листах")
FORCE_HELP = Phrase("replace the PDF if it exists", "заменить PDF, если он уже есть")
NOTHING_WRITTEN = Phrase("No PDF was written.", "PDF не записан.")

# The windows

PRINT = Phrase("Print…", "Печать…")
PRINT_ALL = Phrase("Print all…", "Напечатать все…")
PRINT_ONE_HEADING = Phrase("Print the puzzle", "Печать кроссворда")
PRINT_ALL_HEADING = Phrase("Print all the puzzles", "Печать всех кроссвордов")
ASK_ANSWERS = Phrase(
    "This saves a PDF for A4 paper. Answers go on separate pages.",
    "Получится PDF для листов A4. Ответы печатаются на отдельных листах.",
)
WITHOUT_ANSWERS = Phrase("No answers", "Без ответов")
WITH_ANSWERS = Phrase("With answers", "С ответами")
SAVE_TITLE = Phrase("Save the PDF", "Сохранить PDF")
ALL_FILE_NAME = Phrase("nonograms", "кроссворды")
MAKING = Phrase("Making the PDF…", "Готовим PDF…")
READY = Phrase("Ready to print", "Можно печатать")
NOT_SAVED = Phrase("The PDF was not saved", "PDF не сохранён")
