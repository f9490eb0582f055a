"""Why a file is not written, whether it is a puzzle, a report or a PDF."""

from common.language import Phrase

NO_FOLDER = Phrase("There is no such folder.", "Такой папки нет.")
NOT_A_FILE = Phrase(
    "This is a folder or a device, not a file.", "Это папка или устройство, а не файл."
)
READ_ONLY = Phrase("The file is read-only.", "Файл доступен только для чтения.")
UNWRITABLE = Phrase("The file cannot be written ({cause}).", "Файл не удаётся записать ({cause}).")
EXISTS = Phrase(
    "The file exists. Add --force to replace it.",
    "Такой файл уже есть. Чтобы заменить его, добавьте --force.",
)
CANCELLED = Phrase("Cancelled. Nothing was written.", "Отменено. Ничего не записано.")
