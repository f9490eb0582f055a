"""Is this image a student's picture, or a decoration? Every rule about that is here.

One that did not open is judged by `is_decoration`, and then in its company by `likely_images`.
One that opened as a puzzle is never discarded, and `may_be_icon` only doubts it.
"""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from course.grading.model.entries import Details, Skip, Solved
from course.grading.model.programs import only_shows_images
from course.grading.model.roster import own_name, path_within
from nonogram.model.formats.image_kinds import MAX_PIXEL_ART_PIXELS
from nonogram.model.formats.skipping import Reason

_THUMBNAIL = 160  # Pixels.
_LARGEST_DRAWN = 64  # An image with a longer side was hardly drawn cell by cell.
_MANY_COLOURS = 1000  # In the thumbnail: a photo, or a painted background.
_ICON_SIDES = 16, 24, 32, 48, 64
_LEAST_CONTRAST = 16  # In 255. Colours that are nearer look like one.

# Anywhere in the file's own name. These hold even among the levels.
_PLAINLY = re.compile("screen|icon|logo|background|demo|скрин|снимок|иконк", re.IGNORECASE)
# In the name of the file or of a folder above it.
_DECORATION = re.compile(
    r"\b(?:icon|logo|backgr|button|cursor|splash|banner|tutorial|diagram|mipmap"
    r"|screenshot|javadoc|jquery|скрин|снимок|иконк|значок|кнопк|логотип|диаграмм|заставк)"
    r"|(?:^|/)(?:docs?|ui|gui)/"
)
_GRAPHICS = re.compile(r"texture|sprite")  # Where a game may keep small pictures as well.
# In the file's own name. Words such as "heart" or "star" are not here: they suit a picture too.
_CONTROL = re.compile(
    r"icon|screen|\b(?:ico?|bg|btn|ui|uml|erd|demo|menu|title|about|help|exit|close|quit|new|open"
    r"|save|load|undo|redo|reset|restart|play|pause|stop|back|next|prev|arrow|check|crossed|mark"
    r"|dot|cell|tile|hint|settings|question|warning|error|info|search|zoom|win|lose|victory|over"
    r"|frame|фон|меню|крестик|победа)\b"
)
# At the start of the name of the file or of its folder.
_PUZZLE = re.compile(r"(?:^|/)(?:level|lvl|puzzle|picture|уров|рисун)[^/]*(?:/[^/]*)?$")


def image_details(
    data: bytes, with_thumbnail: bool, is_enough: Callable[[Details], bool] = lambda _: False
) -> Details:
    """Nothing, if Pillow cannot open the image. If its size `is_enough`, no pixel is decoded."""
    try:
        from PIL import Image

        from nonogram.model.formats.image_file import extremes

        with warnings.catch_warnings(), Image.open(io.BytesIO(data)) as image:
            warnings.simplefilter("ignore")
            details = Details(image_size=image.size)
            is_huge = image.width * image.height > MAX_PIXEL_ART_PIXELS
            if is_huge or is_enough(details) or image.format == "EPS":
                return details  # Pillow would start another program to decode an EPS.
            image.draft("RGB", (_THUMBNAIL, _THUMBNAIL))
            scale = _THUMBNAIL / max(image.size)
            size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
            small = image.resize(size, Image.Resampling.NEAREST).convert("RGBA")
        png, pixels = io.BytesIO(), size[0] * size[1]
        if with_thumbnail:
            thumbnail = Image.alpha_composite(Image.new("RGBA", size, "silver"), small)
            thumbnail.save(png, "PNG", compress_level=1)
        contrast = max(high - low for low, high in map(extremes, small.split()))
        return Details(
            image_size=details.image_size,
            transparent=small.getchannel("A").histogram()[0] > pixels / 20,
            colourful=small.getcolors(_MANY_COLOURS) is None,
            is_swatch=0 < contrast < _LEAST_CONTRAST,
            thumbnail=png.getvalue(),
        )
    except Exception:  # Pillow's decoders raise nearly every kind on damaged data.
        return Details()


def is_decoration(path: Path, student: Path | None, details: Details) -> bool:
    """Of an image that did not open as a puzzle."""
    name = _words_of(path, student)
    if _PLAINLY.search(own_name(path)):
        return True
    if _PUZZLE.search(name):
        return False
    sides = sorted(details.image_size or [1])
    is_banner = sides[-1] > 4 * sides[0]
    is_artwork = details.transparent or is_banner or bool(_GRAPHICS.search(name))
    return _is_named_as_icon(name) or (_is_large(details) and is_artwork)


def likely_images(skips: Sequence[Skip], pictures: Sequence[Solved], has_clues: bool) -> list[Skip]:
    """Those of one student's unread images that may well be puzzles, judged by their company."""
    folders: dict[Path, list[Skip]] = defaultdict(list)
    for skip in skips:
        if skip.reason in (Reason.IMAGE, Reason.DECORATION):
            folders[skip.path.parent].append(skip)
    likely, only_shown = [], only_shows_images(skips)
    for images in folders.values():
        sizes = [each.details.image_size for each in images if each.reason is Reason.DECORATION]
        mostly_decorations = len(sizes) >= 3 and len(sizes) >= len(images) * 2 / 3
        icon_sizes = set(sizes) - {None}
        for skip in images:
            unlikely = only_shown or skip.details.image_size in icon_sizes
            unlikely |= _is_large(skip.details) and (mostly_decorations or has_clues)
            is_named = _PUZZLE.search(_words_of(skip.path, skip.student))
            if skip.reason is Reason.IMAGE and (is_named or not unlikely):
                likely.append(skip)
    is_one_photo = len(likely) == 1 and likely[0].details.colourful and not pictures
    return [] if is_one_photo else likely


def may_be_icon(entry: Solved, only_shown: bool) -> bool:
    """Of an image that did open as a puzzle: many icons have two colours too."""
    picture, (width, height) = entry.picture, entry.size
    if entry.details.image_size is None or picture is None:
        return False
    is_plain = picture == picture[::-1] and all(row == row[::-1] for row in picture)
    has_icon_size = width == height and {width, entry.details.image_size[0]} & set(_ICON_SIDES)
    in_fives = width % 5 == height % 5 == 0  # As nonograms usually are.
    words = _words_of(entry.path, entry.student)
    return (
        _is_named_as_icon(words)
        or bool(_GRAPHICS.search(words))
        or (only_shown and not _PUZZLE.search(words))
        or is_plain
        or entry.details.is_swatch
        or max(width, height) > _LARGEST_DRAWN
        or bool((has_icon_size or entry.details.transparent) and not in_fives)
    )


def size_as_drawn(entry: Solved) -> tuple[int, int]:
    """A small image that was read as enlarged may be a larger picture in thick strokes."""
    return entry.size if _is_large(entry.details) else entry.details.image_size or entry.size


def _is_large(details: Details) -> bool:
    return max(details.image_size or [0]) > _LARGEST_DRAWN


def _is_named_as_icon(words: str) -> bool:
    return bool(_DECORATION.search(words) or _CONTROL.search(words.rpartition("/")[2]))


def _words_of(path: Path, student: Path | None) -> str:
    """The file and the two folders above it: `res/Img/btnExit_2.png` as "res/img/btn exit"."""
    *folders, name = path_within(path, student).parts[-3 if student else -1 :] or [path.name]
    joined = "/".join([*folders, Path(name).stem])
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_\d]+", " ", joined).lower().strip()
