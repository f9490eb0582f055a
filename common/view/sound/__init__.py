"""The sound of the finished games. No plain lab needs this."""
