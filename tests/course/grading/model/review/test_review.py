from course.grading.model.marks.ledger import Ledger, Owner, Work
from course.grading.model.report import Inputs
from course.grading.model.review.review import Checked, Review
from course.grading.model.student import Mark, Result
from tests.course.grading.model.entries import CLASS, solved
from tests.nonogram.pictures import BOAT


def review_of(*names):
    ledger = Ledger({CLASS / name: Owner("class", "", name) for name in names})
    ledger.take_works({CLASS / name: Work(name, set()) for name in names}, lambda _: [])
    return Review(Inputs([CLASS], list(ledger.owners)), ledger)


def check(review, name, *results):
    review.take(Checked(CLASS / name, list(results)))


def test_the_selected_student_s_files_appear_when_their_results_come():
    review, boat = review_of("a", "b"), solved(BOAT, student="a")
    check(review, "b")
    assert (review.is_checked, review.file, review.mark(Result.PASS)) == (False, None, False)
    check(review, "a", boat)
    assert (review.is_checked, review.file) == (True, boat)


def test_the_next_unmarked_is_found_round_the_end_until_nobody_is_left():
    review = review_of("a", "b", "c")
    for name in "abc":
        check(review, name)
    visited = []
    while review.select_next_unmarked():
        visited.append((review.student.name, review.unmarked))
        review.mark(Result.FAIL)
    assert visited == [("b", 3), ("c", 2), ("a", 1)]
    review.mark(None)
    assert review.unmarked == 1


def test_a_note_is_one_line_and_leaves_the_result_alone():
    review = review_of("a")
    check(review, "a")
    review.mark(Result.PASS)
    review.write_note(" two\nlines ")
    assert review.student.mark == Mark(Result.PASS, "two lines")
    assert not review.write_note("two lines")
    review.write_note("a" * 9999)
    assert len(review.student.mark.note) == 9999


def test_selection_stops_at_the_ends():
    review = review_of("a", "b")
    review.select(5)
    review.select_file(5)
    assert (review.selected, review.selected_file) == (1, 0)
    review.select(-1)
    assert review.selected == 0
