"""The editor: its commands, and what follows every change of the drawing."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from common.controller.keyboard import Keyboard
from common.view.controls.buttons import Button
from common.view.text import SAVE
from common.view.window import open_windows
from nonogram.controller.app.application import Application
from nonogram.controller.app.painting import undo_commands, zoom_commands
from nonogram.controller.app.printing import print_puzzle
from nonogram.controller.disk import saving
from nonogram.controller.editor.document import NEW_SIZE, Document
from nonogram.controller.editor.pencil import Pencil
from nonogram.controller.editor.repairing import Repairing
from nonogram.controller.editor.verdict import LiveVerdict
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.shades import Size, size_of
from nonogram.model.making.drawing import Drawing, blank_picture
from nonogram.model.making.repair import Repair
from nonogram.view.app import text as game_text
from nonogram.view.app.panel import Command
from nonogram.view.editor import text
from nonogram.view.editor.dialogs import SizeDialog, TitleDialog
from nonogram.view.editor.window import EditorWindow
from nonogram.view.printing.text import PRINT


def open_editor(application: Application, path: Path | None = None) -> "_Editor":
    """Put the editor in place of the open window. A path with no file names a new puzzle."""
    editor = _Editor(application)
    is_new = path is None or (not os.path.lexists(path) and saving.is_writable_format(path))
    editor.document.new(path if is_new else None)
    application.switch_to(editor.window)
    editor.window.show()
    open_file = partial(editor.document.open, path) if path and not is_new else lambda: None
    editor.document.offer_drafts(otherwise=open_file)
    return editor


class _Editor:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._language = language = application.language
        self._drawing = Drawing(blank_picture(NEW_SIZE))
        self.window = window = EditorWindow(application.root, self._drawing, language)
        self.document = Document(window, self._drawing, application.saves, self._redraw, language)
        self._keyboard = Keyboard(window)
        self._pencil = Pencil(window, self._drawing, self._keyboard, self._follow_change)
        self._verdict = LiveVerdict(window, self._drawing)
        self._add_drawing_commands()
        window.panel.add_gap()
        self._add_file_commands()
        window.protocol("WM_DELETE_WINDOW", self._close)

    def _add_drawing_commands(self) -> None:
        language, drawing = self._language, self._drawing
        repair = Command(text.REPAIR(language), self._repair, ("ctrl+r",))
        play = Command(text.TRY(language), self._play_drawing, ("ctrl+t",))
        title = Command(text.TITLE(language), self._ask_for_title, ("f2",))
        self._picture_buttons = [*self._add_commands(repair), self._add_commands(play, title)[0]]
        self.window.panel.add_gap()
        undo, redo = partial(self._edit, drawing.undo), partial(self._edit, drawing.redo)
        self._undo, self._redo = self._add_commands(*undo_commands(undo, redo, language))
        self._add_commands(*zoom_commands(self.window, language))
        self._add_commands(
            Command(text.RESIZE(language), self._ask_for_size, ("ctrl+e",)),
            Command(text.INVERT(language), partial(self._edit, drawing.invert), ("ctrl+i",)),
        )

    def _add_file_commands(self) -> None:
        language, document = self._language, self.document

        def asking(action: Callable[..., object], *arguments: object) -> Callable[[], None]:
            return partial(document.after_asking, partial(action, *arguments))

        import_image = asking(document.ask_and_open, True)
        # On macOS, Command serves as Ctrl, and Command+M minimises the window.
        keys = ("ctrl+shift+o",) if sys.platform == "darwin" else ("ctrl+shift+o", "ctrl+m")
        self._add_commands(Command(text.IMPORT(language), import_image, keys))
        self._add_commands(
            Command(text.NEW(language), asking(document.new), ("ctrl+n",)),
            Command(game_text.OPEN(language), asking(document.ask_and_open, False), ("ctrl+o",)),
        )
        self._picture_buttons += self._add_commands(
            Command(SAVE(language), document.save, ("ctrl+s",)),
            Command(PRINT(language), self._print, ("ctrl+p",)),
        )
        save_as = Command(text.SAVE_AS(language), document.save_as, ("ctrl+shift+s",))
        self._picture_buttons += self._add_commands(save_as)
        to_chooser = asking(self._application.show_chooser)
        self._add_commands(Command(game_text.PUZZLES(language), to_chooser, ("ctrl+l",)))

    def _add_commands(self, *commands: Command) -> Sequence[Button]:
        buttons = self.window.panel.add_buttons(*commands)
        for command, button in zip(commands, buttons, strict=True):
            for key in command.keys:
                self._keyboard.bind(key, partial(self._press, button))
        return buttons

    def _press(self, button: Button) -> None:
        # A key that is held down may repeat before the window that it opened has the keyboard.
        if open_windows(self._application.root) == [self.window]:
            self._pencil.lift()  # A dialog would take the release of a mouse button that is down.
            button.press()

    # Changes

    def _edit(self, change: Callable[[], object]) -> None:
        change()
        self._redraw()

    def _redraw(self) -> None:
        self._pencil.lift()
        self._follow_change()
        self.window.redraw()

    def _follow_change(self) -> None:
        self._verdict.refresh()
        self.document.show_name()
        self.window.sheet.mark()
        self.window.footer.say("")
        self._undo.enable(self._drawing.can_undo)
        self._redo.enable(self._drawing.can_redo)
        for button in self._picture_buttons:
            button.enable(not self._drawing.is_blank)

    def _ask_for_size(self) -> None:
        def change(size: Size, stretch: bool) -> None:
            self._edit(partial(self._drawing.stretch if stretch else self._drawing.resize, size))

        SizeDialog(self.window, size_of(self._drawing.picture), change, self._language)

    def _ask_for_title(self) -> None:
        TitleDialog(self.window, self.document.own_title, self.document.set_title, self._language)

    def _print(self) -> None:
        puzzle = self._drawing.puzzle._replace(title=self.document.title)
        print_puzzle(self.window, puzzle, self._language)

    def _repair(self) -> None:
        def apply(proposal: Repair) -> None:
            self._edit(partial(self._drawing.replace, proposal.picture))
            self.window.sheet.mark(proposal.changes)
            self.window.footer.say(text.APPLIED(self._language))

        Repairing(self.window, self._drawing.picture, apply, self._language)

    # Leaving

    def _play_drawing(self) -> None:
        """Play it. The editor only hides meanwhile, with its drawing and its history."""

        def come_back() -> None:
            game.window.destroy()
            self.window.show()

        game = self._application.make_game(Reading(self._drawing.puzzle), self.document.title)
        game.add_commands(Command(text.BACK(self._language), come_back, ("escape", "ctrl+l")))
        game.window.protocol("WM_DELETE_WINDOW", come_back)
        self.window.withdraw()
        game.start()

    def _close(self) -> None:
        if dialogs := open_windows(self.window):  # A grab does not stop the close button.
            dialogs[-1].lift()
        else:
            self.document.after_asking(self._application.leave)
