"""The painters of the pictures in Bubbles. They hold no rules, so they may be skipped."""
