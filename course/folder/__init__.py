"""Make the folder in which a student writes a lab."""
