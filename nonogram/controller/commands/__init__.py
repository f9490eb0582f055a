"""The command line. Only `windows.py` and `extras.py` lead to Tk."""
