"""A contract lists exactly what the check uses of a model, and marks what it changes."""

import ast
import re

import pytest

from course.check.contracts import CHANGED, CONTRACTS
from tests.programs import PROJECT

# The check uses these of Vector, Score or Python, and our models happen to have them too.
NOT_THE_MODELS = {"x", "length", "clear", "level", "join", "__init__"}
CHANGES_IN_PLACE = {"append", "clear", "update", "pop"}


def nodes_in(*patterns):
    files = [file for pattern in patterns for file in PROJECT.glob(pattern)]
    assert files
    return [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


def check_of(lab):
    names = ["pictures"] if lab == "nonogram" else ["scenes", "random_games"]
    shared = [f"course/check/models/{name}.py" for name in names]
    return nodes_in(f"course/check/models/{lab}.py", f"course/check/windows/{lab}.py", *shared)


def entries_of(lab):
    contract = CONTRACTS[lab]
    return [entry for _, entries in contract.names_by(len(contract.stages)) for entry in entries]


def last_name(entry):
    return re.match(r"[\w.]+", entry)[0].split(".")[-1]


@pytest.mark.parametrize("lab", CONTRACTS)
def test_the_check_uses_no_name_of_our_model_that_the_contract_lacks(lab):
    folder = f"cannon/model/{lab}" if CONTRACTS[lab].package == "cannon" else f"{lab}/model"
    model = nodes_in(f"{folder}/*.py")
    ours = {node.name for node in model if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    ours |= {n.attr for n in model if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    attributes = [node for node in check_of(lab) if isinstance(node, ast.Attribute)]
    listed = {name for entry in entries_of(lab) for name in re.findall(r"\w+", entry.split("(")[0])}
    assert {node.attr for node in attributes if ast.unparse(node.value) == "lab"} <= listed
    of_the_model = [
        n for n in attributes if not re.match("self|playing|player|drawing", ast.unparse(n))
    ]
    assert {node.attr for node in of_the_model} & ours <= listed | NOT_THE_MODELS


@pytest.mark.parametrize("lab", CONTRACTS)
def test_every_listed_name_is_used(lab):
    nodes = check_of(lab)
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    used |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert {last_name(entry) for entry in entries_of(lab)} - used <= {"__getitem__"}


@pytest.mark.parametrize("lab", CONTRACTS)
def test_what_the_check_changes_is_marked_and_nothing_else_is(lab):
    targets = []
    for node in check_of(lab):
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            targets.append(node.value if isinstance(node, ast.Subscript) else node)
        elif isinstance(node, ast.Attribute) and node.attr in CHANGES_IN_PLACE:
            targets.append(node.value)
    attributes = [node for node in targets if isinstance(node, ast.Attribute)]
    changed = {node.attr for node in attributes if ast.unparse(node.value) != "self"}
    listed = {last_name(entry) for entry in entries_of(lab) if "(" not in entry}
    marked = {last_name(entry) for entry in entries_of(lab) if entry.endswith(CHANGED)}
    assert changed & listed == marked
