"""Turns the bytes of a file into a puzzle."""

from common.decoding import decode
from nonogram.model.puzzle import Puzzle

BLACK_SIGNS = "#?█"
LONGEST_SIDE = 20


def read_puzzle(data):
    lines = decode(data).text.splitlines()
    width = max(map(len, lines), default=0)
    if max(width, len(lines)) > LONGEST_SIDE:
        raise ValueError(f"Сторона рисунка больше {LONGEST_SIDE} клеток.")
    picture = [[sign in BLACK_SIGNS for sign in line.ljust(width)] for line in lines]
    if not any(map(any, picture)):
        raise ValueError("В рисунке нет чёрных клеток.")
    return Puzzle(picture)
