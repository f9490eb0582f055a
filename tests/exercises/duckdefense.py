"""The checks of the exercises in docs/duckdefense.md."""

from common.language import Language
from common.model.scores import Score
from duckdefense.controller.plain_play import Play
from duckdefense.model.duck import PINK, YELLOW
from duckdefense.model.levels import HARD, LEVELS, rank
from duckdefense.view import text
from duckdefense.view.plain_board import BoardWindow
from tests.duckdefense.games import MIDDLE, add_duck, empty_sky
from tests.exercises.checking import expect, require, user_at_the_screen


def five_lives():
    game, across = empty_sky(), 0
    while game.ending is None and across < 100:
        add_duck(game, YELLOW, MIDDLE * 3)
        game.step()
        across += 1
    expect(across, 5, "Ducks across before the game ends", "Пропущено уток до конца игры")


def a_fourth_level():
    expect(list(LEVELS), ["easy", "normal", "hard", "extreme"], "The levels", "Уровни")
    points = rank(Score(10, level="extreme"))
    expect(points, 80, "The rank for ten seconds", "Рейтинг за десять секунд")
    harder = LEVELS["extreme"].ducks_a_minute > HARD.ducks_a_minute
    require(
        harder, "It starts with no more ducks than hard", "В начале уток не больше, чем на hard"
    )
    worded = "extreme" in text.LEVEL_NAMES and "extreme" in text.LEVEL_NOTES
    require(worded, "The level lacks a name or a note", "У уровня нет названия или описания")


def space_pauses():
    with user_at_the_screen() as user:
        game = empty_sky()
        board = BoardWindow(user.root, game, Language.EN)
        Play(game, board, on_end=print)
        board.show()
        user.window()
        time_passes, shot_counts = _after_space(user, game, board)
        require(not time_passes, "Space did not stop the game", "Пробел не остановил игру")
        require(not shot_counts, "A shot counted in the pause", "Выстрел на паузе засчитан")
        time_passes, shot_counts = _after_space(user, game, board)
        require(time_passes, "The game did not go on", "Второй пробел не продолжил игру")
        require(shot_counts, "Shots fail after the pause", "После паузы выстрелы не работают")


def _after_space(user, game, board):
    user.keys("space")
    steps, duck = game.steps, add_duck(game, PINK, board.point_at(300, 300))
    user.click(board.canvas, 300, 300)
    user.wait(1)
    return game.steps > steps, duck.clicks_left < PINK.clicks


CHECKS = [five_lives, a_fourth_level, space_pauses]
