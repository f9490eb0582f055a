"""What `new` puts in a folder, and so what in a hand-in is not the student's work.

Paths are from the lab's folder, with forward slashes.
"""

import hashlib
import re
from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path

from common.language import Language
from course.check.contracts import CONTRACTS
from course.check.runner import PROJECT
from course.folder.pages import pages_for

CHECKER = "checker.pyz"

_TEMPLATES = Path(__file__).parent / "templates"
_LAYERS = ("model", "view", "controller")
_RUN = '''"""Starts the lab, as `python -m {command}` does. Run this file from your editor."""

import runpy
import sys

sys.argv[1:1] = {arguments}
runpy.run_module("{module}", run_name="__main__")
'''


def common_files() -> dict[str, bytes]:
    """The folders inside the layers hold the finished games' engine, which no plain lab uses."""
    files = [file for part in ("", *_LAYERS) for file in (PROJECT / "common" / part).glob("*.py")]
    return {file.relative_to(PROJECT).as_posix(): file.read_bytes() for file in sorted(files)}


def lab_files(lab: str, language: Language) -> dict[str, bytes]:
    """All but common/ and the checker."""
    contract, pages = CONTRACTS[lab], pages_for(lab, language)
    module, *arguments = contract.command.split()
    run = _RUN.format(command=contract.command, module=module, arguments=arguments)
    if not arguments:
        run = run.replace("import sys\n", "").replace("sys.argv[1:1] = []\n", "")
    layers = [f"{contract.package}/{layer}" for layer in _LAYERS]
    own = [f"{layer}/{lab}" for layer in layers] if contract.package == "cannon" else []
    files = {f"{package}/__init__.py": b"" for package in [contract.package, *layers, *own]}
    files |= {f"guide/{name}": data for name, data in pages.items()} | {"run.py": run.encode()}
    title = pages[f"{lab}.md"].decode().splitlines()[0].removeprefix("# ")
    values = {"lab": lab, "package": contract.package, "title": title, "language": language.value}
    for name, template in [
        ("check.py", "check.py.txt"),
        ("README.md", f"README.{language.value}.md"),
        (".gitignore", "gitignore.txt"),
        (".gitlab-ci.yml", "gitlab-ci.yml"),
    ]:
        files[name] = (_TEMPLATES / template).read_text("utf-8").format(**values).encode()
    return files


def is_made_by_new(path: str, data: bytes) -> bool:
    """By this version or by a release. A file that the student has changed is theirs."""
    is_a_page = re.fullmatch(r"guide/.*\.(md|png)", path)  # These change with every version.
    return path == CHECKER or digest_of(data) in _digests().get(path, ()) or bool(is_a_page)


def changes_to_common(files: Mapping[str, bytes]) -> list[str]:
    """Of a hand-in's files, the Python in common/ that the student has changed or added."""
    paths = [path for path in files if path.startswith("common/") and path.endswith(".py")]
    return sorted(path for path in paths if not is_made_by_new(path, files[path]))


def digest_of(data: bytes) -> str:
    """Git on Windows changes the line ends, and that is no work of the student's."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


@cache
def _digests() -> dict[str, set[str]]:
    """released.txt lists what earlier releases handed out. Add to it after each release."""
    digests: dict[str, set[str]] = {}
    for digest, path in map(str.split, (_TEMPLATES / "released.txt").read_text().splitlines()):
        digests.setdefault(path, set()).add(digest)
    for files in [common_files(), *(lab_files(*each) for each in product(CONTRACTS, Language))]:
        for path, data in files.items():
            digests.setdefault(path, set()).add(digest_of(data))
    return digests
