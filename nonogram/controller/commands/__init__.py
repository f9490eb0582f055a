"""The command line: a second controller, which needs no display and no tkinter."""
