"""What the assignment asks of the code itself."""

import ast
from pathlib import Path

import duckdefense

LAB = Path(duckdefense.__file__).parent


def imported_by(layer):
    trees = [ast.parse(path.read_bytes()) for path in (LAB / layer).rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    return {part for module in modules for part in module.split(".")}


def test_the_model_knows_no_view_and_the_view_no_controller():
    assert not imported_by("model") & {"view", "controller", "tkinter", "PIL"}
    assert "model" in imported_by("view")
    assert "controller" not in imported_by("view")


def test_no_window_comes_from_a_markup_file():
    assert not [path for path in LAB.rglob("*") if path.suffix in (".ui", ".xml", ".fxml")]
