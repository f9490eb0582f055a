"""The stages of each lab, and the names that a student's code must have by the end of each.

The check reaches the code through these names alone. It changes what is marked with ✎, in order
to set up a scene. Each guide lists the same names, with their meanings.
"""

import re
from typing import NamedTuple

from common.language import Phrase

CHANGED = " ✎"


class Stage(NamedTuple):
    title: Phrase
    names: dict[str, list[str]]  # By file.


class Contract(NamedTuple):
    command: str  # What follows `python -m` to start the lab.
    stages: list[Stage]

    @property
    def package(self) -> str:
        return self.command.partition(".")[0]

    def names_by(self, stage: int) -> list[tuple[str, list[str]]]:
        """Each file and its names, from the first stage to this one."""
        return [entry for each in self.stages[:stage] for entry in each.names.items()]

    def has_windows(self, stage: int) -> bool:
        return any(path.endswith("/lab.py") for path, _ in self.names_by(stage))


def starts(run_py: bytes, command: str) -> bool:
    """Whether run.py is for this lab. Ours says which of a folder's labs it was made for."""
    made_for = re.search(rb"`python -m (.+?)`", run_py)
    return not made_for or made_for[1] == command.encode()


_WINDOW = Stage(Phrase("The window and the keys", "Окно и клавиши"), {"cannon/lab.py": []})
_BEST_TEN = Stage(Phrase("The best ten", "Десять лучших результатов"), {})
_GAME = ["Game(random)", "Game.step()", "Game.seconds", "Game.ending"]

_NONOGRAM = [
    Stage(
        Phrase("Reading a picture", "Чтение рисунка"),
        {
            "nonogram/model/clues.py": ["clue_of(line)"],
            "nonogram/model/puzzle.py": [
                "Puzzle.picture",
                "Puzzle.rows",
                "Puzzle.columns",
                "Puzzle.width",
                "Puzzle.height",
            ],
            "nonogram/model/reader.py": ["read_puzzle(data)"],
        },
    ),
    Stage(
        Phrase("The rules of the field", "Правила поля"),
        {
            "nonogram/model/puzzle.py": ["Position(row, column)"],
            "nonogram/model/board.py": [
                "Cell.WHITE",
                "Cell.BLACK",
                "Cell.DOT",
                "Click.LEFT",
                "Click.RIGHT",
                "Board(puzzle)",
                "Board.__getitem__(position)",
                "Board.click(position, click)",
                "Board.won",
            ],
        },
    ),
    Stage(Phrase("Drawing the field", "Поле на экране"), {"nonogram/lab.py": []}),
    Stage(Phrase("Clicks and victory", "Щелчки и победа"), {}),
]

_DUCKDEFENSE = [
    Stage(
        Phrase("Ducks and clouds", "Утки и облака"),
        {
            "duckdefense/model/duck.py": ["Duck.position ✎"],
            "duckdefense/model/cloud.py": ["Cloud.position ✎"],
            "duckdefense/model/levels.py": ["LEVELS"],
            "duckdefense/model/game.py": [
                "Game(level, random)",
                *_GAME[1:],
                "Game.ducks ✎",
                "Game.clouds",
            ],
        },
    ),
    Stage(
        Phrase("Shots, lives and rank", "Выстрелы, жизни и рейтинг"),
        {
            "duckdefense/model/duck.py": ["Duck.clicks_left"],
            "duckdefense/model/game.py": [
                "Game.shoot(point)",
                "Game.points ✎",
                "Game.lives",
                "Game.result()",
            ],
            "duckdefense/model/levels.py": ["RANKING"],
        },
    ),
    Stage(Phrase("The board and the timer", "Игровое поле и таймер"), {"duckdefense/lab.py": []}),
    Stage(Phrase("The menu", "Главное меню"), {}),
    Stage(Phrase("The ranking and errors", "Таблица результатов и ошибки"), {}),
]

_BUBBLES = [
    Stage(
        Phrase("The honeycomb and the ceiling", "Соты и потолок"),
        {
            "cannon/model/bubbles/grid.py": ["COLUMNS", "RADIUS", "FLOOR", "Cell(row, column)"],
            "cannon/model/bubbles/cluster.py": [
                "Cluster.bubbles ✎",
                "Cluster.ceiling ✎",
                "Cluster.centre(cell)",
            ],
            "cannon/model/bubbles/game.py": [*_GAME, "Game.cluster"],
        },
    ),
    Stage(
        Phrase("The tube and the shot", "Трубочка и выстрел"),
        {
            "cannon/model/bubbles/tube.py": ["PIVOT", "Tube.angle ✎", "Tube.tilt(direction)"],
            "cannon/model/bubbles/flight.py": ["Shot.position"],
            "cannon/model/bubbles/game.py": [
                "Game.tube",
                "Game.loaded ✎",
                "Game.blow()",
                "Game.shot",
            ],
        },
    ),
    Stage(
        Phrase("Popping and winning", "Лопающиеся пузыри и победа"),
        {"cannon/model/bubbles/game.py": ["Game.points ✎", "Game.result()", "RANKING"]},
    ),
    _WINDOW,
    _BEST_TEN,
]

_DRAGON = [
    Stage(
        Phrase("The dragon and the knight", "Дракон и богатырь"),
        {
            "cannon/model/dragon/dragon.py": ["Dragon.x ✎", "Dragon.position"],
            "cannon/model/dragon/balls.py": ["FallingBall.position ✎"],
            "cannon/model/dragon/knight.py": ["Knight.x ✎"],
            "cannon/model/dragon/game.py": [
                *_GAME,
                "Game.dragon",
                "Game.knight",
                "Game.falling ✎",
                "Game.run(direction)",
            ],
        },
    ),
    Stage(
        Phrase("The shield, and the end of the game", "Щит и конец игры"),
        {
            "cannon/model/dragon/knight.py": ["SHIELD_Y"],
            "cannon/model/dragon/balls.py": ["ReflectedBall.position ✎"],
            "cannon/model/dragon/dragon.py": ["Dragon.hits"],
            "cannon/model/dragon/game.py": ["Game.reflected ✎", "Game.town_hits", "Game.result()"],
            "cannon/model/dragon/ranking.py": ["RANKING"],
        },
    ),
    _WINDOW,
    _BEST_TEN,
]

_CANNON = [
    Stage(
        Phrase("The barrel and the shells", "Ствол и снаряды"),
        {
            "cannon/model/cannon/gun.py": ["PIVOT", "Gun.angle ✎", "Shell.position ✎"],
            "cannon/model/cannon/game.py": [
                *_GAME,
                "Game.gun",
                "Game.shells ✎",
                "Game.enemies ✎",
                "Game.steer(direction)",
                "Game.fire()",
            ],
        },
    ),
    Stage(
        Phrase("Helicopters and paratroopers", "Вертолёты и парашютисты"),
        {
            "cannon/model/cannon/enemies.py": ["Helicopter.position ✎", "Paratrooper.position ✎"],
            "cannon/model/cannon/game.py": ["Game.points ✎"],
        },
    ),
    Stage(
        Phrase("The end of the game", "Конец игры"),
        {"cannon/model/cannon/game.py": ["Game.result()", "RANKING"]},
    ),
    _WINDOW,
    _BEST_TEN,
]

CONTRACTS = {  # By the name of the guide.
    "nonogram": Contract("nonogram.lab", _NONOGRAM),
    "duckdefense": Contract("duckdefense.lab", _DUCKDEFENSE),
    "bubbles": Contract("cannon.lab 14", _BUBBLES),
    "dragon": Contract("cannon.lab 15", _DRAGON),
    "cannon": Contract("cannon.lab 16", _CANNON),
}
