"""Run a finished real-time game, from its menu to its ranking. No plain lab needs this."""
