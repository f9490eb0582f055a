"""The command line. Only `windows.py` and `whole_game.py` lead to Tk."""
