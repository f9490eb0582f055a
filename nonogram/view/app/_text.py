"""Only the command `generate` still imports these from here, and not from text.py."""

from nonogram.view.app.text import LEVEL_HELP, LEVELS, NONE_FOUND

__all__ = ["LEVELS", "LEVEL_HELP", "NONE_FOUND"]
