from course.grading.model.checklist import Status
from course.grading.model.marks import Mark, latest_marks
from course.grading.model.review.review import LONGEST_NOTE, Checked, Review
from tests.course.grading.model.entries import CLASS, refused, solved
from tests.nonogram.pictures import BOAT


def review_of(*names):
    return Review({CLASS / name: Mark(name, "", "", "") for name in names})


def check(review, name, *results):
    review.take(Checked(CLASS / name, list(results)))


def test_the_selected_student_s_files_appear_when_their_results_come():
    review, boat = review_of("a", "b"), solved(BOAT, student="a")
    check(review, "b")
    assert (review.is_checked, review.file, review.mark(Status.PASS)) == (False, None, None)
    check(review, "a", boat)
    assert (review.is_checked, review.file) == (True, boat)


def test_the_next_undecided_is_found_round_the_end_until_nobody_is_left():
    review = review_of("a", "b", "c", "d")
    check(review, "a", refused(student="a"))
    check(review, "b")
    check(review, "c", refused(student="c"))
    visited = []
    while review.select_next_undecided():
        visited.append((review.student.name, review.undecided))
        review.mark(Status.FAIL)
    assert visited == [("c", 2), ("a", 1)]
    review.mark(None)
    assert review.undecided == 1


def test_a_note_is_one_line_and_leaves_the_result_alone():
    review = review_of("a")
    check(review, "a")
    review.mark(Status.PASS)
    assert review.write_note(" two\nlines ")[1:3] == ("pass", "two lines")
    assert review.write_note("two lines") is None
    assert len(review.write_note("a" * 9999).note) == LONGEST_NOTE


def test_selection_stops_at_the_ends():
    review = review_of("a", "b")
    review.select(5)
    review.select_file(5)
    assert (review.selected, review.selected_file) == (1, 0)
    review.select(-1)
    assert review.selected == 0


def test_a_later_mark_replaces_only_that_student_s():
    ann, bob, again = Mark("a", "pass", "", ""), Mark("b", "fail", "", ""), Mark("a", "", "", "")
    assert latest_marks([ann, bob], [again]) == [again, bob]
