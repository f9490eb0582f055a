"""The rules. Read clues.py, puzzle.py and board.py first."""
