"""Hints: one thing that the solver knows, with a reason a player can follow."""
