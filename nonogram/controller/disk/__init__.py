"""Opening and saving files. It imports no Tk, and what goes wrong raises BadFileError."""
