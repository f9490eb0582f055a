"""Going through a class by hand: who is selected, the marks, and who is left."""
