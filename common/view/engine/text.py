"""The text that the finished real-time games share. It imports no Tk."""

from typing import NamedTuple

from common.language import Phrase


class Mode(NamedTuple):
    """What the shared windows say about one of a game's modes."""

    label: Phrase
    description: Phrase


# The command line

SEED_HELP = Phrase("play the same game every time", "с одним и тем же N игра всегда одинаковая")
DEMO_HELP = Phrase(
    "watch a bot play; it is not ranked", "посмотреть, как играет бот; его результат не сохраняется"
)
MUTE_HELP = Phrase("start without sound", "запустить без звука")
SCENARIO_NAME = Phrase("NAME", "ИМЯ")
SCENARIO_HELP = Phrase(
    "start at one of the moments below; results are not kept",
    "начать с одного из сценариев ниже; результаты не сохраняются",
)
SCENARIOS = Phrase("scenarios", "сценарии")
FULL_RANKING = Phrase(
    "A ranking that has been given many results.", "Таблица, в которой много результатов."
)
ERROR = Phrase("The dialog of an unexpected error.", "Сообщение о непредвиденной ошибке.")
ERROR_ON_PURPOSE = Phrase(
    "The scenario raised this error on purpose.", "Сценарий вызвал эту ошибку намеренно."
)
SAMPLE_NAMES = Phrase(
    "Player|Guest|Newcomer|Champion|UNBEATEN WORLD CHAMPION!",
    "Игрок|Гость|Новичок|Чемпион|НЕПОБЕДИМЫЙ ЧЕМПИОН МИРА",
)

# The menu

MODE = Phrase("Mode", "Режим")
THROWAWAY = Phrase("Scenario: results are not kept", "Сценарий: результаты не сохраняются")

# The board

SHARED_CONTROLS = [
    (Phrase("P", "P"), Phrase("pause", "пауза")),
    (Phrase("Esc", "Esc"), Phrase("back to the menu", "назад в меню")),
    (Phrase("Ctrl+Shift+Q", "Ctrl+Shift+Q"), Phrase("give up", "сдаться")),
    (Phrase("F3", "F3"), Phrase("hit shapes", "зоны попадания")),
]
FULL_SCREEN_CONTROL = Phrase("F11", "F11"), Phrase("full screen", "во весь экран")
MAC_FULL_SCREEN_CONTROL = Phrase("Ctrl+Cmd+F", "Ctrl+Cmd+F"), FULL_SCREEN_CONTROL[1]
SOUND_CONTROL = Phrase("M", "M"), Phrase("sound on or off", "звук: вкл./выкл.")
SOUND_ON = Phrase("Sound on", "Звук включён")
SOUND_OFF = Phrase("Sound off", "Звук выключен")
NO_SOUND_DEVICE = Phrase("No sound device", "Нет звукового устройства")
NOT_REMEMBERED = Phrase(
    "{setting}, but this could not be saved", "{setting}, но сохранить настройку не удалось"
)
START = Phrase("Press Space or click to start", "Нажмите пробел или щёлкните, чтобы начать")
PAUSED = Phrase("Paused", "Пауза")
PAUSED_BRIEFLY = Phrase(
    "Paused: P to go on, F10 for one step", "Пауза: P — продолжить, F10 — один шаг"
)
PAUSE_CONTROLS = [
    (Phrase("R", "R"), Phrase("start over", "начать заново")),
    (Phrase("F10", "F10"), Phrase("one step forward", "один шаг вперёд")),
    (
        Phrase("Ctrl+Shift+Q", "Ctrl+Shift+Q"),
        Phrase("give up, back to the menu", "сдаться и выйти в меню"),
    ),
]
RESUME = Phrase("Press Esc or click to go on", "Нажмите Esc или щёлкните, чтобы продолжить")
DEMO = Phrase("{title}: a bot is playing", "{title} — играет бот")
CONTINUE = Phrase("Continue (Enter)", "Дальше (Enter)")
PLAY_AGAIN = Phrase("Play again (R)", "Ещё раз (R)")
SAVE_AND_PLAY = Phrase(
    "Enter saves the result and starts a new game.\nEsc starts it without saving.",
    "Enter — сохранить результат и начать новую игру.\nEsc — начать её, ничего не сохраняя.",
)
SPEED = Phrase("Speed ×{times} (F)", "Скорость ×{times} (F)")
BEST = Phrase("Best", "Рекорд")
BEST_RESULT = Phrase("Best result: {name}", "Рекордсмен: {name}")
NEW_BEST = Phrase("A new best result!", "Новый рекорд!")

# The inspector

STEP_NUMBER = Phrase("step", "шаг")
FRAME_TIME = Phrase("frame, ms", "кадр, мс")
ANGLE = Phrase("angle", "угол")
