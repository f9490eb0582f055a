"""Let the lab import what it would under `python run.py`, although the check has come first."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

PACKAGES = ("cannon", "common", "duckdefense", "nonogram", "puzzles")


class Imports:
    """Python asks it about every import, once it is in `sys.meta_path`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._hidden: dict[str, ModuleType] = {}

    def prepare(self) -> None:
        """The checks are about to be imported. They must get the lab's common/, and not ours."""
        for name in [name for name in sys.modules if name.partition(".")[0] == "common"]:
            del sys.modules[name]
        sys.path[:] = [*sys.path[1:], str(self._folder)]
        sys.meta_path.insert(0, self)

    def hand_over(self, at_start: set[str]) -> None:
        """Forget what the check has imported, where that would hide a mistake of the lab's."""
        sys.path.insert(0, sys.path.pop())
        loaded = {name: each for name, each in sys.modules.items() if name not in at_start}
        stale = shadowed_in(self._folder) & loaded.keys()
        while stale:  # What has imported a shadowed module must import the lab's file instead.
            for name in stale:
                del loaded[name], sys.modules[name]
            users = {name for name, each in loaded.items() if stale & _used_by(each)}
            stale = {name for name in users if not name.startswith("course")}
        for name in loaded:  # `import tkinter` alone does not give tkinter.ttk.
            package, _, part = name.partition(".")
            if package == "tkinter" and package in loaded and part not in ("", "constants"):
                self._hidden[name] = sys.modules.pop(name)
                delattr(loaded[package], part)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        if name in self._hidden:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        if name.partition(".")[0] not in PACKAGES:
            return None
        # If the project is installed, our file must not stand in for one that the student lacks.
        if spec := PathFinder.find_spec(name, path or [str(self._folder)]):
            return spec
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        """The lab gets the very module that the check holds, and may have patched."""
        return self._hidden.pop(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        for name in _used_by(module) & self._hidden.keys():
            import_module(name)


def shadowed_in(folder: Path) -> set[str]:
    """Python's own modules that a file of the lab replaces, as random.py does."""
    names = {path.stem for path in folder.glob("*.py")}
    names |= {path.parent.name for path in folder.glob("*/__init__.py")}
    return names & sys.stdlib_module_names - set(sys.builtin_module_names)


def _used_by(module: ModuleType) -> set[str]:
    """The names of the modules that it has imported, as far as its own names show."""
    values = list(getattr(module, "__dict__", {}).values())
    modules = {each.__name__ for each in values if isinstance(each, ModuleType)}
    others = {name for name in modules if not name.startswith(f"{module.__name__}.")}
    homes = [str(getattr(each, "__module__", "")) for each in values if callable(each)]
    return others | {name.lstrip("_") for name in homes}  # bisect's functions are from _bisect.
