"""The solver against the clock, and the processes that run long work."""
