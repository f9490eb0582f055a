"""What `tests.wine` and `tests.tk9` share: each sets up another Python once, and keeps it."""

import configparser
import fcntl
import hashlib
import os
import shutil
import sys
from pathlib import Path

from tests.__main__ import PROJECT

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def requirements():
    """All that setup.cfg asks for, with every extra."""
    setup = configparser.ConfigParser()
    setup.read(PROJECT / "setup.cfg", encoding="utf-8")
    lists = [setup["options"]["install_requires"], *setup["options.extras_require"].values()]
    return sorted({*"\n".join(lists).splitlines()} - {""})


def cached(tool, install, key):
    """The folder that `install` fills. It is filled once for each key, by one run at a time."""
    folder = CACHE / f"canvas-labs-{tool}" / hashlib.sha256(repr(key).encode()).hexdigest()[:12]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with Path(f"{folder}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            print(f"Setting up {folder}", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            install(folder)
            (folder / "complete").touch()
    return folder
