"""Task 15: the dragon over the town."""

import sys
from random import Random

from cannon.controller.dragon.play import Play
from cannon.view.dragon.scene import Scene

from cannon.model.dragon.game import Game
from common.language import Language
from common.launch import launch


def start(root):
    game = Game(Random())
    scene = Scene(root, game)
    scene.protocol("WM_DELETE_WINDOW", root.quit)
    Play(game, scene).begin()


if __name__ == "__main__":
    sys.exit(launch(Language.RU, start))
