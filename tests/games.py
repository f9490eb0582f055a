"""The five real-time games, for tests of what all of them must do."""

import pytest

from cannon.controller.bubbles.arcade import ARCADE as BUBBLES
from cannon.controller.cannon.arcade import ARCADE as CANNON
from cannon.controller.dragon.arcade import ARCADE as DRAGON
from duckdefense.controller.arcade import ARCADE as DUCKS
from duckdefense.controller.towers.arcade import TOWERS

ARCADES = [DUCKS, TOWERS, CANNON, BUBBLES, DRAGON]
COMMANDS = ["duckdefense", "duckdefense --towers", "cannon", "cannon.bubbles", "cannon.dragon"]

every_game = pytest.mark.parametrize("arcade", ARCADES, ids=lambda arcade: arcade.name)
