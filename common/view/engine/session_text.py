"""More words for the board of a finished game. The plain labs need none of them."""

from common.language import Phrase
from common.view.arcade_text import FULL_SCREEN_CONTROL

# On a Mac, F11 shows the desktop.
MAC_FULL_SCREEN_CONTROL = Phrase("Ctrl+Cmd+F", "Ctrl+Cmd+F"), FULL_SCREEN_CONTROL[1]
RESTART_CONTROL = Phrase("R", "R"), Phrase("start over", "начать заново")
SAVE_AND_PLAY = Phrase(
    "Enter saves the result and starts a new game.\nEsc starts it without saving.",
    "Enter — сохранить результат и начать новую игру.\nEsc — начать её, ничего не сохраняя.",
)
SPEED = Phrase("Speed ×{times} (F)", "Скорость ×{times} (F)")
NO_SOUND_DEVICE = Phrase("No sound device", "Нет звукового устройства")
