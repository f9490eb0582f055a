"""The three tasks, on the plain lab."""

from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

from cannon.controller.plain import Controller
from cannon.model.bubbles.scenarios import last_three_bubbles, low_ceiling
from cannon.model.cannon.enemies import Paratrooper
from cannon.model.cannon.scenarios import bomb, direct_landing, third_paratrooper
from cannon.model.dragon.scenarios import fifth_hit, tenth_hit
from common.language import Language
from common.model.arcade import STEPS_PER_SECOND
from common.model.geometry import Vector
from common.model.scores import Score
from common.storage import RecordFile
from tests.cannon.model.cannon.staging import calm
from tests.user import texts


def task_of(name):
    return import_module(f"cannon.controller.{name}.plain").TASK


def play(user, name, game):
    """The first game is this one, and any later one is new."""
    task, first = task_of(name), [game]
    new_game = task.new_game
    task = replace(task, new_game=lambda random: first.pop() if first else new_game(random))
    Controller(user.root, task, Language.EN)
    return user.window(task.wording.title.en)


def stored(name):
    """What the finished game would show."""
    arcade = import_module(f"cannon.controller.{name}.arcade").ARCADE
    return RecordFile(arcade.name, Score, pytest.fail).load()


def near_the_end(scenario):
    """The scenario's game, two seconds before it ends by itself."""
    trial, game = scenario(Random(1)), scenario(Random(1))
    while trial.ending is None:
        trial.step()
    while game.steps < trial.steps - 2 * STEPS_PER_SECOND:
        game.step()
    return game


@pytest.mark.parametrize(
    ("name", "scenario", "heading", "is_ranked"),
    [
        ("cannon", direct_landing, "The cannon is captured", True),
        ("cannon", third_paratrooper, "The cannon is blown up", True),
        ("cannon", bomb, "The cannon is wrecked", True),
        ("dragon", fifth_hit, "Victory!", True),
        ("dragon", tenth_hit, "Game over", False),
        ("bubbles", low_ceiling, "Game over", False),
    ],
)
def test_each_ending_is_told_and_return_starts_a_new_game(
    real_user, name, scenario, heading, is_ranked
):
    game = near_the_end(scenario)
    window = play(real_user, name, game)
    real_user.window(heading)
    real_user.keys("Return")
    if is_ranked:
        real_user.window("High Scores")
        real_user.keys("Return")
    assert real_user.window(window.title()) is window
    assert stored(name) == ([game.result()._replace(name="Player")] if is_ranked else [])
    assert any("Enter: new game" in line for line in lines(window))
    real_user.keys("Return")
    real_user.wait_for(lambda: any("←" in line for line in lines(window)))


def lines(window):
    return [each.cget("text") for each in window.winfo_children() if each is not window.canvas]


def test_space_blows_the_bubble_that_wins(real_user):
    window = play(real_user, "bubbles", last_three_bubbles(Random(1)))
    real_user.keys("space")
    assert "Every bubble has popped" in texts(real_user.window("Victory!"))[1]
    assert "Points: 144" in window.status.cget("text")
    real_user.keys("Return")
    real_user.window("High Scores")
    assert [score.points for score in stored("bubbles")] == [144]


def test_space_fires_the_shell_that_scores(real_user):
    window = play(real_user, "cannon", calm(Paratrooper(Vector(480, 100), parachute_speed=0)))
    real_user.keys("space")
    real_user.wait_for(lambda: "Points: 2" in window.status.cget("text"))


@pytest.mark.parametrize("name", ["bubbles", "dragon", "cannon"])
@pytest.mark.parametrize(("key", "sign"), [("Left", -1), ("Right", 1)])
def test_a_held_arrow_moves_the_tube_the_shield_or_the_barrel(real_user, name, key, sign):
    canvas = play(real_user, name, task_of(name).new_game(Random(1))).canvas
    line = next(item for item in canvas.find_all() if canvas.type(item) == "line")
    before = real_user.wait_for(lambda: canvas.coords(line)[2])
    real_user.key_down(key)
    try:
        real_user.wait_for(lambda: (canvas.coords(line)[2] - before) * sign > 20)
    finally:
        real_user.key_up(key)


def test_f2_shows_the_best_ten_while_the_game_waits(real_user):
    game = calm()
    play(real_user, "cannon", game)
    real_user.keys("Return", "F2")  # Return must not throw a running game away.
    real_user.window("High Scores")
    steps = game.steps
    real_user.wait(0.2)
    assert game.steps == steps
    real_user.keys("Escape")
    real_user.wait_for(lambda: game.steps > steps)


def test_a_polygon_has_no_outline_though_tk_9_would_give_it_one(user):
    canvas = play(user, "dragon", tenth_hit(Random(1))).canvas
    polygons = [item for item in canvas.find_all() if canvas.type(item) == "polygon"]
    assert {canvas.itemcget(item, "outline") for item in polygons} == {""}
