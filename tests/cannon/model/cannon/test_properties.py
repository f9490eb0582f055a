"""What holds whatever the player presses."""

from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cannon.model.cannon.enemies import Paratrooper
from cannon.model.cannon.game import Ending, Game, Kill, Landing
from cannon.model.cannon.gun import GROUND, PIVOT

PRICES = {"Paratrooper": 2, "Helicopter": 5, "Bomb": 8, "Bomber": 10}

# Shrinking replays whole games, and takes minutes.
few_games = settings(max_examples=20, phases=[Phase.generate])
seeds, waves = st.integers(0, 10_000), st.integers(1, 30)
presses = st.lists(
    st.tuples(st.sampled_from([-1, 0, 1]), st.booleans(), st.integers(1, 90)),
    min_size=15,
    max_size=30,
)


def playing(game, presses):
    """Yield after each step."""
    for direction, fires, steps in presses:
        for _ in range(steps):
            game.steer(direction)
            if fires:
                game.fire()
            game.step()
            yield


@few_games
@given(seeds, waves, presses)
def test_everything_stays_within_its_limits(seed, wave, presses):
    game = Game(Random(seed), wave)
    for _ in playing(game, presses):
        assert 15 <= game.gun.angle <= 165
        assert all(14.999 < shell.velocity.degrees < 165.001 for shell in game.shells)
        assert all(enemy.position.y < GROUND for enemy in game.enemies)
        assert all(x < PIVOT.x for x in game.left.troopers)
        assert all(x >= PIVOT.x for x in game.right.troopers)
        if game.ending is Ending.BLOWN_UP:
            assert max(len(game.left.troopers), len(game.right.troopers)) >= 3


@few_games
@given(seeds, waves, presses)
def test_the_score_equals_the_kills_and_no_paratrooper_is_lost(seed, wave, presses):
    game, events, troopers = Game(Random(seed), wave), [], set()
    for _ in playing(game, presses):
        events += [effect for effect in game.effects if effect.step >= game.steps]
        troopers.update(each for each in game.enemies if isinstance(each, Paratrooper))
    killed = [event.enemy for event in events if isinstance(event, Kill)]
    assert game.points == sum(PRICES[type(enemy).__name__] for enemy in killed)
    landed = len(game.left.troopers) + len(game.right.troopers) + (game.captor is not None)
    assert landed == len(troopers - set(killed) - set(game.enemies))
    assert landed == sum(isinstance(event, Landing) for event in events)


@settings(few_games, max_examples=8)
@given(seeds, waves, presses)
def test_the_same_seed_and_keys_give_the_same_game(seed, wave, presses):
    def film():
        game = Game(Random(seed), wave)
        return [
            (game.gun.angle, game.result(), game.ending, [each.position for each in game.enemies])
            for _ in playing(game, presses)
        ]

    assert film() == film()
