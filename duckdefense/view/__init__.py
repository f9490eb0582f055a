"""The pictures and words."""
