"""Menu → difficulty → play → name → scores, the same for every real-time game."""

import tkinter as tk
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import Any, Generic

from common.controller.engine.arcade import Arcade, M, Variant
from common.controller.engine.full_screen import FullScreen
from common.controller.engine.input import BoardInput
from common.controller.engine.muting import Muting
from common.controller.engine.session import Session
from common.controller.keyboard import Keyboard
from common.controller.scoreboard import Scoreboard
from common.language import Language, Phrase
from common.model.scores import Score
from common.view.arcade_text import EXIT, HIGH_SCORES, NEW_GAME
from common.view.controls.icon import set_icon
from common.view.dialogs import Action
from common.view.engine import text
from common.view.engine.menu import MenuView
from common.view.engine.modes import ModeDialog
from common.view.engine.sprites import Sprites
from common.view.engine.stage import Stage, stage_scale
from common.view.levels import LevelDialog
from common.view.results import outcome_of
from common.view.window import Window, open_windows


class Flow(Generic[M]):
    """With a `throwaway` folder the ranking is kept there, and the real one is left alone."""

    def __init__(
        self,
        root: tk.Tk,
        arcade: Arcade[M],
        language: Language,
        seed: int | None = None,
        throwaway: Path | None = None,
        muted: bool = False,
    ) -> None:
        self.session: Session[M] | None = None
        set_icon(root, arcade.icon)
        self._modes = arcade.modes or [arcade]
        self.menu = Window(root, self._modes[0].wording.title(language))
        self._root = root
        self._language = language
        self._scoreboards = [self._new_scoreboard(each, throwaway) for each in self._modes]
        self._use_mode([each.name for each in self._modes].index(arcade.name))
        self._seed = seed
        self._variant = arcade.default_variant
        self._ranked = False
        self._muting = Muting(language, muted)
        self._sprites = Sprites(root, stage_scale(self.menu))
        self._note = text.THROWAWAY(language) if throwaway else ""
        self._full_screen: FullScreen | None = None
        Keyboard(root, everywhere=True).bind("ctrl+shift+q", self.show_menu)

    def _new_scoreboard(self, arcade: Arcade[Any], folder: Path | None) -> Scoreboard:
        language = self._language
        heading = HIGH_SCORES(language)
        if len(self._modes) > 1:
            heading += f" — {arcade.mode.label(language)}"
        return Scoreboard(
            arcade.name, heading, arcade.ranking, arcade.columns, language, folder, keeps_name=True
        )

    def _use_mode(self, mode: int) -> None:
        self._mode = mode
        self._arcade: Arcade[M] = self._modes[mode]
        self.scoreboard = self._scoreboards[mode]

    # 1. The menu

    @cached_property
    def _menu_view(self) -> MenuView:
        """Made on first use, so that a demo does not wait for its picture."""
        language, arcade = self._language, self._arcade
        stage = Stage(self.menu, self._sprites, language)
        view = MenuView(stage, arcade.look, self.menu.title(), self._note)
        view.add_button(NEW_GAME(language), self._new_game)
        keyboard = Keyboard(self.menu)
        if arcade.chosen_in_menu:
            view.add_chooser(self._choose_next)
            keyboard.bind("right", lambda: self._choose_next(1))
            keyboard.bind("left", lambda: self._choose_next(-1))
            self._show_chosen(view)
        view.add_button(HIGH_SCORES(language), lambda: self._show_scores(self._mode))
        view.add_button(EXIT(language), self._exit)
        self.menu.protocol("WM_DELETE_WINDOW", self._exit)
        for key in ("down", "tab"):
            keyboard.bind(key, lambda: view.buttons.move_focus(1))
        for key in ("up", "shift+tab"):
            keyboard.bind(key, lambda: view.buttons.move_focus(-1))
        for key in ("return", "space"):
            keyboard.bind(key, view.buttons.press_focused)
        self._bind_mute(stage)
        return view

    def _bind_mute(self, stage: Stage) -> None:
        """Not in every window: a player's name may have an M in it."""
        keyboard = Keyboard(stage.window, repeats=False)
        keyboard.bind("m", lambda: stage.show_notice(self._muting.toggle(), self._arcade.look))

    def _choose_next(self, step: int, start_label: Phrase = NEW_GAME) -> None:
        self._variant = (self._variant + step) % len(self._arcade.variants)
        self._show_chosen(self._menu_view)
        self._menu_view.buttons.all[0].set_label(start_label(self._language))

    def _show_chosen(self, view: MenuView) -> None:
        chosen = self._arcade.variants[self._variant]
        view.show_chosen(chosen.label(self._language), chosen.preview)

    def _is_busy(self) -> bool:
        """A double click's second half arrives before the new window can shut the menu off."""
        return self.session is not None or bool(open_windows(self.menu))

    def _show_scores(self, mode: int) -> None:
        links = [
            (f"{each.mode.label(self._language)} ›", partial(self._show_scores, other))
            for other, each in enumerate(self._modes)
            if other != mode
        ]
        if not self._is_busy():
            self._scoreboards[mode].show(self.menu, links=links)

    def _exit(self) -> None:
        self.menu.destroy()
        self._root.quit()

    # 2. The difficulty

    def _new_game(self) -> None:
        if self._is_busy():
            return
        language, variants = self._language, self._arcade.variants
        if len(variants) == 1 or self._arcade.chosen_in_menu:
            self._choose(self._mode, self._variant)
            return
        levels = [(each.label(language), each.description(language)) for each in variants]
        if len(self._modes) == 1:
            LevelDialog(self.menu, language, levels, self._variant, partial(self._choose, 0))
        else:
            modes = [each.mode for each in self._modes]
            ModeDialog(self.menu, language, modes, self._mode, levels, self._variant, self._choose)

    def _choose(self, mode: int, variant: int) -> None:
        self._use_mode(mode)
        self._variant = variant
        self.play(self._arcade.variants[variant])

    # 3. The board

    def play(self, variant: Variant[M], demo: bool = False) -> None:
        title = self._arcade.wording.title(self._language)
        model = variant.new_model(Random(self._seed))
        window = Window(self._root, text.DEMO(self._language, title=title) if demo else title)
        # Closing gives a game up, but a game that has ended still gets its place.
        finish = partial(self._finish, then=self.show_menu)
        window.protocol("WM_DELETE_WINDOW", finish)
        stage = Stage(window, self._sprites, self._language)
        self.session = session = Session(
            stage,
            self._arcade,
            self._muting.speaker,
            on_finish=finish,
            on_play_again=lambda: self._finish(partial(self._restart, variant, demo), again=True),
            on_error=self.show_menu,
        )
        session.loop.load(model, self._best_for(model))
        session.loop.draw()
        BoardInput(session, on_abort=self.show_menu)
        self._bind_mute(stage)
        self._ranked = not demo
        self.menu.withdraw()
        was_full = self._full_screen is not None and self._full_screen.is_on
        self._full_screen = FullScreen(stage, session.rescale)
        window.show()
        if was_full:
            self._full_screen.toggle()
        if demo:
            session.loop.let_bot_play(Random(self._seed))
            session.play()
        else:
            session.wait_for_player(variant.description)

    def _best_for(self, model: M) -> Score | None:
        level_of = self._arcade.level_of
        return self.scoreboard.best(level_of(model) if level_of else None)

    def _restart(self, variant: Variant[M], demo: bool) -> None:
        assert self.session is not None
        model = variant.new_model(Random(self._seed))
        self._ranked = not demo
        self.session.restart(model, self._best_for(model))
        if demo:
            self.session.loop.let_bot_play(Random(self._seed))

    # 4. The name and the scores

    def _finish(self, then: Action, again: bool = False) -> None:
        """A player who wants to play `again` is asked for a name, but shown no ranking."""
        session, ranked, self._ranked = self.session, self._ranked, False
        has_ended = session is not None and session.model.ending is not None
        if session and ranked and has_ended and (score := session.model.result()):
            session.freeze()
            arcade, language = self._arcade, self._language
            heading, summary = outcome_of(session.model, arcade.wording, arcade.columns, language)
            if again:
                summary += f"\n\n{text.SAVE_AND_PLAY(language)}"
            window = session.stage.window
            self.scoreboard.offer(window, score, heading, summary, then, with_table=not again)
        else:
            then()

    # 5. Back to the menu, from anywhere

    def show_menu(self) -> None:
        """Leave just the menu. Giving up, closing, game over and errors all end here."""
        if self.session is not None:
            self._offer_next(self.session)
            self.session.stage.window.destroy()  # Its timer and its dialogs go with it.
            self.session = None
        for child in self.menu.winfo_children():
            if isinstance(child, tk.Toplevel):
                child.destroy()
        buttons = self._menu_view.buttons
        buttons.focus(buttons.all[0])
        self.menu.show()

    def _offer_next(self, session: Session[M]) -> None:
        arcade, model = self._arcade, session.model
        if arcade.chosen_in_menu and arcade.play_next:
            if model.ending is not None and model.result():
                self._choose_next(1, arcade.play_next)
            else:
                self._choose_next(0)
