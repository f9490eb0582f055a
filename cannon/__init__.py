"""One assignment sheet with three games: Cannon, Bubbles and Dragon over the City."""
