"""What is run around the labs: a student's folder, its check, the exercises, and grading."""
