"""The classic ranking's columns, and the wave that the game ended in."""

from common.view.scores import Column
from duckdefense.model.towers.waves import wave_at
from duckdefense.view import ranking as classic
from duckdefense.view.towers import text

COLUMNS = [*classic.COLUMNS, Column(text.WAVE, lambda score, _: str(wave_at(score.seconds)))]
