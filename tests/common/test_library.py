"""A student is handed only the files directly in common/ and in its three layers."""

import ast

from tests.programs import PROJECT

FOLDERS = {".".join(path.parts[-4:-1]) for path in PROJECT.glob("common/*/*/__init__.py")}
FILES = [*PROJECT.glob("common/*.py"), *PROJECT.glob("common/*/*.py")]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def test_those_files_import_none_of_the_folders_and_no_sound_or_pillow():
    assert "common.view.engine" in FOLDERS
    forbidden = tuple(f"{package}." for package in [*FOLDERS, "pygame", "PIL"])
    imports = [(path.name, name) for path in FILES for name in imported_by(path)]
    assert [each for each in imports if f"{each[1]}.".startswith(forbidden)] == []
