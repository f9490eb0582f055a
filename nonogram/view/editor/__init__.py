"""The editor's window and dialogs, built on the game's views."""
