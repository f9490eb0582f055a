"""The icon of the game's windows, for `set_icon`."""

ICON = """
................
........####....
.......#yyyy#...
......#yyy#yy#..
......#yyy#yy###
......#yyyyyooo#
.#.....#yyyy###.
#y#....#yyy#....
#yy####yyyyy#...
#yyyyyyyyyyyy#..
#yyoyyyyoyyyy#..
#yyyooooyyyyy#..
.#yyyyyyyyyy#...
ss##########ssss
bsssbbssssbbsssb
.bbbbbbbbbbbbbb.
"""
