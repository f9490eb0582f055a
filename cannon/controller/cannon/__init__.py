"""Who plays Cannon: a person or a bot."""
