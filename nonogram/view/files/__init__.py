"""What is said about a file: how it was read, or why it was not read or written."""
