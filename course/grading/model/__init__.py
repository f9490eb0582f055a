"""Grading a class's puzzle files. Its words:

entry      what the report shows: a puzzle with its verdict, or a refused file
skip       a file or a whole folder that was passed over, with the reason
checklist  what the assignment asks: two pictures, of different sizes, with no clues stored
doubt      a file that may be a picture, though only a person can tell
status     what the checklist says of a student's files
mark       what the instructor says of them: a result, a note and ticks

Read in this order: entries, kinds, contents, images, candidates, checklist, student, report, marks.
"""
