"""The finished game's rules: a game in progress, with its strokes, undo and saved form."""
