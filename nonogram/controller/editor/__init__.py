"""The editor's input. Start with editor.py."""
