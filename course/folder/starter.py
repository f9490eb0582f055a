"""Start a student's folder: common/, the empty packages and run.py."""

from pathlib import Path

from course.check.contracts import CONTRACTS
from course.check.runner import PROJECT, files_of

_RUN = '''"""Starts the lab, as `python -m {command}` does. Run this file from your editor."""

import runpy
import sys

sys.argv[1:1] = {arguments}
runpy.run_module("{module}", run_name="__main__")
'''


def start_folder(lab: str, folder: Path) -> dict[str, bool]:
    """Returns each part, and whether any of it was made. No file is ever overwritten."""
    contract = CONTRACTS[lab]
    module, *arguments = contract.command.split()
    run = _RUN.format(command=contract.command, module=module, arguments=arguments)
    if not arguments:
        run = run.replace("import sys\n", "").replace("sys.argv[1:1] = []\n", "")
    layers = [f"{contract.package}/{layer}" for layer in ("model", "view", "controller")]
    own = [f"{layer}/{lab}" for layer in layers] if contract.package == "cannon" else []

    common = PROJECT / "common"
    copied = [_write(folder / "common" / f, (common / f).read_bytes()) for f in files_of(common)]
    made = {"common/": any(copied)}
    for package in sorted([contract.package, *layers, *own]):
        made[f"{package}/__init__.py"] = _write(folder / package / "__init__.py", b"")
    if lab == "nonogram":
        made["puzzles/"] = not (folder / "puzzles").is_dir()
        (folder / "puzzles").mkdir(exist_ok=True)
    made["run.py"] = _write(folder / "run.py", run.encode())
    return made


def _write(path: Path, data: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:  # "x" fails if the file exists.
            file.write(data)
    except FileExistsError:
        return False
    return True
