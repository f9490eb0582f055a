import pytest


@pytest.fixture
def player(user, tmp_path):
    from tests.nonogram.player import Player

    return Player(user, tmp_path)


@pytest.fixture
def real_player(real_user, tmp_path):
    from tests.nonogram.player import Player

    return Player(real_user, tmp_path)
