"""Grade a class: find its students, read their files, and keep the instructor's marks."""
