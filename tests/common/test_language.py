import ctypes
import re
import string
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from common.arguments import chosen_language
from common.language import Language, Phrase

PROJECT = Path(__file__).parents[2]
TEXT_MODULES = [
    ".".join(path.relative_to(PROJECT).with_suffix("").parts)
    for path in sorted(PROJECT.glob("[cdn]*/view/**/*text.py"))
]


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(inner)


def fields(template):
    """The values that a template prints. One that only picks a plural form does not count."""
    parts = string.Formatter().parse(template)
    return {name for _, name, spec, _ in parts if name and "|" not in spec}


@pytest.mark.parametrize("module", TEXT_MODULES)
def test_every_phrase_says_the_same_in_both_languages(module):
    values = [value for name, value in vars(import_module(module)).items() if name.isupper()]
    phrases = list(phrases_in(values))
    assert phrases
    for en, ru in phrases:
        assert fields(en) == fields(ru), en
        words = re.findall(r"[a-z]{3,} [a-z]{3,}", re.sub("{.*?}", "", en))
        assert not words or re.search("[а-я]", ru), en


@pytest.mark.parametrize(
    ("n", "ru"), [(1, "утка"), (2, "утки"), (5, "уток"), (11, "уток"), (21, "утка"), (114, "уток")]
)
def test_plural_forms(n, ru):
    phrase = Phrase("{n:duck|ducks}", "{n:утка|утки|уток}")
    assert phrase(Language.RU, n=n) == ru
    assert phrase(Language.EN, n=n) == ("duck" if n == 1 else "ducks")


@pytest.mark.parametrize(("windows", "lang"), [(0x419, "en_US.UTF-8"), (0x409, "ru_RU.UTF-8")])
def test_windows_own_language_counts_and_not_a_terminals(monkeypatch, windows, lang):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: windows)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("common.language.sys", SimpleNamespace(platform="win32"))
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LANG", lang)
    assert chosen_language([]) is (Language.RU if windows == 0x419 else Language.EN)


@pytest.mark.parametrize(
    ("setting", "arguments", "language"),
    [
        ("ru_RU.UTF-8", [], "ru"),
        ("de_DE.UTF-8", [], "en"),
        ("ru_RU.UTF-8", ["file", "--lang", "en"], "en"),
        ("C", ["--lang=ru"], "ru"),
    ],
)
def test_the_language_is_the_systems_unless_one_is_asked_for(
    monkeypatch, setting, arguments, language
):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("common.language.sys", SimpleNamespace(platform="linux"))
    monkeypatch.setenv("LANG", setting)
    assert chosen_language(arguments) is Language(language)
