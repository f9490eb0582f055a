"""How Bubbles looks. Start with board.py."""
