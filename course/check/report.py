"""Word the results: as text for a person, and as JUnit's XML for GitLab."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from common.language import Language, Phrase
from common.view.text import printable
from course.check.checking import Failure, listed, text_of
from course.check.contracts import CONTRACTS
from course.check.rules import RULES, heading_of
from course.check.stages import StageResult, is_whole, left_to_the_eye

JUNIT_START = b'<testsuites name="canvas-labs">'

_LONGEST_LINE, _MOST_LINES = 400, 14

_DID = Phrase("The check did", "Что сделала проверка")
_EXPECTED = Phrase("Expected", "Ожидалось")
_GOT = Phrase("Got", "На самом деле")
_WHERE = Phrase("In your code", "В вашем коде")
_PRINTED = Phrase("It printed", "Код напечатал")
_READ = Phrase("Read", "Что перечитать")

_STAGE = Phrase("Stage {number}. {title}", "Этап {number}. {title}")
_DONE, _NOT_DONE = Phrase("done", "готов"), Phrase("NOT DONE", "НЕ ГОТОВ")
_LEFT_OUT = Phrase("not checked, as it needs windows", "не проверен: для него нужны окна")
_NOT_REACHED = Phrase("An earlier stage is not done.", "Не готов один из предыдущих этапов.")
_NO_DISPLAY = Phrase(
    "No window can be opened here: there is no display, or this Python has no Tk. So the windows, "
    "keys and clicks were left out, and the check cannot tell whether the lab is finished.",
    "Здесь не открываются окна: нет дисплея, или в этом Python нет Tk. Поэтому окна, клавиши и "
    "щелчки не проверены, и сказать, закончена ли работа, нельзя.",
)
_OTHERS = Phrase(
    "Mend this first. These fail too, perhaps for the same reason: {rules}.",
    "Начните с этого. Возможно, по той же причине не выполнены и {rules}.",
)
_BY_EYE = Phrase("Check by eye:", "Проверьте сами:")
_WHOLE = Phrase(
    "The lab is whole, as far as the check can see. Check the rest by eye:",
    "Работа готова: всё, что видит проверка, выполнено. Остальное проверьте сами:",
)


def describe(failure: Failure, section: str, language: Language) -> str:
    rows = [(_DID, failure.did), (_EXPECTED, failure.expected), (_GOT, failure.got)]
    rows += [(_WHERE, listed(failure.places, "\n")), (_PRINTED, failure.printed), (_READ, section)]
    rows = [(label, words) for label, words in rows if text_of(words, language)]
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


def guide_of(lab: str, folder: Path, language: Language) -> str:
    """The folder's own copy, if it has one."""
    if (folder / f"guide/{lab}.md").is_file():
        return f"guide/{lab}.md"
    return f"docs/ru/{lab}.md" if language is Language.RU else f"docs/{lab}.md"


def stage_text(
    lab: str, folder: Path, result: StageResult, language: Language, is_brief: bool = False
) -> str:
    """One mistake often spoils several scenes. So each rule is told once, or only the first."""
    title = _title(lab, result.number, language)
    verdict = _DONE if result.is_done else _NOT_DONE if result.was_run else _LEFT_OUT
    parts = [f"{title}: {verdict(language)}"]
    rules = list(dict.fromkeys(failure.rule for failure in result.failures))
    for rule in rules[:1] if is_brief else rules:
        failure = next(each for each in result.failures if each.rule == rule)
        rows = describe(failure, f"{guide_of(lab, folder, language)}, {title}", language)
        parts.append(f"{heading_of(rule, language)}\n{rows}")
    if is_brief and (others := [rule for rule in rules[1:] if rule in RULES]):
        parts.append(_OTHERS(language, rules=", ".join(others)))
    return "\n\n".join(parts)


def closing_lines(lab: str, results: Sequence[StageResult], language: Language) -> list[str]:
    if any(result.failures for result in results):
        return []
    lines = [] if all(result.was_run for result in results) else ["", _NO_DISPLAY(language)]
    if by_eye := left_to_the_eye(lab, results):
        lines += ["", (_WHOLE if is_whole(lab, results) else _BY_EYE)(language)]
    return lines + [f"  {rule:4} {printable(text_of(words, language))}" for rule, words in by_eye]


def junit(
    lab: str,
    folder: Path,
    results: dict[int, StageResult | None],
    refusal: str,
    language: Language,
) -> bytes:
    """A test for each stage that was asked for. The refusal says why none was run, if none was."""
    root = ElementTree.Element("testsuites", name="canvas-labs")
    suite = ElementTree.SubElement(root, "testsuite", name=lab, tests=str(len(results)))
    for number, result in results.items():
        name, seconds = _title(lab, number, language), f"{result.seconds if result else 0:.2f}"
        case = ElementTree.SubElement(suite, "testcase", classname=lab, name=name, time=seconds)
        if not result:
            kind = "error" if refusal else "skipped"
            ElementTree.SubElement(case, kind).text = refusal or _NOT_REACHED(language)
        elif not result.is_done:
            kind = "failure" if result.was_run else "skipped"
            words = stage_text(lab, folder, result, language, is_brief=True)
            ElementTree.SubElement(case, kind).text = words
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode").encode() + b"\n"


def _title(lab: str, number: int, language: Language) -> str:
    return _STAGE(language, number=number, title=CONTRACTS[lab].stages[number - 1].title(language))
