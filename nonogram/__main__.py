"""`python -m nonogram FILE`."""

import sys
from pathlib import Path

from common.arguments import Parser, chosen_language
from common.launch import launch
from nonogram.controller.files import open_picture
from nonogram.view import text


def main() -> int:
    language = chosen_language(sys.argv[1:])
    parser = Parser("nonogram", text.DESCRIPTION, language)
    parser.options.add_argument("file", type=Path, metavar=text.FILE(language))
    puzzle = open_picture(parser.parse_args().file, language).puzzle

    def start(root):  # type: ignore[no-untyped-def]
        from common.view.window import Window
        from nonogram.controller.play import Play
        from nonogram.model.board import Board
        from nonogram.view.geometry import Geometry
        from nonogram.view.sheet import Sheet
        from nonogram.view.sizing import Sizing

        window = Window(root, text.NAME(language))
        window.protocol("WM_DELETE_WINDOW", root.quit)
        board, geometry = Board(puzzle), Geometry(puzzle)
        Sizing(window, puzzle, geometry, window.room()).fit()
        sheet = Sheet(window, board, geometry)
        sheet.pack()
        sheet.draw()
        Play(board, sheet, language)
        window.show()

    return launch(language, start)


if __name__ == "__main__":
    sys.exit(main())
