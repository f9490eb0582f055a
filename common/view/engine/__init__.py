"""What the finished real-time games are drawn with. No plain lab needs this."""
