"""Importing this stops a Python that is too old, before it meets code that it cannot run."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(
        "This is Python {0}.{1}: install 3.10 or later from python.org, and run this with it.\n"
        "Это Python {0}.{1}: установите 3.10 или новее с python.org и запустите программу в нём."
        "".format(*sys.version_info)
    )
