"""End the program even when its sound device has stopped taking samples."""

import atexit
import os
import sys
import threading

_PATIENCE_SECONDS = 1


def limit_wait_for_sound(status: int) -> None:
    """At exit, pygame waits for the device without end. Give it a second, then exit anyway."""
    mixer = sys.modules.get("pygame.mixer")
    if mixer is None:  # No sound was played.
        return
    exiting = threading.Event()

    def close_device() -> None:
        exiting.wait()
        mixer.quit()

    def wait_for_device() -> None:
        exiting.set()
        closer.join(_PATIENCE_SECONDS)
        if closer.is_alive():
            os._exit(status)  # Unlike sys.exit, it waits for nothing.

    closer = threading.Thread(target=close_device, daemon=True)
    closer.start()  # Already now: from Python 3.12 on, no thread can start at exit.
    atexit.register(wait_for_device)  # The last to be registered runs first, so before pygame's.
