"""Print a failure: what the check did, what it expected, what it got, and where to look."""

from common.language import Language, Phrase
from common.view.text import printable
from course.check.checking import Failure, listed, text_of

_LONGEST_LINE, _MOST_LINES = 400, 14

_DID = Phrase("The check did", "Что сделала проверка")
_EXPECTED = Phrase("Expected", "Ожидалось")
_GOT = Phrase("Got", "На самом деле")
_WHERE = Phrase("In your code", "В вашем коде")
_READ = Phrase("Read", "Что перечитать")


def describe(failure: Failure, section: str, language: Language) -> str:
    rows = [(_DID, failure.did), (_EXPECTED, failure.expected), (_GOT, failure.got)]
    if failure.places:
        rows.append((_WHERE, listed(failure.places, "\n")))
    rows.append((_READ, section))
    width = max(len(label(language)) for label, _ in rows) + 1
    lines = []
    for label, words in rows:
        heading = f"{label(language)}:"
        for line in text_of(words, language).splitlines()[:_MOST_LINES]:
            # The words may be a student's, such as an exception's message.
            cut = line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…"
            lines.append(f"  {heading:{width}} {printable(cut)}")
            heading = ""
    return "\n".join(lines)


def guide_of(lab: str, language: Language) -> str:
    return f"docs/ru/{lab}.md" if language is Language.RU else f"docs/{lab}.md"
