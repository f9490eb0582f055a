"""Canvas buttons, icons and delayed calls, for every finished game. No plain lab needs this."""
