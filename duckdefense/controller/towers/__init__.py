"""The mouse and the bot of the Towers mode."""
