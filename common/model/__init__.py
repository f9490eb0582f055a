"""Shared rules, with no Tk, thread, clock or interface text."""
