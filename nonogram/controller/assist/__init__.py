"""Help on the board: the verdict, hints, and watching the solver."""
