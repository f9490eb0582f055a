"""The tests of the check itself.

Each lab in other_labs/ was written by a model from the Russian guide and the check's messages
alone, with numbers and internals of its own.
"""
