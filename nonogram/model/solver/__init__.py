"""A solver that explains itself. Its words:

line           a row or a column
block          a run of black cells; a line's clue lists their lengths
mask           a set of a line's cells as one integer, where bit i stands for cell i
settled        a cell is settled once its colour is certain
pass           one look at one line, which settles all that its clue alone can tell
line logic     making passes until no line has anything to add
contradiction  a line whose clue can no longer be met
probing        assuming a cell's colour; if line logic then finds a contradiction, it has the other
search         guessing a cell's colour, and coming back to try the other one
twin           a second solution that differs from a known one in just four cells
step           one piece of work. The solver yields them, so its caller can show them or stop.

Read in this order: steps, line, grid, logic, probing, search, solve. The modules twins, clauses
and sat only make it faster; deductions answers the smaller questions of a hint or an editor,
and pictures compares two solutions.
"""
