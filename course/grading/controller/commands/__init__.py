"""The command lines of grading."""
