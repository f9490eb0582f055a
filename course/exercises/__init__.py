"""The checks of the guides' exercises, one file a lab."""
