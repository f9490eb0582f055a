"""Painters. No rule is here, so a reader may skip this folder."""
