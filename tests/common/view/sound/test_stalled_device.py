"""The device is a pipe that nobody reads: once it is full, SDL's thread waits for ever."""

import os
import select
import sys

import pytest

from tests.programs import focused, interrupt, running, until, xdotool

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's named pipes.")


@pytest.fixture
def is_stalled(tmp_path, monkeypatch):
    import fcntl

    device = tmp_path / "device"
    os.mkfifo(device)
    pipe = os.open(device, os.O_RDWR)
    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 4096)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(device))
    yield lambda: not select.select([], [pipe], [], 0)[1]
    os.close(pipe)


@pytest.mark.parametrize(("way_out", "status"), [("close", 0), ("ctrl+c", 130)])
def test_a_game_ends_as_usual_though_its_sound_has_stalled(display, is_stalled, way_out, status):
    with running("-m", "cannon", "--demo") as game:
        focused("a bot is playing")
        until(is_stalled)
        xdotool("key", "ctrl+shift+q")
        until(lambda: xdotool("getactivewindow", "getwindowname") == "Cannon")
        focused("Cannon")
        if way_out == "close":
            xdotool("key", "Up", "Return")
        else:
            interrupt(game)
        until(lambda: game.poll() is not None, seconds=30)
        assert game.returncode == status
