"""Starts the game."""

import sys

from duckdefense.controller.app import App

from common.language import Language
from common.launch import launch

if __name__ == "__main__":
    sys.exit(launch(Language.RU, App))
