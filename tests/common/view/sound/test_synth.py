from array import array
from itertools import pairwise

import pytest

from common.view.sound.synth import PURE, RATE, Tone, samples, tune
from tests.games import every_game


def heard(*tones, limit=1):
    return array("h", samples(tones, limit, loudness=1))


def hertz(values):
    return sum(first < 0 <= second for first, second in pairwise(values)) * RATE / len(values)


def test_a_tone_has_its_length_and_slides_between_its_pitches():
    values = heard(Tone(PURE, 400, 1600, 2, delay=1))
    assert len(values) == 3 * RATE
    assert not any(values[:RATE])
    assert hertz(values[RATE:][:2000]) == pytest.approx(413, rel=0.04)
    assert hertz(values[2 * RATE - 1000 :][:2000]) == pytest.approx(800, rel=0.02)


def test_twelve_semitones_double_the_pitch():
    assert [tone.start_hertz for tone in tune(PURE, [-3, 9], 0.1)] == pytest.approx(
        [440, 880], 1e-4
    )


def test_tones_that_add_up_to_too_much_are_turned_down_and_not_cut():
    tone = Tone(PURE, 440, 440, 0.2)
    three, five = heard(*[tone] * 3, limit=0.5), heard(*[tone] * 5, limit=0.5)
    assert max(map(abs, three)) == 32767 // 2
    assert list(three) == pytest.approx(list(five), abs=1)


@every_game
def test_every_sound_is_short_can_be_heard_and_has_no_click_at_either_end(arcade):
    for sound in arcade.soundtrack.sounds:
        values = heard(*sound)
        assert 0.03 < len(values) / RATE < 1.5
        assert max(map(abs, values)) > 32767 / 10
        assert max(abs(values[0]), abs(values[-1])) < 10
