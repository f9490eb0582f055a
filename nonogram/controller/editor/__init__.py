"""The editor's input. Start with editor.py. `convert` shares opening, saving and jobs."""
