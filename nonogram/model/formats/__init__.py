"""Every reader and writer of a puzzle file. Start with any_format.py."""
