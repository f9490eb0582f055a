"""The rules of a student's own lab: those that the check settled, and those left to tick."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from common.language import Language
from course.check.rules import BY_EYE, LETTERS, RULES, heading_of
from course.folder.pages import pages_for
from course.grading.model.labs.lab import NotRun
from course.grading.model.student import FILES_ITEM, ITEMS, Student, first_item_of
from course.grading.view import text

_GENERAL = "contract", "start", "MVC"  # They hold in every lab.
_SHEET_ROW = re.compile(r"^\| ([A-Z]\d+(?:, [A-Z]\d+)*) \| ([^|]+) \| ([^|]+) \|$", re.MULTILINE)


class Seen(IntEnum):
    """What the check, or the picture files, showed of a rule. They are listed in this order."""

    FAILED = 0
    NOTHING = 1
    SO_FAR = 2  # The stages that were not reached may ask for more.
    PASSED = 3


class Rule(NamedTuple):
    ids: tuple[str, ...]  # A row of a marking sheet has several.
    words: str
    seen: Seen = Seen.NOTHING

    def is_ticked(self, student: Student) -> bool:
        return student.mark.ticks.issuperset(self.ids)


def rules_of(student: Student, language: Language) -> list[Rule]:
    """Where nothing is ever run, they are the items of the nonogram's checklist."""
    lab = student.lab
    if not lab:
        by_files = {True: Seen.PASSED, False: Seen.FAILED, None: Seen.NOTHING}
        seen = dict.fromkeys(ITEMS, Seen.NOTHING) | {FILES_ITEM: by_files[first_item_of(student)]}
        return [Rule((n,), text.ITEMS[n](language).capitalize(), seen[n]) for n in ITEMS]
    if not lab.name or lab.run.not_run is NotRun.WAITING:
        return []
    if not any(lab.run.messages.values()):
        return _marking_sheet(lab.name, language)
    return sorted(_checked_rules(student, language), key=lambda rule: rule.seen)


def _checked_rules(student: Student, language: Language) -> Iterator[Rule]:
    assert student.lab
    name, run = student.lab.name, student.lab.run
    words = {rule: question(language) for rule, question in BY_EYE[name]}
    only_by_eye = words.keys() - RULES.keys()
    words |= {rule: RULES[rule](language) for rule in RULES if rule[0] == LETTERS[name][-1]}
    words |= {rule: heading_of(rule, language) for rule in _GENERAL if rule in run.failed}
    for rule in sorted(words, key=lambda rule: (len(rule), rule)):
        if rule in run.failed:
            yield Rule((rule,), words[rule], Seen.FAILED)
        elif rule in run.by_eye:
            yield Rule((rule,), run.by_eye[rule][language.value])
        elif rule in run.passed and rule not in only_by_eye:
            yield Rule((rule,), words[rule], Seen.PASSED if student.lab.is_whole else Seen.SO_FAR)
        else:
            yield Rule((rule,), words[rule])


@cache
def _marking_sheet(lab: str, language: Language) -> list[Rule]:
    """From the reference, so that there is only one."""
    page = pages_for(lab, language)["reference.md"].decode()
    rows = _SHEET_ROW.findall(page)
    return [Rule(tuple(ids.split(", ")), f"{do} → {expected}") for ids, do, expected in rows]
