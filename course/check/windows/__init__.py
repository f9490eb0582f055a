"""The checks of the stages that run the whole program, with a file for each lab."""
