"""The checks of the stages that need no window, with a file for each lab."""
