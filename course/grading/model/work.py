"""What a hand-in holds besides its pictures: a program, a README, links."""

import html
import re
import zlib
from collections.abc import Iterable

from course.grading.model.entries import Entry, Skip
from course.grading.model.kinds import is_code
from course.grading.model.roster import own_name
from nonogram.model.formats.skipping import Reason

# These appear when the instructor merely opens the folder, or opens it in an editor.
_CLUTTER = re.compile(r"\..*|~\$.*|desktop\.ini|thumbs\.db|.*\.iml", re.IGNORECASE)
_BUILT_PROGRAM = re.compile(r"[^.]+|.*\.(?:jar|war|class|exe|msi|apk|pyc)", re.IGNORECASE)
_README = re.compile(r"read\.?me|прочти", re.IGNORECASE)
_LINK = re.compile(r"""https?://[^\s<>"'`()\[\]«»]*[\w/]""")
# An address after "=" or in quotes is a setting, or part of some markup.
_HANDED_IN = re.compile(r"(?<![^\s(<])(?<!= )(?:https?://[\w.:-]+/\w|git@|git(?:hub|lab)\.\w+/)")
REPORTS = ".pdf", ".doc", ".docx", ".odt", ".rtf", ".ppt", ".pptx", ".odp", ".pages"


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def is_readme(name: str) -> bool:
    return bool(_README.match(name))


def is_program(name: str) -> bool:
    return is_code(name) or bool(_BUILT_PROGRAM.fullmatch(name) and not is_readme(name))


def is_source(file: Entry | Skip) -> bool:
    return isinstance(file, Skip) and file.reason is Reason.SOURCE and is_code(file.path.name)


def may_hold_a_program(skip: Skip) -> bool:
    if skip.reason is Reason.BUILD:
        return skip.details.has_programs
    is_built = skip.reason is Reason.BINARY and is_program(own_name(skip.path))
    return is_source(skip) or is_built or skip.reason is Reason.ARCHIVE


def holds_link(text: str) -> bool:
    return bool(_HANDED_IN.search(text))


def tells_of_work(skip: Skip) -> bool:
    """A report that we cannot read, or a text with a link. Either may stand for the work."""
    if skip.reason is Reason.DOCUMENT and skip.path.suffix.lower() in REPORTS:
        return True
    if is_readme(own_name(skip.path)):
        return skip.details.has_links
    return holds_link(skip.details.text) and not skip.may_hide_pictures


def kind_of(skip: Skip) -> Reason:
    """To a person, a text that holds the address of the work is a link."""
    return Reason.LINK if skip.reason is Reason.OTHER_TEXT and tells_of_work(skip) else skip.reason


def checksum(crc: int, size: int) -> str:
    """The digest of a file that is not opened. A zip lists both numbers, so it costs no reading."""
    return f"{crc:08x}:{size}"


def joint_checksum(parts: Iterable[str]) -> str:
    """Nothing, if there are no parts."""
    data = " ".join(sorted(parts)).encode()
    return checksum(zlib.crc32(data), len(data)) if data else ""


def links_in(text: str) -> list[str]:
    """Web addresses, each once. One with hidden characters would not be what it looks like."""
    return list(dict.fromkeys(filter(str.isprintable, _LINK.findall(text))))


def without_markup(page: str) -> str:
    """The words and links of a text typed into Moodle, which stores it as a web page."""
    words = re.sub("<[^<>]*>", "", re.sub("<(?:br|/p|/div|/li|/tr)[^<>]*>", "\n", page))
    words = html.unescape(words).strip()
    links = links_in(html.unescape(" ".join(re.findall('href="([^"<>]*)', page))))
    shown = set(links_in(words))
    return "\n".join([words, *(link for link in links if link not in shown)])
