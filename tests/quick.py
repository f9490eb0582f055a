"""What `python -m tests --quick` runs: the models, which hold every rule and every reader.

It leaves out the few tests there that try thousands of cases. Each has quicker neighbours.
"""

SLOW = {
    "test_a_number_is_done_exactly_when_brute_force_finds_its_block_fixed_and_black",
    "test_a_search_alone_finds_every_solution_of_4_by_4_once",
    "test_any_text_gives_puzzles_or_a_worded_error",
    "test_clues_are_read_rightly_or_refused",
    "test_every_combination_of_forms_gives_the_picture",
    "test_every_grid_up_to_4_by_4_gets_the_verdict_of_brute_force",
    "test_every_size_is_about_half_filled_and_solvable_line_by_line",
    "test_marks_are_judged_as_brute_force_judges_them",
    "test_what_is_written_reads_back_the_same",
}
