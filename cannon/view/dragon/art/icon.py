"""The icon of the game's windows, for `set_icon`."""

ICON = """
.##..##.........
.#y#.#y#........
..#y##yy#.......
..#gggggg#......
.#ggggyygg####..
#rggggy#gggggg#.
#rgggggggggg#g#.
.#gggggggggggg#.
#rgggg#w#w#w##..
#rgggg#rooyoo.o.
.#ggggg#royyyooo
#rggggggg#oyyyyo
#rgggy####.oyyo.
.#ggyy#.....oo..
.#ggyy#.........
.######.........
"""
