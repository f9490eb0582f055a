"""The window in which an instructor goes through a class."""
