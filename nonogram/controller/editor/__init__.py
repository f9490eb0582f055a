"""The editor's input. Start with editor.py. `convert` uses files.py too."""
