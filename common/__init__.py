"""What two or more of the applications use."""
