"""What holds whatever the player presses."""

from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import DIAMETER, LEFT_WALL, RADIUS, RIGHT_WALL
from cannon.model.bubbles.layout import random_layout

seeds = st.integers(0, 10**6)
presses = st.lists(
    st.tuples(
        st.sampled_from([-1, 0, 1]), st.integers(5, 70), st.sampled_from([True, True, False])
    ),
    min_size=15,
    max_size=50,
)


def play(seed, presses):
    """Yields the game after every step. Few rows make colours vanish and games end."""
    random = Random(seed)
    game = Game(random, random_layout(random, rows=1 + seed % 4))
    for arrow, steps, space in presses:
        if space:
            game.blow()
        for _ in range(steps):
            game.tube.tilt(arrow)
            game.step()
            yield game


def landings(seed, presses):
    for game in play(seed, presses):
        if game.effects and game.effects[-1].step == game.steps:
            yield game, game.effects[-1]


@settings(max_examples=30)
@given(seeds, presses)
def test_the_angle_keeps_its_limits_and_the_tube_holds_only_hanging_colours(seed, presses):
    for game in play(seed, presses):
        assert 15 <= game.tube.angle <= 165
        hanging = list(game.cluster.bubbles.values())
        assert not hanging or (game.loaded in hanging and game.next in hanging)


@settings(max_examples=20)
@given(seeds, presses)
def test_no_bubbles_overlap_or_float(seed, presses):
    """By their places on the screen, so that a fault in the grid would show too."""
    for game, _ in landings(seed, presses):
        centres = [game.cluster.centre(cell) for cell in game.cluster.bubbles]
        assert all(LEFT_WALL + RADIUS <= centre.x <= RIGHT_WALL - RADIUS for centre in centres)
        assert all(
            (one - other).length > DIAMETER - 0.01 for one, other in combinations(centres, 2)
        )
        held = [centre for centre in centres if centre.y - RADIUS < game.cluster.ceiling + 0.01]
        loose = set(centres) - set(held)
        for holder in held:
            joined = {centre for centre in loose if (centre - holder).length < DIAMETER + 0.01}
            held += joined
            loose -= joined
        assert not loose


@settings(max_examples=30)
@given(seeds, presses)
def test_the_score_equals_the_bubbles_that_popped_and_fell(seed, presses):
    gone = 0
    for shots, (game, landing) in enumerate(landings(seed, presses), start=1):
        gone += len(landing.popped) + len(landing.dropped)
        assert game.points == gone == len(game.layout.bubbles) + shots - len(game.cluster.bubbles)
        assert len(landing.popped) not in (1, 2)
        assert len({bubble.colour for bubble in landing.popped}) <= 1


@settings(max_examples=15)
@given(seeds, presses)
def test_the_same_seed_and_keys_give_the_same_game(seed, presses):
    def history():
        return [(landing, game.loaded, game.next) for game, landing in landings(seed, presses)]

    assert history() == history()
