"""Why an image is refused."""

from enum import Enum

from common.language import Phrase
from nonogram.model.making.image_kinds import ImageProblem

IMAGE_PROBLEMS: dict[Enum, Phrase] = {
    ImageProblem.DAMAGED: Phrase(
        "the {format} image is cut short or damaged", "изображение {format} оборвано или повреждено"
    ),
    ImageProblem.TOO_MANY_PIXELS: Phrase(
        "the image is over the limit of {limit} megapixels",
        "изображение больше допустимых {limit} мегапикселей",
    ),
    ImageProblem.SIDE_TOO_LONG: Phrase(
        "a side of the image is over the limit of {limit} pixels",
        "сторона изображения больше допустимых {limit} пикселей",
    ),
    ImageProblem.NOT_PIXEL_ART: Phrase(
        "this image is not a small two-colour grid; to make a puzzle of it, import it in the "
        "editor or run “python -m nonogram convert”",
        "это изображение — не двухцветный рисунок по клеткам; чтобы сделать из него кроссворд, "
        "импортируйте его в редакторе или запустите «python -m nonogram convert»",
    ),
}
