"""The best ten of Cannon, Bubbles and Dragon: saving a result, and the table under F2."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from common.language import Phrase
from course.check.checking import Check, Checks, Game, Lab, doing, expect, joined, leave_to_the_eye
from course.check.windows import widgets
from course.check.windows.drawing import Drawing
from course.check.windows.endings import NAME, Arcade, Ending
from course.check.windows.playing import (
    added,
    expect_right_labels,
    watch_the_scoreboard,
    what_is_read,
)
from course.check.windows.screen import Screen, send_key, turn

# The numbers that a result's row shows, each with its tolerance. The first decides its place.
Figures = list[tuple[float, float]]

# The places that eleven games earn, from 0. The worst is not the oldest, and the last is the best.
_PLACES = [5, 8, 2, 10, 7, 1, 9, 4, 6, 3, 0]
_NOT_ROWS = {0, 2, 10, 14, 15, 16}  # An empty table may speak of F2, the best 10, or the task.


class _Ranked(Arcade):
    async def save(self, rule: str, end_game: Ending, name: str) -> tuple[Figures, bool]:
        """Returns the result, and whether a name was asked for."""
        screen, stored = self.screen, _stored_files(self.screen.folder)
        figures = await self.announce(rule, end_game)
        await self.read_on(lambda: self.asks_name() or _stored_files(screen.folder) != stored)
        is_saved = _stored_files(screen.folder) != stored  # Then an Entry is for the next player.
        if window := self.asks_name():
            await self.give_name(window, name)
        return figures, bool(window) and not is_saved

    async def read_the_table(self) -> list[str]:
        """Press F2, and put the table away. Returns what was new, which may be nothing."""
        screen, before = self.screen, self.screen.texts()
        self.note_the_buttons()

        def new() -> list[str]:
            return added(screen.texts(), before)

        def is_put_away() -> bool:
            return len({*seen} & {*new()}) <= len({*seen}) // 2

        seen: list[str] = []
        for kind, turns in [("KeyPress", 30), ("KeyRelease", 200)]:  # It may show only while held.
            await turn(partial(send_key, self.window, kind, "F2"))
            await screen.soon(lambda: seen or new(), turns)
            await screen.pause()
            seen = max(seen, new(), key=len)
        screen.messages.clear()
        await screen.close_all(but=self.behind, times=len(self._dialogs()))
        if new() and screen.windows() == self.behind:  # It lies on the board.
            buttons, steps = self.new_buttons(self.window)[::-1], len(self.stepped)
            # With a Close button, F2 may only lay another table over this one.
            has_close = buttons and widgets.is_way_back(buttons[0]) and " " not in buttons[0].label
            keys = () if has_close else ("F2", "Escape", "Return", "space")
            if not await screen.get_past(is_put_away, keys, buttons) and not self.stepped[steps:]:
                await screen.try_its_own_ways(is_put_away)
        return seen

    async def look_at_the_table(self, rule: str, times: int = 1) -> list[str]:
        """During a game, which must then go on as before."""
        drawing, screen = Drawing(self), self.screen
        await drawing.settle()
        panels, words = drawing.panels(), screen.texts()
        doing(
            "Pressed F2 in a game, and closed the table.",
            "Во время игры нажала F2 и закрыла таблицу.",
            rule,
        )
        looks = []
        for _ in range(times):
            looks.append(await self.read_the_table())
            self.stepped.clear()
            if not await screen.soon(lambda: self.stepped, turns=50):
                await screen.get_past(lambda: self.stepped, ("Left", "space", "p", "Return"), [])
            await screen.wait_for(
                lambda: self.stepped,
                Phrase("the game goes on", "игра продолжается"),
                Phrase(
                    "its timer stands. Start it in on_done", "таймер стоит. Запустите его в on_done"
                ),
            )
        expect(
            added(screen.texts(), words) or await screen.soon(lambda: drawing.panels() <= panels),
            Phrase("the field can be seen again", "поле снова видно"),
            Phrase(
                "the table's panel is left on it. Does it have the tag that you delete?",
                "на нём осталась подложка таблицы. Есть ли у неё тег, который вы удаляете?",
            ),
        )
        expect(
            len(widgets.numbers_in(looks[-1])) <= len(widgets.numbers_in(looks[0])) + 2,
            Phrase("a second look shows the same rows", "во второй раз строки те же"),
            what_is_read(looks[-1]),
        )
        self.is_frozen = False
        return looks[-1]

    async def check_f2_after_the_end(self, rows: list[Figures], heading: Phrase) -> None:
        screen = self.screen
        await screen.close_all(but=self.behind)
        screen.messages.clear()
        if self.window in screen.windows() and not self._runs():
            doing(
                "Played two games to a result, with a restart between them, and pressed F2.",
                "Довела до результата две игры, перезапустив между ними программу, и нажала F2.",
            )
            if not all(_shows(screen.texts(), row) for row in rows):  # The board has no table yet.
                _expect_rows(await self.read_the_table(), rows, [], heading)
            expect(
                not await screen.soon(self.asks_name, turns=20),
                Phrase("the result is saved once", "результат записывают один раз"),
                Phrase(
                    "the name is asked again. Has a finished game's timer been started?",
                    "имя спрашивают снова. Не запускается ли таймер у оконченной игры?",
                ),
            )


def add_the_best_ten(
    checks: Checks,
    stage: int,
    rule: str,
    heading: Phrase,
    earn: Callable[[Lab, int, Game], Figures],
    lose: Callable[[Lab, Game], Figures] | None = None,
    best_is_lowest: bool = False,
) -> None:
    """`earn` ends a game with a result for a place, and `lose` with one that is not ranked.

    The heading says what their figures are.
    """

    def ranked(screen: Screen) -> list[Figures]:
        rows = [row for results, *_ in filter(None, screen.notes[1:]) for row in results]
        return sorted(rows, key=lambda row: row[0][0], reverse=not best_is_lowest)

    def expect_the_table(screen: Screen, texts: list[str]) -> None:
        (has_old_rows, lost), ([first], is_named, _), *_ = screen.notes
        rows, texts = ranked(screen), texts or screen.texts()  # It may always be in sight.
        doing(
            f"Played {len(rows)} games, with restarts of the program, and pressed F2.",
            f"Сыграла несколько игр ({len(rows)}), перезапуская программу, и нажала F2.",
        )
        if has_old_rows and not all(_shows(texts, row) for row in rows[:10]):
            question = Phrase(
                "Results enter the table in order. To check that, delete your file of results.",
                "Результаты встают в таблицу по порядку. Для проверки удалите свой файл с ними.",
            )
            return leave_to_the_eye(rule, question)
        _expect_rows(texts, rows[:10], rows[10:] or lost * (len(rows) == 2), heading)
        if is_named:
            named = Phrase(f"a row has the name {NAME}", f"в одной из строк имя {NAME}")
            expect(NAME[:3].lower() in "".join(texts).lower(), named, what_is_read(texts))
        if len(first) > 1:
            expect_right_labels(texts, first[0][0], first[1][0])
        return None

    @checks.add(stage, rule)
    async def the_table_opens_before_any_game(lab: Lab, screen: Screen) -> object:
        playing = await _Ranked(lab, screen).start()
        texts = await playing.look_at_the_table(rule, times=2)
        await playing.check_the_pace(rule, (" after F2", " после F2"))
        lost = [await playing.announce(rule, partial(lose, lab))] if lose else []
        if lost and (window := await screen.soon(playing.asks_name, turns=10)):
            await playing.give_name(window, "Loser")
        await screen.check_closing()
        return bool({*widgets.numbers_in(texts)} - _NOT_ROWS), lost

    async def a_result_is_saved(lab: Lab, screen: Screen) -> object:
        played, scoreboard = len(screen.notes) - 1, watch_the_scoreboard(lab)
        playing = await _Ranked(lab, screen).start()
        if played == 2:
            expect_the_table(screen, await playing.look_at_the_table(rule))
        name = "Boris" if played else NAME
        figures, is_named = await playing.save(rule, partial(earn, lab, _PLACES[played]), name)
        results = [figures]
        if played == 2 and await playing.start_again():  # It takes the next scene's place.
            stored = _stored_files(screen.folder)
            figures, _ = await playing.save(rule, partial(earn, lab, _PLACES[3]), name)
            results.append(figures)
            expect(
                screen.notes[0][0]
                or await screen.soon(lambda: _stored_files(screen.folder) != stored),
                Phrase("this result is saved too", "этот результат тоже сохраняется"),
                Phrase("no file has changed", "ни один файл не изменился"),
            )
        screen.notes.append([results, is_named, any(scoreboard) and all(scoreboard)])
        if played == 1 and not screen.notes[0][0]:
            await playing.check_f2_after_the_end(ranked(screen), heading)
        await screen.check_closing()
        return screen.notes[-1]

    def is_needed(notes: list[Any]) -> bool:
        """If common's Scoreboard kept the first result, the table need not be filled."""
        played = len(notes) - 1
        return not (2 < played < 10 and notes[1][-1]) and not (played == 3 and notes[-1][0][1:])

    checks += [Check(stage, rule, a_result_is_saved, False, is_needed)] * len(_PLACES)

    @checks.add(stage, rule)
    async def the_eleventh_has_pushed_out_the_worst(lab: Lab, screen: Screen) -> None:
        playing = await _Ranked(lab, screen).start()
        expect_the_table(screen, await playing.look_at_the_table(rule, times=2))


def _shows(texts: list[str], row: Figures) -> bool:
    numbers = widgets.numbers_in(texts)
    return all(any(abs(each - number) <= error for each in numbers) for number, error in row)


def _expect_rows(
    texts: list[str], rows: list[Figures], absent: list[Figures], heading: Phrase
) -> None:
    def in_words(row: Figures) -> str:
        return ", ".join(str(int(number)) for number, _ in row)

    got, wanted = what_is_read(texts), "; ".join(map(in_words, rows))
    numbers = iter(widgets.numbers_in(texts))  # Each search goes on from where the last one ended.
    in_order = all(any(abs(each - row[0][0]) <= row[0][1] for each in numbers) for row in rows)
    expect(
        in_order and all(_shows(texts, row) for row in rows),
        joined(Phrase("from the top, the rows (", "сверху вниз строки ("), heading, f"): {wanted}"),
        got,
    )
    for row in absent:
        is_like_another = any(abs(row[0][0] - each[0][0]) <= 2 * row[0][1] for each in rows)
        gone = Phrase(
            f"only the best ten, and so no row with {in_words(row)}",
            f"только десять лучших, а строки {in_words(row)} нет",
        )
        expect(is_like_another or not _shows(texts, row), gone, got)


def _stored_files(folder: Path) -> set[tuple[Path, int]]:
    """All that the lab may have written: in its own folder, or in the home beside it."""
    paths = [*folder.rglob("*"), *Path.home().rglob("*")]
    files = [path for path in paths if path.suffix not in (".py", ".pyc") and path.is_file()]
    return {(path, path.stat().st_mtime_ns) for path in files}
