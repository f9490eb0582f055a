"""Painters. Each takes the screen's scale and returns a picture; none holds a rule."""
