"""Help on the board: the verdict, hints, watching the solver, and printing."""
