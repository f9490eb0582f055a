"""A Japanese crossword. The files directly in each layer are the plain lab."""

import nonogram._moved  # noqa: F401  (It keeps the old names of moved modules working.)
