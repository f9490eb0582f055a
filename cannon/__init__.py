"""One assignment sheet with three games: Cannon, Bubbles and Dragon over the City."""

import common  # noqa: F401  (It stops a Python that is too old.)
