"""Puzzles as a PDF of A4 worksheets, with any answers on pages of their own at the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from common.language import Language
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.view.printing import layout, text
from nonogram.view.printing.figure import Figure, answer_area, puzzle_area
from nonogram.view.printing.layout import MARGIN, PagePlan, Placement, plan_pages
from nonogram.view.printing.lettering import Lettering
from nonogram.view.printing.pdf import Box, Page, pdf_of

_TITLE_SIZE, _DETAILS_SIZE, _DETAILS_GREY = 13, 9, 0.3
_MOST_LETTERS_NAMED = 12


class Task(NamedTuple):
    title: str
    puzzle: Puzzle
    answer: Picture | None = None  # Without one, the puzzle is left out of the answers.
    remark: str = ""  # It stands over the answer.


class Worksheets:
    """Raises NoFontError. `notes` is what the user should know before printing."""

    def __init__(self, tasks: Sequence[Task], language: Language) -> None:
        self.pages: list[Page] = []
        self.notes: list[str] = []
        self._tasks = tasks
        self._language = language
        self._lettering = Lettering()
        self._add_puzzles()
        self._add_answers()
        if missing := sorted(self._lettering.missing):
            letters = " ".join(missing[:_MOST_LETTERS_NAMED])
            self.notes.append(text.MISSING_LETTERS(language, letters=letters))

    def pdf(self) -> bytes:
        return pdf_of(self.pages)

    def _add_puzzles(self) -> None:
        areas = [puzzle_area(task.puzzle) for task in self._tasks]
        plans = list(plan_pages(areas, layout.PUZZLE_SIZING))
        page_counts = Counter(placement.figure for plan in plans for placement in plan.placements)
        for page, placement in self._add_pages(plans):
            puzzle = self._tasks[placement.figure].puzzle
            details = f"{puzzle.width}×{puzzle.height}"
            if part := placement.part:
                count = page_counts[placement.figure]
                details = text.PART(self._language, size=details, count=count, **part._asdict())
            self._write_heading(page, placement.box, placement.figure, details)
            Figure(page, puzzle, placement).draw_puzzle()
        for index, count in page_counts.items():
            if count > 1:
                note = text.IN_PARTS(self._language, count=count)
                self.notes.append(f"{self._tasks[index].title}: {note}")

    def _add_answers(self) -> None:
        answered = [
            (index, task, task.answer) for index, task in enumerate(self._tasks) if task.answer
        ]
        areas = [answer_area(task.puzzle) for _, task, _ in answered]
        for page, placement in self._add_pages(list(plan_pages(areas, layout.ANSWER_SIZING))):
            index, task, answer = answered[placement.figure]
            details = task.remark or text.ANSWER(self._language)
            self._write_heading(page, placement.box, index, details)
            Figure(page, task.puzzle, placement).draw_answer(answer)

    def _add_pages(self, plans: Sequence[PagePlan]) -> Iterator[tuple[Page, Placement]]:
        for plan in plans:
            page = Page(*plan.paper)
            self.pages.append(page)
            footer = Box(0, page.height - MARGIN - _DETAILS_SIZE, page.width, _DETAILS_SIZE)
            page.number(len(self.pages), footer, _DETAILS_SIZE)
            for placement in plan.placements:
                yield page, placement

    def _write_heading(self, page: Page, box: Box, index: int, details: str) -> None:
        """Numbers tie the answers to the puzzles, since two titles may be the same."""
        number = f"{index + 1}. " if len(self._tasks) > 1 else ""
        self._lettering.write(page, number + self._tasks[index].title, box, _TITLE_SIZE)
        below = box._replace(top=box.top + 1.4 * _TITLE_SIZE)
        self._lettering.write(page, details, below, _DETAILS_SIZE, _DETAILS_GREY)
