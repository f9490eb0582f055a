"""Go through a class and write its reports, for `check` and for `review`. Nothing here needs Tk.

Read in this order: zips, tree, students, search, checking, marks, reports.
"""
