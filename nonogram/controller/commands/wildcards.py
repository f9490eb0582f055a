"""Windows' shells leave `*.txt` for the program to expand."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path


def expanded(patterns: Iterable[str | Path]) -> list[Path]:
    """A pattern that matches nothing stays as it is, and is then reported as a missing file."""
    return [Path(match) for pattern in patterns for match in _matches(str(pattern))]


def _matches(pattern: str) -> list[str]:
    if os.path.lexists(pattern):
        return [pattern]
    # Brackets are tried as plain characters too, for a folder such as "Lab [2]".
    found = (glob.glob(each) for each in (pattern, pattern.replace("[", "[[]")))  # noqa: PTH207
    return sorted(next(filter(None, found), [pattern]))
