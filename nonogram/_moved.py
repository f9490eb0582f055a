"""Keep every name of an earlier release importable from its old module. Students can skip this.

Each line of the table is an old module, and then the modules that now hold its names. A class or
function that no longer has its old form is in `_retired/`.
"""

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

import common.old_python  # noqa: F401  (The package loads this file before any other.)

_TABLE = """
controller.application             _retired.windows
controller.assist.hinting          _retired.windows
controller.assist.jobs             controller.background.jobs
controller.assist.verdict          _retired.windows
controller.assist.watching         _retired.windows
controller.assist.worker           controller.background.worker
controller.bundled                 controller.app.bundled
controller.chooser                 controller.app.chooser
controller.commands.check_files    _retired.commands
controller.commands.check_outputs  _retired.commands controller.grading.reports
controller.commands.check_search   controller.grading.search controller.grading.students
controller.commands.edit           _retired.commands
controller.commands.files          _retired.files controller.disk.opening
controller.commands.outputs        _retired.files controller.disk.outputs
controller.commands.solving        controller.background.solving
controller.commands.workers controller.background.pool controller.background.process
controller.commands.worksheets     _retired.files controller.disk.worksheets
controller.editor.opening          _retired.files controller.disk.opening
controller.editor.rescue           _retired.rescue
controller.editor.saving           _retired.files controller.disk.saving
controller.files                   _retired.files
controller.game                    _retired.windows
controller.navigation              controller.app.navigation
controller.painting                _retired.windows
controller.play                    _retired.windows
controller.saves                   controller.disk.saves
model.formats.plain                model.formats.writing
model.grading.images               _retired.commands
model.grading.skipping             _retired.constants _retired.commands
model.grading.stored_clues         model.formats.stored_clues
model.history                      model.app.history
model.line_state                   model.app.line_state
model.making.image_file            model.formats.image_file
model.making.image_kinds           model.formats.image_kinds
model.making.images                model.formats.images
model.making.png                   model.formats.writing
model.making.shades                model.formats.shades
model.picture_cells                model.formats.picture_cells
model.picture_header               model.formats.picture_header
model.picture_json                 model.formats.picture_json
model.picture_style                model.formats.picture_style
model.picture_text                 model.formats.picture_text
model.progress                     model.app.progress
model.reading                      model.formats.reading
model.stroke                       model.app.stroke
view.chooser                       view.app.chooser
view.clues                         view.app.clues
view.colours                       view.app.colours
view.editor.overview               view.app.overview
view.editor.text                   view.app.text _retired.constants _retired.rescue
view.field                         view.app.field
view.file_text                     view.files.picture_text
view.footer                        view.app.footer
view.geometry                      view.app.geometry
view.guides                        _retired.windows
view.panel                         view.app.panel
view.reports
view.reports.check_cards           view.grading.cards
view.reports.check_csv             view.grading.csv_report
view.reports.check_html            view.grading.html_report
view.reports.check_json            view.grading.json_report
view.reports.check_style           view.grading.style
view.reports.check_svg             view.grading.svg
view.reports.check_terminal        view.grading.terminal_report
view.reports.check_text            view.grading.text _retired.constants
view.reports.check_wording         view.grading.wording
view.reports.format_text           view.files.format_text
view.reports.image_text            view.files.format_text
view.reports.lettering             view.printing.lettering
view.reports.making_text view.commands.text _retired.constants view.app.text view.files.refusals
view.reports.output_text           view.files.refusals _retired.constants
view.reports.pdf                   view.printing.pdf
view.reports.print_figure          view.printing.figure
view.reports.print_layout          view.printing.layout
view.reports.print_text            view.printing.text _retired.constants
view.reports.worksheets            view.printing.worksheets
view.ruling                        view.app.field
view.scrollbar                     view.app.scrollbar
view.sheet                         view.app.sheet
view.sizing                        view.app.sizing
view.text                          view.app.text
view.titles_text                   view.app.titles_text
view.window                        view.app.window
"""
_MOVED = {
    f"nonogram.{old}": [f"nonogram.{name}" for name in new]
    for old, *new in map(str.split, _TABLE.strip().splitlines())
}


class _Finder(SourceFileLoader):
    """Python asks it about every import. Its `path` is the old module's file, if there is one."""

    @classmethod
    def find_spec(cls, name: str, path: list[str] | None, _: object = None) -> ModuleSpec | None:
        if name not in _MOVED:
            return None
        bare = ModuleSpec(name, None, is_package=not _MOVED[name])
        spec = PathFinder.find_spec(name, path) or bare
        spec.loader = cls(name, spec.origin or "")
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        if not self.path and len(_MOVED[self.name]) == 1:  # It has moved as a whole.
            sys.modules[self.name] = import_module(_MOVED[self.name][0])
        else:
            vars(module)["__getattr__"] = partial(_find_name, module)


def _find_name(old: ModuleType, name: str) -> object:
    homes = map(import_module, _MOVED[old.__name__])
    if name == "__all__":  # For `from old import *`.
        return [each for home in [old, *homes] for each in vars(home) if each[0] != "_"]
    for home in homes if name[0] != "_" else []:
        if name in vars(home):
            return vars(home)[name]
    raise AttributeError(f"module {old.__name__!r} has no attribute {name!r}")


sys.meta_path.insert(0, _Finder)  # type: ignore[arg-type]
