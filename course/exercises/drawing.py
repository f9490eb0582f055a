"""Draw a prepared game with the plain lab's view."""

from importlib import import_module

from cannon.view.plain import GameWindow, Scene
from common.language import Language
from common.view.window import make_root
from course.check.checking import Game


def scene_of(lab: str, game: Game, language: Language) -> Scene:
    task = import_module(f"cannon.controller.{lab}.plain").TASK
    scene: Scene = task.new_scene(GameWindow(make_root(), task.wording.title, language), game)
    return scene
