from nonogram.model.puzzle import Puzzle


def read_puzzle(data):
    lines = data.decode("utf-8").splitlines()
    width = max(map(len, lines), default=0)
    if not width:
        raise ValueError("The picture is empty")
    return Puzzle([[sign in "#?█" for sign in line.ljust(width)] for line in lines])
