"""What can be wrong with a .non or webpbn XML file, beyond what can be with any picture."""

from enum import Enum, auto


class FormatProblem(Enum):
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
    XML_UNKNOWN_ENCODING = auto()
    XML_ENTITIES = auto()
    XML_ATTRIBUTE_LISTS = auto()
    XML_TOO_DEEP = auto()
    XML_TOO_MANY_ELEMENTS = auto()
    XML_NO_PUZZLE = auto()
    XML_NOT_A_GRID = auto()
    XML_BARE_CLUE = auto()
    XML_NOT_A_ROW = auto()
    XML_UNKNOWN_CELL = auto()
