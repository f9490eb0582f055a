"""Digests of the files that are not opened as puzzles, so that a mark notices their changes."""

import zlib
from contextlib import suppress
from pathlib import Path

from common.decoding import BadFileError
from course.grading.controller.tree import Tree
from course.grading.model.kinds import text_of
from course.grading.model.roster import own_name
from course.grading.model.work import checksum, is_readme, joint_checksum, links_in
from course.grading.model.zip_limits import MEGABYTE

README_BYTES = 100_000
_MOST_BYTES = 64 * MEGABYTE  # A larger file on disk is known by its start and its size.


def checksum_of(path: Path, tree: Tree) -> str:
    """The same in a zip and on disk. Nothing, if the file cannot be read."""
    with suppress(OSError, BadFileError):
        if is_readme(own_name(path)):  # Its words change nothing, but a link may lead to the work.
            return joint_checksum(links_in(text_of(tree.read(path, README_BYTES)) or ""))
        if member := tree.member(path):
            return checksum(member.CRC, member.file_size)
        if tree.is_in_zip(path):
            members = [member for _, member in tree.members_under(path)]
            return joint_checksum(checksum(member.CRC, member.file_size) for member in members)
        return checksum(zlib.crc32(tree.read(path, _MOST_BYTES)), path.stat().st_size)
    return ""
