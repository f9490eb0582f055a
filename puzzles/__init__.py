"""Data only. It is a package so that an installed game can find it."""
