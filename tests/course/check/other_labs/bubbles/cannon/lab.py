"""Assignment 14: bubbles."""

import sys
from random import Random

from cannon.controller.bubbles.play import Play
from cannon.view.bubbles.screen import Screen

from cannon.model.bubbles.game import Game
from common.language import Language
from common.launch import launch


def start(root):
    screen = Screen(root)
    Play(Game(Random()), screen)
    screen.protocol("WM_DELETE_WINDOW", root.quit)
    screen.show()


if __name__ == "__main__":
    sys.exit(launch(Language.RU, start))
