from random import Random

import pytest

from cannon.bubbles import _SCENARIOS
from cannon.controller.bubbles.arcade import ARCADE, with_layouts
from cannon.controller.bubbles.bot import Bot
from cannon.controller.bubbles.layouts import bundled_files, open_layout
from cannon.model.bubbles.game import Ending
from cannon.model.bubbles.layout import Layout
from common.controller.engine.arcade import Variant
from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from tests.benchmarks.balance_bubbles import RandomPresser, play, wins
from tests.benchmarks.scenes.bubbles import busiest, keep_busy
from tests.cannon.model.bubbles.games import cells
from tests.user import texts


def stored():
    return RecordFile("bubbles", Score, pytest.fail).load()


def start(flow, user):
    user.wait_for(lambda: flow.session and user.window() is flow.session.stage.window)
    user.keys("space")
    user.wait_for(lambda: flow.session.model.steps)
    return flow.session.model


def skip_to_the_last_card(session):
    for _ in range(1000):
        if session.phase is not Phase.OVER:
            session.loop.step()
    assert session.phase is Phase.OVER


def test_a_picture_is_picked_in_the_menu_won_by_keys_and_named_in_the_ranking(root, real_user):
    arcade = with_layouts([Layout("cherries", cells("......RRR", "......RR"))], None)
    flow = Flow(root, arcade, Language.RU, seed=1)
    flow.show_menu()
    real_user.window("Пузыри")
    real_user.keys("Right")
    real_user.wait_for(lambda: "Вишни" in texts(flow.menu))
    real_user.keys("Return")
    game = start(flow, real_user)
    assert (game.shot, game.effects) == (None, [])
    real_user.keys("space")
    real_user.wait_for(lambda: game.ending is Ending.CLEARED)
    skip_to_the_last_card(flow.session)
    real_user.keys("Return")
    real_user.window("Победа!")
    real_user.keys("Return")
    table = real_user.window("Таблица результатов").table
    assert [str(table.set("1", column)) for column in (1, 2, 4)] == ["Игрок", "6", "Вишни"]
    assert [score.level for score in stored()] == ["cherries"]


def test_a_lost_game_says_why_and_asks_for_no_name(root, user):
    flow = Flow(root, ARCADE, Language.EN)
    flow.play(Variant(ARCADE.wording.title, *_SCENARIOS["low-ceiling"]))
    start(flow, user)
    skip_to_the_last_card(flow.session)
    assert {"A bubble touched the floor.", "Only wins are ranked."} <= set(
        texts(flow.session.stage)
    )
    user.keys("Return")
    user.wait_for(lambda: flow.session is None)
    assert (user.titles(), stored()) == (["Bubbles"], [])


@pytest.mark.parametrize(("arrow", "limit"), [("Left", 165), ("Right", 15)])
def test_a_held_arrow_tilts_the_tube_and_space_does_not_stop_it(root, user, arrow, limit):
    flow = Flow(root, ARCADE, Language.EN)
    flow.play(ARCADE.variants[0])
    game = start(flow, user)
    flow.session.loop.stop()
    user.key_down(arrow)
    flow.session.loop.step()
    angle = game.tube.angle
    user.key_down("space")
    for _ in range(200):
        flow.session.loop.step()
    [landing] = game.effects  # A held Space blows only once.
    assert abs(angle - 90) == pytest.approx(0.25)
    assert landing.position.x == pytest.approx(480, abs=30)
    assert game.tube.angle == limit


def test_the_menu_starts_at_the_random_layout_or_at_the_one_given():
    ours = [open_layout(path) for path in bundled_files()]

    def first(chosen):
        arcade = with_layouts(ours, chosen)
        game = arcade.variants[arcade.default_variant].new_model(Random(1))
        return game.layout.name, len(arcade.variants) - len(ours)

    assert first(None) == ("random", 1)
    assert first(ours[1]) == ("rainbow", 1)
    assert first(Layout("file:Mine", cells("R"))) == ("file:Mine", 2)


def test_a_bot_that_aims_wins_most_games_but_not_all_and_random_presses_win_none():
    seeds = range(10, 14)  # It loses about one game in ten; these four include such a game.
    aimed, pressed = ([play(bot, seed) for seed in seeds] for bot in (Bot, RandomPresser))
    assert wins(aimed) == 3
    assert wins(pressed) == 0
    assert min(game.points for game in aimed) > max(game.points for game in pressed)


def test_the_benchmarks_scene_has_a_full_board_a_shot_and_pops_and_falls():
    game = busiest(Random(1))
    for _ in range(100):
        keep_busy(game)
        game.step()
    assert (len(game.cluster.bubbles), game.ending) == (180, None)
    assert game.shot
    assert len(game.effects[-1].popped) > 15 < len(game.effects[-1].dropped)


def test_a_win_moves_the_menu_to_the_next_layout_and_giving_up_does_not(root, user):
    layouts = [Layout(name, cells("......RRR", "......RR")) for name in ("cherries", "fish")]
    flow = Flow(root, with_layouts(layouts, layouts[0]), Language.EN)
    flow.show_menu()
    user.press_button(user.window("Bubbles"), "New Game")
    game = start(flow, user)
    user.keys("space")
    user.wait_for(lambda: game.ending)
    skip_to_the_last_card(flow.session)
    for title in ("Victory!", "High Scores", "Bubbles"):
        user.keys("Return")
        user.window(title)
    assert "Goldfish" in texts(flow.menu)
    user.press_button(flow.menu, "Play the next layout")
    assert start(flow, user).layout.name == "fish"
    user.keys("ctrl+shift+q")
    assert {"New Game", "Goldfish"} <= set(texts(user.window("Bubbles")))


def test_the_menu_shows_the_bubbles_of_the_chosen_layout(root, user):
    layouts = [Layout("cherries", cells("RRRRR", "RRRR")), Layout("fish", cells("BBBBB", "BBBB"))]
    flow = Flow(root, with_layouts(layouts, None), Language.EN)
    flow.show_menu()
    [stage] = user.window("Bubbles").winfo_children()

    def first_bubble():
        images = [item for item in stage.find_all() if stage.type(item) == "image"]
        preview = [name for item in images if (name := stage.itemcget(item, "image"))][-1]
        red, _, blue = root.tk.call(preview, "get", stage.px(39), stage.px(46))
        return "red" if red > blue + 80 else "blue" if blue > red + 80 else None

    user.press_button(flow.menu, "‹")
    assert first_bubble() == "blue"
    user.press_button(flow.menu, "‹")
    assert first_bubble() == "red"
