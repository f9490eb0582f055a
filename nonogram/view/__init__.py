"""The drawing. Read geometry.py, field.py, clues.py and sheet.py first."""
