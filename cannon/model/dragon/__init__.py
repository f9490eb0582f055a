"""The rules of Dragon over the City."""
