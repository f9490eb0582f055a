"""What can go wrong with a file, beyond what can be wrong with a text picture."""

from enum import Enum, auto


class TaskProblem(Enum):
    """Why a file is not written, solved or checked."""

    NO_PILLOW = auto()
    NO_FOLDER = auto()
    NOT_A_FILE = auto()
    READ_ONLY = auto()
    UNWRITABLE = auto()
    EXISTS = auto()
    UNKNOWN_EXTENSION = auto()
    NOTHING_FILLED = auto()
    TOO_TALL = auto()
    NO_FONT = auto()
    NOT_PDF = auto()
    IS_AN_INPUT = auto()
    IS_THE_IMAGE = auto()
    CLOSED_FOLDER = auto()
    CRASHED = auto()
    STUCK = auto()
    NO_SOLUTION = auto()
    UNSOLVED = auto()
    NO_SUCH_PUZZLE = auto()
    NO_PUZZLES = auto()


class FormatProblem(Enum):
    """What is wrong with a file in another program's format, such as .non or webpbn XML."""

    COLOURS = auto()
    NOT_A_CLUE = auto()
    CLUE_TOO_LONG = auto()
    MISSING_PART = auto()
    REPEATED_PART = auto()
    BAD_SIZE = auto()
    SIZES_DISAGREE = auto()
    ROW_COUNT = auto()
    COLUMN_COUNT = auto()
    GOAL_LENGTH = auto()
    GOAL_SIZE = auto()
    GOAL_CONTRADICTS_ROW = auto()
    GOAL_CONTRADICTS_COLUMN = auto()
    XML_SYNTAX = auto()
    XML_ENTITIES = auto()
    XML_ATTRIBUTE_LISTS = auto()
    XML_TOO_DEEP = auto()
    XML_TOO_MANY_ELEMENTS = auto()
    XML_NO_PUZZLE = auto()
    XML_NOT_A_GRID = auto()
    XML_BARE_CLUE = auto()
    XML_NOT_A_ROW = auto()
    XML_UNKNOWN_CELL = auto()
    TRIANGLES = auto()


class ClueProblem(Enum):
    """Why lists of numbers, which look like clues, make no puzzle."""

    UNPAIRED = auto()
    SEVERAL_PAIRINGS = auto()
    ONLY_ONES = auto()
    AS_ON_PAPER = auto()
    NOT_OF_THE_PICTURE = auto()
