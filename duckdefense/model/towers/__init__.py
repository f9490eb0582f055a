"""The rules of the Towers mode. Start with game.py."""
