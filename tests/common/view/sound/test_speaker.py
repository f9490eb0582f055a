"""The real mixer, with SDL's `disk` driver: what would go to the loudspeaker goes to a file."""

import math
import subprocess
import sys
from array import array
from itertools import accumulate, pairwise

import pytest

from common.view.sound.synth import RATE
from tests.common.view.sound.test_synth import hertz
from tests.games import ARCADES, COMMANDS
from tests.programs import PROJECT, running, until

# Twenty sounds at their loudest and in step with each other: the worst that a game could ask for.
CROWD = """
import time
from common.view.sound.speaker import Speaker
from common.view.sound.synth import PURE, Tone
speaker = Speaker(muted=False)
sounds = [(Tone(PURE, 440, 440, 2 + number / 100, volume=9),) for number in range(20)]
for sound in sounds:
    speaker.prepare(sound)
speaker.play(sounds)
from pygame import mixer
while mixer.get_busy():
    time.sleep(0.01)
"""
# Each sound alone, with silence after it.
ONE_BY_ONE = """
import time
from common.view.sound.speaker import Speaker
from common.view.sound.synth import PURE, Tone
from tests.games import ARCADES
speaker = Speaker(muted=False)
for sound in {sounds}:
    speaker.play([sound])
    from pygame import mixer
    while mixer.get_busy():
        time.sleep(0.001)
    gap = mixer.Sound(buffer=bytes(20000)).play()
    while gap.get_busy():
        time.sleep(0.001)
"""
DEMO = """
import runpy, sys
from common.controller.engine.game_loop import GameLoop
sys.modules.update(dict.fromkeys({missing}))
def step(loop, step=GameLoop.step):
    step(loop)
    if loop.model.steps in {presses_of_m}:
        loop._stage.focus_force()
        loop._stage.event_generate("<KeyPress-m>")
        loop._stage.event_generate("<KeyRelease-m>")
    if loop.model.steps == {steps}:
        loop._stage.quit()
GameLoop.step = step
runpy.run_module({module!r}, run_name="__main__")
"""


def watch_demo(command, steps=240, presses_of_m=(), missing=()):
    """Returns all that it printed."""
    module, *options = command.split()
    program = DEMO.format(module=module, steps=steps, presses_of_m=presses_of_m, missing=missing)
    arguments = [sys.executable, "-c", program, *options, "--demo", "--seed", "1"]
    result = subprocess.run(arguments, cwd=PROJECT, capture_output=True, timeout=120, check=True)
    return result.stdout + result.stderr


@pytest.fixture
def mix(tmp_path, monkeypatch):
    """A function that returns the mixed samples. On Windows, the game must have ended first."""
    path = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))

    def read():
        data = path.read_bytes() if path.exists() else b""
        return array("h", data[: len(data) // 2 * 2])

    return read


def peak(values):
    return max(map(abs, values), default=0) / 32767


def heard_one_by_one(mix, sounds):
    program = ONE_BY_ONE.format(sounds=sounds)
    subprocess.run([sys.executable, "-c", program], cwd=PROJECT, check=True, timeout=120)
    values = mix()
    heard = [place for place, value in enumerate(values) if value]
    starts = [later for earlier, later in pairwise([-RATE, *heard]) if later - earlier > RATE / 3]
    return [values[start:end] for start, end in pairwise([*starts, len(values)])]


def decibels(values):
    """Of the loudest tenth of a second, against the loudest possible sample."""
    sums, tenth = [0, *accumulate(value * value for value in values)], RATE // 10
    power = max(end - start for start, end in zip(sums, sums[tenth:], strict=False)) / tenth
    return 10 * math.log10(power / 32767**2)


def test_every_sound_of_every_game_is_loud_and_within_6_db_of_the_others(mix):
    sounds = "{sound for arcade in ARCADES for sound in arcade.soundtrack.sounds}"
    levels = list(map(decibels, heard_one_by_one(mix, sounds)))
    assert len(levels) == len({sound for arcade in ARCADES for sound in arcade.soundtrack.sounds})
    assert -21.5 < min(levels) < max(levels) < -15.5


@pytest.mark.parametrize(("seconds", "varies"), [(0.2, True), (0.7, False)])
def test_a_short_sound_never_has_the_same_pitch_twice_running(mix, seconds, varies):
    sounds = heard_one_by_one(mix, f"[(Tone(PURE, 1000, 1000, {seconds}),)] * 12")
    pitches = [hertz(values[: RATE // 10]) for values in sounds]
    assert [abs(old - new) > 15 for old, new in pairwise(pitches)] == [varies] * 11
    assert pitches == pytest.approx([1000] * 12, rel=0.075)


def test_a_crowd_of_sounds_fills_the_range_and_does_not_clip(mix):
    subprocess.run([sys.executable, "-c", CROWD], cwd=PROJECT, check=True, timeout=120)
    assert 0.7 < peak(mix()) < 0.97


@pytest.mark.parametrize("command", COMMANDS)
def test_a_demo_is_heard(display, mix, command):
    watch_demo(command)
    assert 0.15 < peak(mix()) < 0.97


def test_mute_opens_no_device(display, mix):
    watch_demo("cannon --mute", steps=60)
    assert not mix()


def test_m_turns_the_sound_on_and_off_and_the_next_game_remembers(display, mix, tmp_path):
    watch_demo("cannon --mute", steps=420, presses_of_m=(60, 240))
    assert peak(mix()) > 0.03
    assert not any(mix()[-RATE:])
    (tmp_path / "mix.raw").unlink()
    watch_demo("cannon.dragon", steps=120)
    assert not mix()


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, the disk driver prints a warning.")
def test_a_game_with_sound_still_ends_on_kill(display, mix):
    with running("-m", "cannon", "--demo") as game:
        until(mix)
        game.terminate()
        until(lambda: game.poll() is not None)


@pytest.mark.parametrize("lack", ["pygame", "driver", "device"])
def test_without_sound_a_demo_plays_and_says_nothing(display, monkeypatch, tmp_path, lack):
    # Told of no configuration, ALSA finds no device and complains of it.
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa" if lack == "device" else "none")
    missing = ["pygame"] if lack == "pygame" else []
    assert watch_demo("cannon", steps=90, presses_of_m=[60], missing=missing) == b""
