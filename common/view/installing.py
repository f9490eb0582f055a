"""The command that installs a package into the very Python that is running."""

import shlex
import shutil
import sys
from pathlib import Path


def pip_install(package: str) -> str:
    return f"{_this_python()} -m pip install {package}"


def _this_python() -> str:
    """A computer often has several Pythons, and a bare `python` may start another one."""
    for name in ("python", "python3"):
        if (found := shutil.which(name)) and Path(found) == Path(sys.executable):
            return name
    if sys.platform != "win32":
        return shlex.quote(sys.executable)
    # PowerShell takes a line that starts with a quote for a string. This form suits cmd too.
    return f'cmd /c call "{sys.executable}"' if " " in sys.executable else sys.executable
