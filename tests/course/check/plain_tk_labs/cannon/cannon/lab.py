from random import Random

from cannon.controller.cannon.play import Play
from cannon.view.cannon.screen import Screen

from cannon.model.cannon.game import Game

if __name__ == "__main__":
    screen = Screen()
    Play(screen, Game(Random()))
    screen.mainloop()
