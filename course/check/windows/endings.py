"""What follows a game of Cannon, Bubbles or Dragon: the message, and a second game."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from common.language import Phrase
from course.check.checking import Check, Checks, Game, Lab, doing, expect, in_a_second_game
from course.check.windows import widgets
from course.check.windows.playing import Playing, what_is_read
from course.check.windows.screen import Screen

Ending = Callable[[Game], Any]

_VICTORY = {"победа", "выпобедили", "вывыиграли", "victory", "youwin", "youwon"}
NAME = "Аглая"


class Arcade(Playing):
    async def check_the_end(self, rule: str, end_game: Ending, loss: object = None) -> list[str]:
        """Returns the words of the message. A win is given those of a loss, to differ from."""
        screen = self.screen
        await self.announce(rule, end_game)
        expect(
            await screen.soon(
                lambda: not _VICTORY & {*self.told()} if loss is None else self.told() != loss
            ),
            Phrase("the message tells a win from a loss", "сообщение отличает победу от поражения"),
            what_is_read(screen.texts()),
        )
        told = self.told()
        await screen.pause(15)
        first = [widgets.texts_in(each) for each in self._dialogs()]
        await self._answer_the_dialogs()
        last = [widgets.texts_in(each) for each in self._dialogs() if not self._runs()]
        expect(
            not any(first.count(each) > 1 or each in last for each in first)
            and len({*screen.messages}) == len(screen.messages),
            Phrase("the end is announced once", "о конце игры сообщают один раз"),
            Phrase(
                "the message comes again. Is the timer stopped before it is shown?",
                "сообщение появляется снова. Остановлен ли таймер перед его показом?",
            ),
        )
        return told

    async def _answer_the_dialogs(self) -> None:
        for attempt in range(5):
            for window in [] if self._runs() else self._dialogs()[-1:]:
                doing("Answered the windows after the game.", "Ответила на окна после игры.")
                if not widgets.entry_in(window):
                    await self.screen.confirm(window)
                elif attempt:  # At first the name is refused.
                    await self.give_name(window, NAME)
                if window in self.screen.windows():
                    await self.screen.leave(window)
                await self.screen.pause()

    async def start_again(self) -> bool:
        """A lab need not offer a second game. Tells whether one has begun."""
        await self._answer_the_dialogs()
        doing("Tried to start a second game.", "Попробовала начать вторую игру.")
        if not await self.screen.get_past(self._runs, keys=("Return", "r", "n", "space", "Right")):
            return False
        await self.wait_for_the_board()
        in_a_second_game()
        return True

    def _runs(self) -> bool:
        return any(game.ending is None for game in self.stepped[-2:])

    def _dialogs(self) -> list[Any]:
        return [each for each in self.screen.windows() if each not in self.behind]


def add_two_games(
    checks: Checks,
    stage: int,
    rules: tuple[str, str],  # Of the clock, and of the loss.
    check_the_keys: Callable[[Lab, Arcade], Awaitable[None]],
    check_the_drawing: Callable[[Lab, Arcade], Awaitable[None]],
    lose: Callable[[Lab, Game], object],
) -> None:
    """What is made once and kept often breaks a second game, so that gets every check again."""

    @checks.add(stage, "start")
    async def the_keys_work(lab: Lab, screen: Screen) -> object:
        """Returns the words of a loss, and whether there was a second game."""

        async def play() -> list[str]:
            await playing.check_the_pace(rules[0])
            await check_the_keys(lab, playing)
            return await playing.check_the_end(rules[1], partial(lose, lab))

        playing = Arcade(lab, screen)
        await playing.start(early_keys=("Left", "space"))
        told = await play()
        if has_second_game := await playing.start_again():
            await play()
        await screen.check_closing()
        return told, has_second_game

    @checks.add(stage, "MVC")
    async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
        await check_the_drawing(lab, await Arcade(lab, screen).start())
        await screen.check_closing()

    async def a_second_game_is_drawn(lab: Lab, screen: Screen) -> None:
        playing = await Arcade(lab, screen).start()
        await playing.check_the_end(rules[1], partial(lose, lab))
        if await playing.start_again():
            await check_the_drawing(lab, playing)

    checks.append(Check(stage, "MVC", a_second_game_is_drawn, False, lambda notes: notes[0][1]))
