"""Break the rules on purpose, one at a time, and list the breaks that no test notices.

    python -m tests.mutation SOURCE.py... -- PYTEST_ARGUMENTS...

It works on a temporary copy of the project, and is too slow for CI.
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent

_PAIRS = [
    (ast.Add, ast.Sub),
    (ast.Mult, ast.Div),
    (ast.LShift, ast.RShift),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
]
_OPERATORS = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any", "reversed": "list"}


def breaks(node):
    """(attribute, wrong value) for each way of breaking one node of a function."""
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign) and type(node.op) in _OPERATORS:
        yield "op", _OPERATORS[type(node.op)]()
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            yield "ops", [*node.ops[:index], _OPERATORS[type(operator)](), *node.ops[index + 1 :]]
    elif isinstance(node, ast.If | ast.IfExp):
        yield "test", ast.UnaryOp(ast.Not(), node.test)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield "value", (not node.value) if isinstance(node.value, bool) else node.value + 1
    elif isinstance(node, ast.Name) and node.id in _FUNCTIONS:
        yield "id", _FUNCTIONS[node.id]
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield "value", ast.Constant(None)


def rule_nodes(node):
    """Every node but those of type annotations, which change nothing when they are broken."""
    yield node
    skipped = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from rule_nodes(child)


def mutants(source):
    """(line, what it became, the whole broken source)."""
    tree = ast.parse(source)
    for node in list(rule_nodes(tree)):
        for attribute, wrong in list(breaks(node)):
            right = getattr(node, attribute)
            setattr(node, attribute, wrong)
            yield node.lineno, ast.unparse(node).partition("\n")[0], ast.unparse(tree)
            setattr(node, attribute, right)


def tests_pass(copy, arguments, seconds):
    command = [sys.executable, "-m", "pytest", "-x", "-q", "-p", "no:cacheprovider", *arguments]
    command.append("--hypothesis-profile=unshrunk")  # Any failing example will do.
    try:
        run = subprocess.run(command, cwd=copy, capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def main(files, arguments):
    total = survivors = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        started = time.monotonic()
        if not tests_pass(copy, arguments, None):
            sys.exit("The tests fail before anything is broken.")
        patience = 5 + 3 * (time.monotonic() - started)  # A mutant may loop for ever.
        for name in files:
            path = copy / name
            source = path.read_text(encoding="utf-8")
            for line, change, broken in mutants(source):
                total += 1
                path.write_text(broken, encoding="utf-8")
                os.utime(path, (total, total))  # Or Python could reuse the last mutant's bytecode.
                if tests_pass(copy, arguments, patience):
                    survivors += 1
                    print(f"{name}:{line}: {change}", flush=True)
            path.write_text(source, encoding="utf-8")
    print(f"{total - survivors} of {total} mutants were caught.")


if __name__ == "__main__":
    if "--" not in sys.argv:
        sys.exit(__doc__)
    split = sys.argv.index("--")
    main(sys.argv[1:split], sys.argv[split + 1 :])
