"""The icon of the game's windows, for `set_icon`."""

ICON = """
.............y..
............yoy.
..........##.y..
.........#ss#...
........#ssbb#..
.......#ssbb#...
......#ssbb#....
.....######.....
...##rrrrrr##...
..#rroorrrrrr#..
.#rroorrrrrrrr#.
.#rrrrryyrrrrr#.
.#rrrrryyrrrrr#.
################
#yyoyyyoyyyoyyy#
################
"""
