"""The player's keys and a bot for each game."""
