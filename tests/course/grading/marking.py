"""Open a class and mark it as the window does, but with no window."""

import pytest

from course.grading.controller.marks import MarkStore, works_of
from course.grading.controller.search import search
from course.grading.controller.students import student_folders
from course.grading.model.roster import student_names


class Marking:
    def __init__(self, *paths):
        folders = student_folders(paths, None)
        self.folders = dict(zip(student_names(folders), folders, strict=True))
        self.store = MarkStore(folders, pytest.fail)
        self.store.take_works(works_of(search(paths, folders), self.store.wanted_digests()))
        self.ledger = self.store.ledger

    def give(self, result, *names, **fields):
        """To everybody, unless some are named."""
        for name in names or self.folders:
            self.ledger.write(self.folders[name], {"result": result, **fields})
        self.store.exchange()

    def answer(self, answer):
        ((place, other),) = self.ledger.questions().items()
        self.ledger.say_of_class(place, other, answer)
        self.store.exchange()
        return self

    def mark(self, name):
        return self.ledger.mark_of(self.folders[name])

    @property
    def results(self):
        """With "old" where only other work of the student's has one."""
        results = {}
        for name, folder in self.folders.items():
            result, old = self.mark(name).result, self.ledger.old_mark_of(folder).result
            results[name] = result.value if result else old and "old"
        return results
