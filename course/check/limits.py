"""Bound the child process's memory, and let nothing of it outlive the check."""

import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_MOST_BYTES = 2**30

if sys.platform == "win32":
    import _winapi
    import ctypes

    def _limit() -> None:
        """Windows ends all the processes of a "job object" when its last handle is closed."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its flags and ProcessMemoryLimit set.
        size, memory = (36, 28) if sys.maxsize > 2**32 else (28, 24)
        limits = (ctypes.c_uint32 * size)()
        kill_on_close, limit_memory, extended_limits = 0x2000, 0x100, 9
        limits[4], limits[memory] = kill_on_close | limit_memory, _MOST_BYTES
        kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # -1 is this process.

    def _wait_for(parent: int) -> None:
        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
        _winapi.WaitForSingleObject(handle, _winapi.INFINITE)

else:
    import resource

    def _limit() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))

    def _wait_for(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.1)


def set_limits(parent: int, scratch: Path, close_files: Callable[[], object]) -> None:
    """A closed terminal or an editor's Stop may leave the parent no time to clear up."""

    def follow_the_parent() -> None:
        with suppress(OSError):  # It has gone already.
            _wait_for(parent)
        close_files()  # Windows removes no open file, and no working folder.
        with suppress(OSError):  # Grading may have removed it already.
            os.chdir(scratch.parent)
        shutil.rmtree(scratch, ignore_errors=True)
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    with suppress(OSError, ValueError):  # The system has no such limit, or a lower one.
        _limit()
    threading.Thread(target=follow_the_parent, daemon=True).start()
