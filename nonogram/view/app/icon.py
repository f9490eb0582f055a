"""The icon of the game's and the editor's windows, for `set_icon`."""

ICON = """
################
#ww#rr#ww#rr#ww#
#ww#rr#ww#rr#ww#
################
#rr#rr#rr#rr#rr#
#rr#rr#rr#rr#rr#
################
#rr#rr#rr#rr#rr#
#rr#rr#rr#rr#rr#
################
#ww#rr#rr#rr#ww#
#ww#rr#rr#rr#ww#
################
#ww#ww#rr#ww#ww#
#ww#ww#rr#ww#ww#
################
"""
