"""Tell whether today's code keeps one entry of a release's list."""

import inspect
import sys
from importlib import import_module

from tests.released.listing import attributes_of, promises_of, signature_of, words_of_help

_BY_PLACE = inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD
_ANY_NUMBER = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD


def is_kept(name, promise):
    if name.startswith("python -m "):
        return promise in words_of_help(name.removeprefix("python -m "))
    try:
        value = _find(name)
    except (ImportError, AttributeError):
        return False
    if promise in ("module", "name"):
        return True
    if promise.startswith("is a "):
        return issubclass(value, _find(promise.removeprefix("is a ")))
    if promise.startswith("call "):
        # The lists are made on Linux, and one default is the name of the system.
        promise = promise.replace("platform='linux'", f"platform={sys.platform!r}")
        return callable(value) and _takes_the_same_calls(promise[5:], signature_of(value))
    if promise.startswith("phrase of"):  # It may need fewer fields, but no new one.
        return set(promises_of(value)[0].split()) <= set(promise.split())
    return promise in promises_of(value)


def _find(name):
    module, _, inside = name.partition(":")
    value = import_module(module)
    for part in filter(None, inside.split(".")):
        if inspect.isclass(value) and not hasattr(value, part):
            annotated = (inspect.get_annotations(base) for base in value.__mro__)
            if part in attributes_of(value).union(*annotated):
                return None  # Only an instance has it.
        value = getattr(value, part)
    return value


def _takes_the_same_calls(released, today):
    old, new = _parameters(released), _parameters(today)
    by_name = {each.name: each for each in new}
    for place, before in enumerate(old):
        if before.kind in _ANY_NUMBER:
            if all(each.kind is not before.kind for each in new):
                return False
            continue
        after = by_name.pop(before.name, None)
        if after is None or after.kind not in (
            before.kind,
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
        ):
            return False
        if before.kind in _BY_PLACE and new.index(after) != place:
            return False
        if before.default is not before.empty and after.default != before.default:
            return False
    added = by_name.values()
    return all(each.default is not each.empty or each.kind in _ANY_NUMBER for each in added)


def _parameters(signature):
    function = eval(f"lambda {signature[1:-1]}: None")  # The text is from our own list.
    return list(inspect.signature(function).parameters.values())
