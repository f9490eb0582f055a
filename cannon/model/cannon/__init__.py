"""The rules of Cannon. Start with game.py."""
