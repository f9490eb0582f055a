"""The real mixer, with SDL's `disk` driver: what would go to the loudspeaker goes to a file."""

import subprocess
import sys
from array import array

import pytest

from common.view.synth import RATE
from tests.games import COMMANDS
from tests.programs import PROJECT, focused, needs_xdotool, running, until, xdotool

# Twenty sounds at their loudest and in step with each other: the worst that a game could ask for.
CROWD = """
import time
from common.view.speaker import Speaker
from common.view.synth import PURE, Tone
speaker = Speaker(muted=False)
sounds = [(Tone(PURE, 440, 440, 2 + number / 100, volume=9),) for number in range(20)]
for sound in sounds:
    speaker.prepare(sound)
speaker.play(sounds)
from pygame import mixer
while mixer.get_busy():
    time.sleep(0.01)
"""


@pytest.fixture
def mix(tmp_path, monkeypatch):
    """A function that returns the samples mixed so far."""
    path = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))

    def read():
        data = path.read_bytes() if path.exists() else b""
        return array("h", data[: len(data) // 2 * 2])

    return read


def peak(values):
    return max(map(abs, values), default=0) / 32767


def test_a_crowd_of_sounds_fills_the_range_and_does_not_clip(mix):
    subprocess.run([sys.executable, "-c", CROWD], cwd=PROJECT, check=True, timeout=120)
    assert 0.7 < peak(mix()) < 0.97


# Only on Linux is the disk driver's own warning kept from the console.
DISK = "" if sys.platform == "linux" else "disk"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_demo_is_heard(display, mix, command):
    with running("-m", *command.split(), "--demo", "--seed", "1", prints=DISK):
        until(lambda: peak(mix()) > 0.03)
    assert peak(mix()) < 0.97


@needs_xdotool
def test_mute_opens_no_device_and_m_turns_the_sound_on_and_off(display, mix):
    with running("-m", "cannon", "--demo", "--mute", prints=DISK):
        focused("Cannon")
        assert not mix()
        xdotool("key", "m")
        until(lambda: peak(mix()) > 0.03)
        xdotool("key", "m")
        until(lambda: len(mix()) > 4 * RATE and not any(mix()[-4 * RATE :]))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that SDL could take.")
def test_a_game_with_sound_still_ends_on_kill(display, mix):
    with running("-m", "cannon", "--demo", prints=DISK) as game:
        until(mix)
        game.terminate()
        until(lambda: game.poll() is not None)


@pytest.mark.parametrize("lack", ["pygame", "driver", "device"])
def test_without_sound_a_demo_plays_and_says_nothing(display, monkeypatch, tmp_path, lack):
    # Told of no configuration, ALSA finds no device and complains of it.
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa" if lack == "device" else "none")
    program = f"""
import runpy, sys
from common.controller.session import Session
if {lack == "pygame"}:
    sys.modules["pygame"] = None
def step(session, step=Session.step):
    step(session)
    if session.model.steps == 120:
        session.stage.quit()
Session.step = step
runpy.run_module("cannon", run_name="__main__")
"""
    command = [sys.executable, "-c", program, "--demo"]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, timeout=120, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
