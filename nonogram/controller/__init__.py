"""The input. Read play.py first."""
