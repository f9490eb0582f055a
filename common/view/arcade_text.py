"""The text that the real-time labs share. It imports no Tk."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from common.language import Phrase


class Wording(NamedTuple):
    """What the shared windows say about one game."""

    title: Phrase
    goal: Phrase
    controls: Sequence[tuple[Phrase, Phrase]]  # A key, and what it does.
    endings: Mapping[Enum, tuple[Phrase, Phrase]]  # A heading, and why the game ended.


NEW_GAME = Phrase("New Game", "Новая игра")
HIGH_SCORES = Phrase("High Scores", "Таблица результатов")
EXIT = Phrase("Exit", "Выход")
DIFFICULTY = Phrase("Difficulty", "Сложность")
PLAY = Phrase("Play", "Играть")
SPACE = Phrase("Space", "Пробел")
ARROWS = Phrase("←  →", "←  →")
POINTS = Phrase("Points", "Очки")
GAME_OVER = Phrase("Game over", "Игра окончена")
VICTORY = Phrase("Victory!", "Победа!")
