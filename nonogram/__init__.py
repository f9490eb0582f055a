"""A Japanese crossword. The files directly in each layer are the plain lab."""
