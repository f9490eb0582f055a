"""Making puzzles: the editor's drawing, its fairness, Repair, and random ones."""
