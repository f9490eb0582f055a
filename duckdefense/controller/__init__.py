"""The player's mouse, and a bot."""
