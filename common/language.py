"""The two interface languages, and phrases that exist in both."""

import os
import string
import sys
from enum import Enum
from typing import Any, NamedTuple


class Language(Enum):
    EN = "en"
    RU = "ru"


class Phrase(NamedTuple):
    """One piece of interface text. Call it with a language and the values for its {fields}.

    A field can choose a plural form: "{n} {n:cell|cells}", "{n} {n:клетка|клетки|клеток}".
    """

    en: str
    ru: str

    def __call__(self, language: Language, /, **values: object) -> str:
        template = self.ru if language is Language.RU else self.en
        return _PluralFormatter().format(template, **values)


class _PluralFormatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        forms = format_spec.split("|")
        if len(forms) == 1:
            return format(value, format_spec)
        if len(forms) == 2:
            return forms[0] if value == 1 else forms[1]
        one, few, many = forms
        if 11 <= value % 100 <= 14:
            return many
        return {1: one, 2: few, 3: few, 4: few}.get(value % 10, many)


def system_language() -> Language:
    """Russian if the user's system speaks it, otherwise English."""
    # On Windows the other variables come from programs such as VS Code, not from the user.
    others = [] if sys.platform == "win32" else ["LC_ALL", "LC_MESSAGES", "LANG"]
    for variable in ("LANGUAGE", *others):
        if setting := os.environ.get(variable):
            return Language.RU if setting.lower().startswith("ru") else Language.EN
    if sys.platform == "win32":
        import ctypes

        russian, primary_language = 0x19, 0x3FF
        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & primary_language == russian:
            return Language.RU
    return Language.EN
