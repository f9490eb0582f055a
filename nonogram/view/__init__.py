"""The plain lab's drawing. Read geometry.py, field.py, clues.py and sheet.py, in that order."""
