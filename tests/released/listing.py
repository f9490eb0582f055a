"""List all that the code in the current folder offers to other programs, one entry a line.

At a release: `python -m tests.released.listing > tests/released/COMMIT.txt`, and empty `next.txt`.
An entry is a module, a name in it or a command, and then a tab and what a caller may rely on.
"""

import ast
import inspect
import re
import subprocess
import sys
import textwrap
from enum import Enum
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from string import Formatter

from common.language import Phrase

PACKAGES = ["cannon", "common", "duckdefense", "nonogram"]


def entries():
    for path in sorted(path for package in PACKAGES for path in Path(package).rglob("*.py")):
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        source = path.read_text(encoding="utf-8")
        if 'if __name__ == "__main__"' in source:
            yield from _command_entries(name.removesuffix(".__main__"))
        if "._" not in name:
            yield name, "module"
            yield from _name_entries(name, ast.parse(source))


def _command_entries(command):
    """Its flags, and then those of each command that its help lists."""
    yield from ((f"python -m {command}", word) for word in sorted(words_of_help(command)))
    _, _, commands = _help_of(command).partition("\ncommands")
    for name in re.findall(r"^  (\S+)", commands.partition("\n\n")[0], re.MULTILINE):
        yield from _command_entries(f"{command} {name}")


def _name_entries(module, tree):
    for name in _public(_defined_in(tree)):
        value = getattr(import_module(module), name)
        yield from ((f"{module}:{name}", promise) for promise in promises_of(value))
        if inspect.isclass(value) and value.__module__ == module:
            yield from _member_entries(f"{module}:{name}", value)


def _member_entries(name, kind):
    own = [base for base in kind.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    for base in kind.__mro__[1:]:
        is_private = "._" in f"{base.__module__}.{base.__name__}"
        if base.__module__ != "typing" and base is not object and not is_private:
            yield name, f"is a {base.__module__}:{base.__name__}"
    members = {member for base in own for member in _defined_in(_tree_of(base))}
    for member in _public(members | attributes_of(kind)):
        for promise in promises_of(getattr(kind, member, None)):
            yield f"{name}.{member}", promise


def promises_of(value):
    """Values are left out, since numbers are tuned and sentences are reworded."""
    if isinstance(value, Phrase):
        fields = {field for words in value for _, field, _, _ in Formatter().parse(words) if field}
        return [f"phrase of {' '.join(sorted(fields))}".strip()]
    if isinstance(value, cached_property):  # `inspect` takes it for a method.
        return ["name"]
    if isinstance(value, Enum):
        return [f"member {value.value!r}" if isinstance(value.value, str) else "name"]
    if inspect.isclass(value) and hasattr(value, "_fields"):  # Callers may unpack it.
        return [f"call {signature_of(value)}", f"tuple of {' '.join(value._fields)}"]
    has_own_init = inspect.isclass(value) and inspect.isfunction(value.__init__)
    if (has_own_init and not issubclass(value, Enum)) or inspect.isroutine(value):
        return [f"call {signature_of(value)}"]
    return ["name"]


def signature_of(function):
    """Without annotations, and with `...` for a default that is no plain value."""

    def bare(parameter):
        plain = type(parameter.default) in (bool, int, str, type(None))
        default = parameter.default if plain or parameter.default is parameter.empty else ...
        return parameter.replace(annotation=parameter.empty, default=default)

    parameters = map(bare, inspect.signature(function).parameters.values())
    return str(inspect.Signature(list(parameters))).replace("=Ellipsis", "=...")


@cache
def attributes_of(kind):
    """What our classes in its line of descent store as `self.name`."""
    own = [base for base in kind.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    return {
        node.attr
        for base in own
        for node in ast.walk(_tree_of(base))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }


@cache
def _help_of(command):
    call = [sys.executable, "-X", "utf8", "-m", *command.split(), "--help", "--lang", "en"]
    return subprocess.run(call, capture_output=True, encoding="utf-8", check=True).stdout


def words_of_help(command):
    """The flags (with "=" if one takes a value), their choices, the commands and the scenarios."""
    columns = re.findall(r"^  (\S.*?)(?:  |$)", _help_of(command), re.MULTILINE)
    words = set()
    for column in columns:
        takes_value = re.search(r"-\w+ [A-Z{]", column)
        flags = re.findall(r"(?:^| )(--?[\w-]+)", column)
        words |= {flag + "=" * bool(takes_value) for flag in flags}
        words |= set(re.findall(r"^[a-z][\w-]*$", column))
        if choices := re.search(r"{(.*?)}", column):
            words |= {"=".join([*flags[-1:], choice]) for choice in choices[1].split(",")}
    return words


@cache
def _tree_of(kind):
    return ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]


def _defined_in(node):
    for each in node.body:
        if isinstance(each, ast.FunctionDef | ast.ClassDef):
            yield each.name
        elif isinstance(each, ast.Assign | ast.AnnAssign):
            parts = (part for part in ast.walk(each) if isinstance(part, ast.Name))
            targets = each.targets if isinstance(each, ast.Assign) else [each.target]
            stored = {id(part) for target in targets for part in ast.walk(target)}
            yield from (part.id for part in parts if id(part) in stored)


def _public(names):
    return sorted({name for name in names if not name.startswith("_")})


if __name__ == "__main__":
    for entry in entries():
        print(*entry, sep="\t")
