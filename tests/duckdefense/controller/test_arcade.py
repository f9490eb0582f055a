import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

from common.controller.engine.arcade import Variant
from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.scores import Score
from common.view.text import clock
from duckdefense.controller.arcade import ARCADE
from duckdefense.model import scenarios
from duckdefense.model.duck import PINK
from duckdefense.model.levels import HARD
from tests.duckdefense.games import MIDDLE, add_duck, empty_sky
from tests.programs import needs_xdotool, xdotool
from tests.user import texts

PROJECT = Path(__file__).parents[3]


def start(root, user, language=Language.EN):
    flow = Flow(root, ARCADE, language, seed=1)
    flow.show_menu()
    user.window(ARCADE.wording.title(language))
    return flow


def rows(window):
    table = window.table
    return [list(map(str, table.set(row).values())) for row in table.get_children()]


def begin(flow, user, game):
    """Start a prepared game, and hold its clock so that the ducks stay where they are."""
    flow.play(Variant(ARCADE.wording.title, lambda _: game))
    user.window()
    user.keys("space")
    user.wait_for(lambda: flow.session.phase is Phase.PLAYING)
    flow.session.loop.stop()
    return flow.session.stage


def test_a_game_played_from_the_menu_is_in_the_ranking_after_a_restart(root, real_user):
    user, flow = real_user, start(root, real_user)
    user.press_button(flow.menu, "New Game")
    assert {"Easy", "Normal", "Hard"} <= set(texts(user.window("Difficulty")))
    user.keys("Down", "Return")
    session = user.wait_for(lambda: flow.session)
    game, stage = session.model, session.stage
    assert user.window() is stage.window is not flow.menu
    assert game.level is HARD
    user.keys("space")
    user.wait_for(lambda: game.steps)

    def shoot_at_a_duck():
        for duck in [duck for duck in game.ducks if 50 < duck.position.x < 900][:1]:
            user.click(stage, *stage.pixels(duck.position + duck.velocity * 0.1))
        return game.points

    user.wait_for(shoot_at_a_duck)
    while session.phase is not Phase.OVER:  # The other ducks get across, without the wait.
        session.loop.step()
    user.press_button(stage.window, "Continue (Enter)")
    user.window("Game over")
    user.type("Drake")
    user.keys("Return")
    seconds = int(game.seconds)
    row = ["1", "Drake", str(4 * seconds), clock(seconds), "Hard", str(game.points)]
    ranking = user.window("High Scores")
    assert (rows(ranking), ranking.table.selection()) == ([row], ("1",))
    user.keys("Escape")
    user.press_button(user.window("Duck Defense"), "Exit")
    user.wait_for(lambda: user.titles() == [])

    restarted = subprocess.run(
        [sys.executable, "-m", __name__], cwd=PROJECT, capture_output=True, text=True, timeout=120
    )
    assert (restarted.stdout.strip(), restarted.stderr) == (str([row]), "")


def show_the_ranking_in_a_new_program():
    """Runs the real entry module; once the menu is up, prints what High Scores shows, and exits."""
    import runpy
    import tkinter as tk

    from tests.user import most_real_user

    def look(root):
        user = most_real_user(root)
        user.window("Duck Defense")
        user.keys("Down", "Return")
        print(rows(user.window("High Scores")))

    tk.Tk.mainloop = look
    runpy.run_module("duckdefense", run_name="__main__")


@needs_xdotool
def test_every_fast_click_counts(root, real_user):
    game = empty_sky()
    duck = add_duck(game, PINK)
    stage = begin(start(root, real_user), real_user, game)
    real_user.move(stage, *stage.pixels(duck.position))
    xdotool("click", "--repeat", 19, "--delay", 5, 1)
    real_user.wait_for(lambda: duck.clicks_left == 1)


def test_no_shot_is_fired_while_paused(root, user):
    game = empty_sky()
    duck = add_duck(game, PINK)
    stage = begin(start(root, user), user, game)
    user.keys("p")
    user.click(stage, *stage.pixels(MIDDLE))
    assert duck.clicks_left == 20


def test_the_ending_and_the_ranking_speak_russian(root, user):
    flow = start(root, user, Language.RU)
    flow.scoreboard.add(Score(500, 3, level="from another\nversion", name="Гость"))
    stage = begin(flow, user, scenarios.last_life(Random(1)))
    while flow.session.phase is not Phase.OVER:
        flow.session.loop.step()
    assert "Прорвалось слишком много уток, и жизни закончились." in texts(stage)
    user.keys("Return")
    user.window("Игра окончена")
    user.keys("Return")
    assert rows(user.window("Таблица результатов")) == [
        ["1", "Гость", "500", "8:20", r"from another\nversion", "3"],
        ["2", "Игрок", "244", "2:02", "средняя", "214"],
    ]


def test_a_long_ranking_scrolls_and_keeps_every_result(root, user):
    flow, random = start(root, user), Random(1)
    for _ in range(25):
        flow.scoreboard.add(ARCADE.sample_score(random)._replace(name="Guest"))
    user.press_button(flow.menu, "High Scores")
    ranking = user.window("High Scores")
    ranks = [int(row[2]) for row in rows(ranking)]
    assert len(ranks) == 25
    assert ranks == sorted(ranks, reverse=True)
    assert ranking.table.yview()[1] < 1


def test_the_demo_shoots_ducks_by_itself(root, user):
    flow = start(root, user)
    flow.play(ARCADE.variants[ARCADE.default_variant], demo=True)
    for _ in range(300):
        flow.session.loop.step()
    assert flow.session.model.points > 0


def test_the_lab_stands_alone_and_its_help_needs_neither_tk_nor_pillow(tmp_path):
    for package in ("common", "duckdefense"):
        shutil.copytree(PROJECT / package, tmp_path / package)

    def python(*arguments):
        command = [sys.executable, *arguments]
        environment = {**os.environ, "PYTHONPATH": ""}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    loaded = python("-c", "import sys, duckdefense.controller.arcade; print(*sys.modules)").split()
    assert not {"cannon", "nonogram", "puzzles", "tests"} & set(loaded)
    for missing in ("tkinter", "PIL"):
        (tmp_path / f"{missing}.py").write_text("raise ImportError")
    usage = python("-m", "duckdefense", "--help")
    assert "last-life" in usage
    assert "duck-behind-cloud" in usage


if __name__ == "__main__":
    show_the_ranking_in_a_new_program()
