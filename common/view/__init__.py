"""Shared windows, dialogs and wording."""
