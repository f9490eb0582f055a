"""The words of the hints and the other help."""
