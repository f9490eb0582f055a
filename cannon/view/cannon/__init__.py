"""What Cannon looks like. Start with board.py."""
