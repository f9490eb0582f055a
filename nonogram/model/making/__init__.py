"""Making puzzles: the editor's drawing, its fairness, and Repair."""
