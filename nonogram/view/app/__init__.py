"""The finished game's windows: the chooser, and a board that scrolls and zooms."""
