import common  # noqa: F401  (It stops a Python that is too old.)
