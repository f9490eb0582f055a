"""Released classes and functions that the nonogram no longer uses, kept for older programs."""
