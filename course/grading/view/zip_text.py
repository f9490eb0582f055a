"""Why a zip is not read."""

from enum import Enum

from common.decoding import BadFileError
from common.language import Language, Phrase
from course.grading.model.zip_limits import ZipProblem
from nonogram.view.files.refusals import explain

ZIP_PROBLEMS: dict[Enum, Phrase] = {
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
}


def explain_file_or_zip(error: BadFileError, language: Language) -> str:
    if sentence := ZIP_PROBLEMS.get(error.problem):
        return sentence(language, **error.facts)
    return explain(error, language)
