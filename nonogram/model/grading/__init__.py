"""Grading a class's puzzle files. Its words:

entry      a file that the report shows: a puzzle with its verdict, or a refusal
skip       a file or a whole folder that was passed over, with the reason
checklist  what the assignment asks: two pictures, of different sizes, with no clues stored
doubt      a file that may be a picture, though only a person can tell

Read in this order: entries, skipping, candidates, checklist, sharing, report.
"""
