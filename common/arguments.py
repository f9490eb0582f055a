"""A command line with --help and --lang, whose help and errors are in the chosen language."""

import argparse
import re
from collections.abc import Mapping, Sequence
from typing import NoReturn

from common.console import prepare_console
from common.language import Language, Phrase, system_language
from common.view import text


def chosen_language(arguments: Sequence[str]) -> Language:
    """Find --lang before the real parsing, because the help text depends on it."""
    spelled = re.findall(r"(?:^|\0)--lang[=\0](ru|en)(?=\0|$)", "\0".join(arguments))
    return Language(spelled[-1]) if spelled else system_language()


def split_command(arguments: list[str]) -> tuple[str, list[str]]:
    """The command, and the other arguments. It is the first, unless --lang stands before it."""
    first = arguments[0] if arguments else ""
    at = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    command = arguments[at] if at < len(arguments) else ""
    return command, arguments[:at] + arguments[at + 1 :]


class Parser(argparse.ArgumentParser):
    """Add an application's own arguments to `options`, so that --help lists them in one place."""

    def __init__(self, command: str, description: Phrase, language: Language) -> None:
        super().__init__(
            prog=f"python -m {command}",
            description=description(language),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
            allow_abbrev=False,  # An abbreviation would break when a similar flag is added.
        )
        self._language = language
        self.options = self.add_argument_group(text.ARGUMENTS(language))
        self.options.add_argument("-h", "--help", action="help", help=text.HELP_HELP(language))
        self.options.add_argument("--lang", choices=["ru", "en"], help=text.LANG_HELP(language))
        prepare_console(language)

    def add_list(self, heading: Phrase, entries: Mapping[str, Phrase]) -> None:
        """End the help with names, such as commands or scenarios, and what each is."""
        width = max(map(len, entries))
        rows = [f"  {name:{width}}  {phrase(self._language)}" for name, phrase in entries.items()]
        self.epilog = "\n".join([f"{heading(self._language)}:", *rows])

    def format_usage(self) -> str:
        return self._with_usage_translated(super().format_usage())

    def format_help(self) -> str:
        import textwrap  # Only --help needs it, and it is slow to load.

        self.description = textwrap.fill(self.description or "", 78)
        return self._with_usage_translated(super().format_help())

    def error(self, message: str) -> NoReturn:
        # argparse speaks only English, so its few complaints are recognised by their wording.
        for pattern, phrase in text.ARGUMENT_ERRORS.items():
            if found := re.match(pattern, message):
                message = phrase(self._language, **found.groupdict())
                break
        self.exit(2, f"{self.format_usage()}{text.printable(message)}\n")

    def _with_usage_translated(self, page: str) -> str:
        return page.replace("usage:", text.USAGE(self._language), 1)
