"""A private X display with a window manager, so that tests never touch the user's desktop."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def desktop(size="1366x768", dpi=96):
    """Yield the environment variables that lead to the display. Off Linux, the real one is used."""
    if sys.platform != "linux":
        yield {}
        return
    if missing := [name for name in ("Xvfb", "openbox", "xdotool") if not shutil.which(name)]:
        raise RuntimeError(f"Window tests need {', '.join(missing)}: run `python -m tests`.")
    with ExitStack() as stack:
        # With -displayfd, Xvfb picks a free display and prints its number once it is ready.
        command = f"Xvfb -displayfd 1 -noreset -nolisten tcp -dpi {dpi} -screen 0 {size}x24"
        server = subprocess.Popen(
            command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        stack.callback(_end, server)
        with server.stdout:
            variables = {"DISPLAY": f":{int(server.stdout.readline())}"}
        environment = {**os.environ, **variables}
        stack.callback(_end, subprocess.Popen(["openbox"], env=environment, **_QUIET))
        deadline = time.monotonic() + 30
        while subprocess.call(["xdotool", "get_desktop"], env=environment, **_QUIET):
            if time.monotonic() > deadline:
                raise RuntimeError("The window manager did not start.")
            time.sleep(0.05)
        time.sleep(0.3)  # Openbox announces itself a moment before it handles new windows.
        subprocess.run(["xdotool", "mousemove", "0", "0"], env=environment, check=True)
        yield variables


def _end(process):
    process.terminate()
    process.wait()
