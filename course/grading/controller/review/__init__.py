"""The input of the review window, and the work that runs beside it."""
