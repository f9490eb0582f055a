"""The pictures and words of the Towers mode."""
