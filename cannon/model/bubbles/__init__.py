"""The rules of Bubbles. Start with game.py."""
