"""The pictures and words of Dragon over the City."""
