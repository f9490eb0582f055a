"""The painters. Each takes the screen's scale and returns a picture; no rule is in here."""
