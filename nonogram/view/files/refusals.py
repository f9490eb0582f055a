"""Put a BadFileError into words. Until it gets here, an error is only data."""

from enum import Enum

from common.decoding import BadFileError
from common.language import Language, Phrase
from common.view.text import NO_PILLOW, explain_file, printable
from nonogram.model.formats.problems import TaskProblem
from nonogram.view.files.picture_text import PICTURE_PROBLEMS

CANCELLED = Phrase("Cancelled. Nothing was written.", "Отменено. Ничего не записано.")
ONE_OF_SEVERAL = Phrase(
    "The file has only clues, and this picture may not be the only one that meets them.",
    "В файле только числа, и им может соответствовать не только этот рисунок.",
)

TASK_PROBLEMS: dict[Enum, Phrase] = {
    TaskProblem.NO_PILLOW: NO_PILLOW,
    TaskProblem.NO_FOLDER: Phrase("There is no such folder.", "Такой папки нет."),
    TaskProblem.NOT_A_FILE: Phrase(
        "This is a folder or a device, not a file.", "Это папка или устройство, а не файл."
    ),
    TaskProblem.READ_ONLY: Phrase("The file is read-only.", "Файл доступен только для чтения."),
    TaskProblem.UNWRITABLE: Phrase(
        "The file cannot be written ({cause}).", "Файл не удаётся записать ({cause})."
    ),
    TaskProblem.EXISTS: Phrase(
        "The file exists. Add --force to replace it.",
        "Такой файл уже есть. Чтобы заменить его, добавьте --force.",
    ),
    TaskProblem.UNKNOWN_EXTENSION: Phrase(
        "The name must end in one of {extensions}.",
        "Имя должно оканчиваться на одно из: {extensions}.",
    ),
    TaskProblem.NOTHING_FILLED: Phrase(
        "The picture has no filled cell, so it is no puzzle.",
        "В рисунке нет закрашенных клеток, и кроссворда из него не выйдет.",
    ),
    TaskProblem.TOO_TALL: Phrase(
        "At this width it would be {height} cells tall, and the limit is {limit}. "
        "The greatest --width for it is {width}.",
        "При такой ширине высота получится {height} при допустимых {limit}. "
        "Наибольшее значение --width для него — {width}.",
    ),
    TaskProblem.NO_FONT: Phrase(
        "No font for the titles was found: install DejaVu Sans, Liberation Sans or Arial.",
        "Не найден шрифт для названий: установите DejaVu Sans, Liberation Sans или Arial.",
    ),
    TaskProblem.NOT_PDF: Phrase("The name must end in .pdf.", "Имя должно оканчиваться на .pdf."),
    TaskProblem.IS_AN_INPUT: Phrase(
        "This is one of the puzzles. Choose another name for the PDF.",
        "Это один из кроссвордов. Выберите для PDF другое имя.",
    ),
    TaskProblem.IS_THE_IMAGE: Phrase(
        "This is the image that was imported, and it is never overwritten. Choose another name.",
        "Это исходная картинка, она не перезаписывается. Выберите другое имя.",
    ),
    TaskProblem.CLOSED_FOLDER: Phrase(
        "The folder cannot be read ({cause}).", "Папка не читается ({cause})."
    ),
    TaskProblem.CRASHED: Phrase(
        "Checking this file crashed ({cause}).", "Сбой при проверке файла ({cause})."
    ),
    TaskProblem.STUCK: Phrase(
        "Reading the file took too long, and was stopped.",
        "Чтение файла затянулось и было прервано.",
    ),
    TaskProblem.NO_SOLUTION: Phrase(
        "The file has only clues, and no picture meets them.",
        "В файле только числа, и ни один рисунок им не соответствует.",
    ),
    TaskProblem.UNSOLVED: Phrase(
        "The file has only clues, and no picture was found for them in {seconds} s.",
        "В файле только числа, и за {seconds} с рисунок по ним найти не удалось.",
    ),
    TaskProblem.NO_SUCH_PUZZLE: Phrase(
        "The file holds {count} {count:puzzle|puzzles}, counted from 1, and so no puzzle {index}.",
        "В файле {count} {count:кроссворд|кроссворда|кроссвордов} (счёт идёт с 1), "
        "а номера {index} нет.",
    ),
    TaskProblem.NO_PUZZLES: Phrase(
        "No puzzle was found here. “python -m nonogram check” says what is wrong with each file.",
        "Здесь не нашлось кроссвордов. Что не так с каждым файлом, "
        "покажет «python -m nonogram check».",
    ),
}


def explain(error: BadFileError, language: Language) -> str:
    # Late, so that a sound file opens without these.
    from nonogram.view.files.format_text import FORMAT_PROBLEMS, IMAGE_PROBLEMS

    if sentence := TASK_PROBLEMS.get(error.problem):
        return sentence(language, **error.facts)
    return explain_file(error, PICTURE_PROBLEMS | FORMAT_PROBLEMS | IMAGE_PROBLEMS, language)


def explain_with_path(error: BadFileError, language: Language) -> str:
    path, cause = error.facts.get("path"), explain(error, language)
    return f"{printable(str(path))}: {cause}" if path else cause
