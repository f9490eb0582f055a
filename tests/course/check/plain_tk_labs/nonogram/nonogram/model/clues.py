from itertools import groupby


def clue_of(line):
    return tuple(len(list(run)) for black, run in groupby(line) if black) or (0,)
