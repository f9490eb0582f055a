"""Shared input handling, time and flow."""
