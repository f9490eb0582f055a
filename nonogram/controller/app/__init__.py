"""The finished game's input. Start with painting.py and game.py."""
