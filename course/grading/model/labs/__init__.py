"""A student's lab: what the check said of it, and whose code it is like."""
