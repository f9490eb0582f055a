import subprocess
import sys
from random import Random

import pytest

from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from duckdefense.controller.towers.arcade import CLASSIC, TOWERS, both_modes
from duckdefense.model.duck import PINK
from duckdefense.model.game import Game
from duckdefense.model.levels import HARD
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import SLINGSHOT
from tests.duckdefense.controller.test_arcade import begin, rows
from tests.duckdefense.games import MIDDLE, add_duck
from tests.duckdefense.towers import quiet_shore
from tests.programs import PROJECT, focused, needs_xdotool, running, xdotool
from tests.user import texts


def start(root, user, towers_first=False):
    flow = Flow(root, both_modes(towers_first), Language.EN, seed=1)
    flow.show_menu()
    user.window("Duck Defense")
    return flow


def stored(arcade):
    return RecordFile(arcade.name, Score, pytest.fail).load()


def test_towers_are_chosen_built_upgraded_sold_and_ranked_apart(root, real_user):
    user, flow = real_user, start(root, real_user)
    user.press_button(flow.menu, "New Game")
    assert {"Classic", "Towers", "Hard"} <= set(texts(user.window("Difficulty")))
    user.keys("Right", "Down", "Return")
    session = user.wait_for(lambda: flow.session)
    game, stage = session.model, session.stage
    assert (type(game), game.level) == (TowerGame, HARD)
    user.window("Duck Defense: Towers")
    user.keys("space")
    user.wait_for(lambda: "Click a jetty to build a tower" in texts(stage))
    game.wave.waiting.clear()  # So that no duck pays, however slow the test is.
    game.coins = 110

    for card, coins, stars in (("Slingshot", 80, [1]), ("Upgrade", 0, [2]), ("Sell", 55, [])):
        user.click(stage, *stage.pixels(game.sites[1].foot))
        user.wait_for(lambda card=card: card in texts(stage))
        user.press_button(stage.window, card)
        user.wait_for(lambda card=card: card not in texts(stage))
        assert (game.coins, [tower.stars for tower in game.towers]) == (coins, stars)

    while session.phase is not Phase.OVER:
        session.loop.step()
    user.keys("Return")
    user.window("Game over")
    user.keys("Return")
    [row] = rows(user.window("High Scores — Towers"))
    assert (row[2], row[4], row[6]) == (str(4 * int(game.seconds)), "Hard", str(game.wave.number))
    assert (len(stored(TOWERS)), stored(CLASSIC)) == (1, [])


def test_the_menus_high_scores_lead_to_both_rankings_and_change_no_choice(root, real_user):
    for arcade, name in ((CLASSIC, "Drake"), (TOWERS, "Mason")):
        RecordFile(arcade.name, Score, pytest.fail).update(lambda _, n=name: [Score(9, name=n)])
    user, flow = real_user, start(root, real_user)
    user.press_button(flow.menu, "High Scores")
    classic = user.window("High Scores — Classic")
    assert [row[1] for row in rows(classic)] == ["Drake"]
    user.press_button(classic, "Towers ›")
    towers = user.window("High Scores — Towers")
    assert [row[1] for row in rows(towers)] == ["Mason"]
    assert "Classic ›" in texts(towers)
    user.keys("Escape")
    user.press_button(user.window("Duck Defense"), "New Game")
    user.window("Difficulty")
    user.keys("Return")
    assert type(user.wait_for(lambda: flow.session).model) is Game


def test_a_click_beside_the_cards_shuts_the_shop_and_is_still_a_shot(root, user):
    game = quiet_shore()
    duck = add_duck(game, PINK)
    stage = begin(start(root, user, towers_first=True), user, game)
    user.click(stage, *stage.pixels(game.sites[2].foot))
    assert game.offers
    user.click(stage, *stage.pixels(MIDDLE))
    assert (game.offers, duck.clicks_left) == ([], 19)


def test_a_click_on_a_card_is_no_shot_and_nothing_is_bought_while_paused(root, user):
    game = quiet_shore()
    flow = start(root, user, towers_first=True)
    stage = begin(flow, user, game)
    user.click(stage, *stage.pixels(game.sites[2].foot))
    card = game.offers[0].centre
    duck = add_duck(game, PINK, card)
    user.keys("p")
    user.click(stage, *stage.pixels(card))
    assert game.towers == []
    user.click(stage, *stage.pixels(card))
    assert ([tower.kind for tower in game.towers], duck.clicks_left) == ([SLINGSHOT], 20)


def test_the_demo_builds_and_f3_shows_the_modes_own_counters(root, user):
    flow = start(root, user, towers_first=True)
    flow.play(TOWERS.variants[TOWERS.default_variant], demo=True)
    # On a slow machine, a running game with F3 would leave Tk no idle moment.
    flow.session.loop.stop()
    user.window("a bot is playing")
    for _ in range(15 * 60):
        flow.session.loop.step()
    user.keys("F3")
    assert flow.session.model.towers
    assert flow.session.model.points
    assert any("ducks yet to fly" in words for words in texts(flow.session.stage))


def test_both_modes_offer_the_same_levels():
    for classic, towers in zip(CLASSIC.variants, TOWERS.variants, strict=True):
        assert classic.new_model(Random(1)).level is towers.new_model(Random(1)).level


@needs_xdotool
@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        (["--demo"], "Duck Defense: Towers: a bot is playing"),
        (["--scenario", "full-ranking"], "High Scores — Towers"),
    ],
)
def test_the_flag_chooses_the_mode_for_the_demo_and_the_ranking(display, arguments, title):
    with running("-m", "duckdefense", "--towers", *arguments):
        focused(title)


@needs_xdotool
def test_the_flag_chooses_the_mode_in_the_difficulty_window(display):
    with running("-m", "duckdefense", "--towers"):
        for title in ("Duck Defense", "Difficulty"):
            focused(title)
            xdotool("key", "Return")
        focused("Duck Defense: Towers")


def test_a_classic_scenario_does_not_go_with_the_flag():
    command = [sys.executable, "-m", "duckdefense", "--towers", "--scenario", "last-life"]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert result.returncode == 2
    assert "--towers does not go with --scenario" in result.stderr
