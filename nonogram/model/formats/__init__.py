"""The formats that other nonogram programs use. Start with any_format.py."""
