"""The tests of the check itself.

Each lab here was written by a model from the Russian guide and the check's messages alone, with
numbers and internals of its own. Those in other_labs/ use the classes of common/, and those in
plain_tk_labs/ do without them.
"""
