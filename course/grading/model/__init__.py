"""Grading a class. Its words:

entry      what the report shows: a puzzle with its verdict, or a refused file
skip       a file or a whole folder that was passed over, with the reason
checklist  what the assignment asks: two pictures, of different sizes, with no clues stored
doubt      a file that may be a picture, though only a person can tell
status     what the checklist says of a student's files
mark       what the instructor says: a result or points, ticks, a note and a comment
lab        what our check says of a student's program, and whose code it is like

Read in this order: entries, kinds, contents, images, candidates, checklist, student, report,
marks, labs, worksheet.
"""
