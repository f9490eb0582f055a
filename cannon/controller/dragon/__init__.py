"""The keys and the bot of Dragon over the City."""
