"""Duck Defense: shoot the ducks before they cross the field."""

import common  # noqa: F401  (It stops a Python that is too old.)
