"""The flags that say what a class is, which every command of grading has."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError, FileProblem
from common.language import Language
from course.check.contracts import CONTRACTS
from course.grading.controller.given import read_given
from course.grading.controller.students import student_folders
from course.grading.model.report import Inputs
from course.grading.model.zip_limits import MAX_FOLDERS_DEEP
from course.grading.view import lab_text, text
from nonogram.controller.commands.wildcards import expanded
from nonogram.view.files.refusals import explain_with_path


def parse_with_class_options(
    parser: Parser, arguments: list[str], language: Language, runs_labs: bool
) -> Namespace:
    add, name, about = parser.options.add_argument, text.FOLDER(language), text.GIVEN_HELP
    add("--depth", type=_depth, metavar="N", help=text.DEPTH_HELP(language))
    add("--given", type=Path, action="append", default=[], metavar=name, help=about(language))
    if runs_labs:
        add("--lab", choices=CONTRACTS, help=lab_text.LAB_HELP(language))
        add("--trust", action="store_true", help=lab_text.TRUST_HELP(language))
    # Flags may stand between paths, but the method that allows it mishandles "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    options = parse(arguments)
    for path in options.given:
        if not os.path.lexists(path):
            parser.error(explain_with_path(BadFileError(FileProblem.MISSING, path=path), language))
    return options


def class_or_exit(
    options: Namespace, parser: Parser, language: Language, runs_labs: bool
) -> Inputs:
    paths, depth = expanded(options.paths), options.depth
    students = student_folders(paths, depth)
    if not students:
        missing = [path for path in paths if not os.path.lexists(path)]
        error = missing and BadFileError(FileProblem.MISSING, path=missing[0])
        nobody = text.NO_STUDENTS if depth is None else text.NOBODY_AT_DEPTH
        parser.error(explain_with_path(error, language) if error else nobody(language, depth=depth))
    inputs = Inputs(paths, students, read_given(options.given))
    if runs_labs:
        return replace(inputs, runs_labs=True, lab=options.lab or "", is_trusted=options.trust)
    return inputs


def _depth(written: str) -> int:
    if not 0 <= int(written) <= MAX_FOLDERS_DEEP:
        raise ValueError(written)
    return int(written)
