"""Digests of the files that are not opened as puzzles, so that a mark notices their changes."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from common.decoding import BadFileError, decode
from nonogram.controller.grading.tree import Tree
from nonogram.model.grading._work import checksum, is_readme, joint_checksum, links_in
from nonogram.model.grading.roster import own_name
from nonogram.model.grading.zip_limits import MAX_MEGABYTES, MEGABYTE

README_BYTES = 100_000


def checksum_of(path: Path, tree: Tree) -> str:
    """The same in a zip and on disk. Nothing, if the file cannot be read."""
    with suppress(OSError, BadFileError):
        if is_readme(own_name(path)):  # Its words change nothing, but a link may lead to the work.
            return joint_checksum(links_in(decode(tree.read(path, README_BYTES)).text))
        if member := tree.member(path):
            return checksum(member.CRC, member.file_size)
        if tree.is_in_zip(path):
            members = [member for _, member in tree.members_under(path)]
            return joint_checksum(checksum(member.CRC, member.file_size) for member in members)
        if os.path.isfile(path):  # noqa: PTH113  (Reading a pipe would never end.)
            return _checksum_on_disk(path)
    return ""


def _checksum_on_disk(path: Path) -> str:
    crc = 0
    with path.open("rb") as file:
        for _ in range(MAX_MEGABYTES):
            if not (part := file.read(MEGABYTE)):
                break
            crc = zlib.crc32(part, crc)
    return checksum(crc, path.stat().st_size)
