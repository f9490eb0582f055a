"""The Print commands of the board and the chooser. The rest is imported when one is chosen."""

from nonogram.controller.app.application import Application
from nonogram.controller.app.game import Game
from nonogram.view.app.panel import Command
from nonogram.view.printing import text


def print_command(game: Game) -> Command:
    language = game.language

    def begin() -> None:
        from nonogram.controller.app.printing import print_puzzle

        puzzle = game.board.puzzle._replace(title=game.title)
        print_puzzle(game.window, puzzle, language)

    return Command(text.PRINT(language), begin, ("ctrl+p",))


def print_all_command(application: Application) -> Command:
    language = application.language

    def begin() -> None:
        from nonogram.controller.app.printing import ask_to_print

        if application.window is not None:
            heading, name = text.PRINT_ALL_HEADING(language), text.ALL_FILE_NAME(language)
            puzzles = list(application.bundled_puzzles().values())
            ask_to_print(application.window, heading, puzzles, name, language)

    return Command(text.PRINT_ALL(language), begin, ("ctrl+p",))
