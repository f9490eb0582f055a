"""Duck Defense's windows: the board and its timer, the menu, and the ranking."""

import re
import threading
import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, Progress, Words, doing, expect, joined
from course.check.models.duckdefense import FAR_AWAY, MIDDLE, clear_the_clouds, lose_at, next_duck
from course.check.models.scenes import at, holds
from course.check.windows import widgets
from course.check.windows.drawing import Drawing
from course.check.windows.playing import Playing, what_is_read
from course.check.windows.screen import PATIENCE, Screen, turn

CHECKS = Checks()

_NEW_GAME, _HIGH_SCORES, _EXIT = range(3)
_MENU_WORDS = ["нов|new|начать|start", "результат|рекорд|рейтинг|score|rank", "вых|выйти|exit|quit"]


def _menu_of(window: Any) -> list[widgets.Choice]:
    """The three choices, by their words if these are the usual ones, or else by their order."""
    buttons = widgets.buttons_in(window)
    named = [[b for b in buttons if re.search(words, b.label.lower())] for words in _MENU_WORDS]
    return [found[0] for found in named] if all(len(each) == 1 for each in named) else buttons[-3:]


class Ducks(Playing):
    def __init__(self, lab: Lab, screen: Screen) -> None:
        super().__init__(lab, screen)
        self._level_count = len(lab.LEVELS)

    async def start_anyhow(self) -> None:
        """At the third stage, the program may have no menu yet."""
        presses = [self._press_new_game]

        async def go_on(window: Any) -> None:
            for select in widgets.options_in(window)[:1]:
                await turn(select)
            await (presses.pop()(window) if presses else self.screen.confirm(window))

        await self.start(go_on)

    async def _press_new_game(self, window: Any) -> None:
        for choice in _menu_of(window)[:1]:
            doing(f"Pressed “{choice.label}”.", f"Нажала «{choice.label}».")
            await turn(choice.press)

    async def menu(self) -> Any:
        doing("Started the program.", "Запустила программу.", rule="D7")
        window = await self.screen.new_window(
            [], Phrase("the menu opens", "открывается главное меню")
        )
        labels = [choice.label for choice in _menu_of(window)]
        wanted = Phrase(
            "three buttons: New Game, High Scores, Exit",
            "три кнопки: новая игра, результаты, выход",
        )
        expect(len(labels) == 3, wanted, ", ".join(labels) or Phrase("no buttons", "кнопок нет"))
        return window

    async def new_game(self, menu: Any, level: int) -> None:
        label, press = _menu_of(menu)[_NEW_GAME]
        doing(f"Pressed “{label}”, for a new game.", f"Нажала «{label}», чтобы начать игру.", "D8")
        self.stepped.clear()
        old = self.screen.windows()
        await turn(press)
        asks = Phrase("a new window asks for the difficulty", "в новом окне спрашивают сложность")
        dialog = await self.screen.new_window(old, asks)
        expect(not self.stepped, asks, Phrase("the game has begun already", "игра уже началась"))
        options = widgets.options_in(dialog)
        choices = (
            options or [each.press for each in widgets.buttons_in(dialog)][-self._level_count :]
        )
        expect(
            len(choices) >= 2,
            asks,
            Phrase("it has no levels to choose", "в нём не из чего выбирать"),
        )
        doing("Chose a difficulty.", "Выбрала сложность.", rule="D9")
        await turn(choices[level])
        if options and not await self.screen.soon(lambda: self.stepped, turns=3):
            await self.screen.confirm(dialog)
        await self.wait_for_the_board()
        expect(
            self.window not in (menu, dialog),
            Phrase("the board has a new window", "у игрового поля новое окно"),
            Phrase("it is drawn in one that was open before", "оно нарисовано в уже открытом окне"),
        )

    async def play_and_give_name(self, seconds: int, name: str) -> None:
        """With no name, the window that asks for one is closed."""
        await self.new_game(await self.menu(), level=0)
        old = self.screen.windows()
        await self.end("D13", lambda game: lose_at(game, seconds))
        window = await self.screen.wait_for(
            lambda: next(
                (w for w in self.screen.windows() if w not in old and widgets.entry_in(w)), None
            ),
            Phrase("a new window with an Entry for the name", "новое окно с полем Entry для имени"),
            Phrase(
                "none can be seen. If you wait for seconds_since_ending, go on calling step()",
                "окна нет. Если вы ждёте seconds_since_ending, продолжайте вызывать step()",
            ),
            turns=2 * PATIENCE,
        )
        await self.screen.pause(20)
        asking = sum(widgets.entry_in(each) is not None for each in self.screen.windows())
        expect(
            asking == 1,
            Phrase("one window asks for the name", "имя спрашивают в одном окне"),
            Phrase(f"{asking} do. Is the timer stopped?", f"окон: {asking}. Остановлен ли таймер?"),
        )
        Progress.rule = "D15"
        if name:
            await self.give_name(window, name)
        await self.screen.check_closing()

    async def open_the_ranking(self, rule: str, english: str, russian: str) -> Any:
        menu = await self.menu()
        doing(english, russian, rule)
        before = self.screen.texts()
        await turn(_menu_of(menu)[_HIGH_SCORES].press)
        await self.screen.wait_for(
            lambda: self.screen.windows() and self.screen.texts() != before,
            Phrase("the ranking shows", "появляется таблица результатов"),
            Phrase("nothing new can be read", "на экране ничего не изменилось"),
        )
        await self.screen.pause(10)


def _watch_threads(screen: Screen) -> list[str]:
    """Returns a list that grows whenever another thread does anything. None of them may draw."""
    activity: list[str] = []
    threading.setprofile(lambda frame, event, _: activity.append(event))

    def on_the_main_thread(method: Any) -> Any:
        def guarded(*arguments: object, **options: object) -> object:
            if threading.current_thread() is not threading.main_thread():
                Progress.rule = "D10"
                screen.traps.stop_here(
                    Phrase(
                        "only the main thread touches the window",
                        "окно меняет только главный поток",
                    ),
                    Phrase(
                        "another thread does. It should only put a tick in a queue",
                        "это делает другой поток. Он должен лишь сообщать, что пора сделать шаг",
                    ),
                )
            return method(*arguments, **options)

        return guarded

    drawing = [(tk.Canvas, name) for name in ("_create", "coords", "move", "delete")]
    for kind, name in [*drawing, (tk.Misc, "_configure"), (tk.Variable, "set")]:
        setattr(kind, name, on_the_main_thread(getattr(kind, name)))
    return activity


@CHECKS.add(stage=3, rule="D10")
async def the_timer_is_a_thread(lab: Lab, screen: Screen) -> None:
    activity = _watch_threads(screen)
    playing = Ducks(lab, screen)
    await playing.start_anyhow()
    doing("Watched the game run.", "Следила за тем, как идёт игра.", rule="D10")
    await playing.ticks(5)
    activity.clear()
    await screen.wait_for(
        lambda: activity,
        Phrase("a threading.Thread is at work", "работает отдельный поток threading.Thread"),
        Phrase(
            "only the main thread is; after() is no thread",
            "работает только главный; after() — не поток",
        ),
    )
    await playing.check_the_pace("D11")
    await screen.check_closing()


async def _check_what_is_on_top(drawing: Drawing, game: Game) -> None:
    ducks, cloud = [next_duck(game), next_duck(game)], game.clouds[0]
    clear_the_clouds(game)
    cloud.position = Vector(750, 300)
    game.ducks.clear()
    for duck, x in zip(ducks, (150, 400), strict=True):  # They arrive one after the other.
        duck.position = Vector(x, 300)
        game.ducks.append(duck)
        await drawing.settle()
    heights = [drawing.height_at(each.position) for each in ducks]
    doing("Looked at the order of the shapes.", "Посмотрела, в каком порядке лежат фигуры.", "D5")
    expect(
        drawing.height_at(cloud.position) >= max(heights),
        Phrase("clouds are drawn over ducks", "облака нарисованы поверх уток"),
        Phrase("a duck is drawn over a cloud", "утка нарисована поверх облака"),
    )
    doing(
        "Put two ducks at one point, and shot there.",
        "Поставила двух уток в одну точку и выстрелила.",
    )
    lower = ducks[heights.index(min(heights))]
    clicks, ducks[0].position = lower.clicks_left, ducks[1].position
    game.shoot(lower.position)
    expect(
        heights[0] == heights[1] or (lower.clicks_left == clicks and holds(game.ducks, lower)),
        Phrase(
            "the duck that is drawn on top is hit", "выстрел попадает в ту, что нарисована сверху"
        ),
        Phrase("the one below it is hit", "он попал в нижнюю"),
    )


@CHECKS.add(stage=3, rule="D2")
async def the_board_shows_the_game_and_takes_clicks(lab: Lab, screen: Screen) -> None:
    playing = Ducks(lab, screen)
    await playing.start_anyhow()
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    while not game.clouds:
        next_duck(game)
    ducks = [next_duck(game) for _ in range(3)]
    clear_the_clouds(game)
    await drawing.check_the_list(Phrase("a duck", "утку"), game.ducks, ducks)
    game.ducks[:] = ducks[:1]
    figures = [
        (Phrase("a duck", "утку"), ducks[0]),
        *((Phrase("a cloud", "облако"), c) for c in game.clouds),
    ]
    for name, figure in figures:
        put = partial(setattr, figure, "position")
        await drawing.check_drawn(name, put, Vector(700, 250), FAR_AWAY)
    await _check_what_is_on_top(drawing, game)

    for place in (Vector(130, 420), Vector(850, 180)):
        # On a tough duck, a click that counts twice shows too.
        duck = max((next_duck(game) for _ in range(10)), key=lambda each: each.clicks_left)
        clear_the_clouds(game)
        game.ducks[:], duck.position, clicks = [duck], place, duck.clicks_left
        await playing.ticks(3)
        doing(
            f"Put a duck with clicks_left = {clicks} at {at(place)}, and clicked there once.",
            f"Поставила утку с clicks_left = {clicks} в точку {at(place)} и один раз щёлкнула там.",
            rule="D2",
        )
        await turn(partial(widgets.click, playing.canvas, *playing.pixel_of(place)))
        await playing.ticks(3)
        is_hit = duck.clicks_left == clicks - 1 or (clicks == 1 and not holds(game.ducks, duck))
        got: Words = f"clicks_left = {duck.clicks_left}"
        if (pixel := Vector(*playing.pixel_of(place))) != place:
            got = joined(
                got,
                Phrase(
                    f". The click was at the pixel {at(pixel)}. Is it divided by the scale?",
                    f". Щелчок пришёлся в пиксель {at(pixel)}. Делите ли вы его на масштаб?",
                ),
            )
        expect(is_hit, f"clicks_left = {clicks - 1}", got)

    await playing.check_the_points("D11")
    doing("Played on until seconds = 517.", "Довела игру до seconds = 517.")
    while game.seconds < 517:
        game.ducks.clear()
        game.step()
    await playing.expect_shown(Phrase("517 or 8:37", "517 или 8:37"), 517)


@CHECKS.add(stage=4, rule="D8")
async def the_menu_leads_to_a_game_and_back(lab: Lab, screen: Screen) -> None:
    levels: list[object] = []
    create = lab.Game.__init__

    def note_the_level(game: object, level: object, *rest: object, **named: object) -> None:
        levels.append(level)
        create(game, level, *rest, **named)

    lab.Game.__init__ = note_the_level
    playing = Ducks(lab, screen)
    menu = await playing.menu()
    games: list[Game] = []
    labels = [choice.label for choice in _menu_of(menu)]

    def menu_again() -> Any:
        menus = (w for w in screen.windows() if [each.label for each in _menu_of(w)] == labels)
        return None if playing.window in screen.windows() else next(menus, None)

    for level in (0, -1):
        await playing.new_game(menu, level)
        name = list(lab.LEVELS)[level]
        english, russian = ("last", "последнюю") if level else ("first", "первую")
        doing(f"Chose the {english} difficulty.", f"Выбрала {russian} сложность.", "D8")
        gets = Phrase("Game gets ", "Game получает ")
        expect(
            levels[-1] == lab.LEVELS[name],
            joined(gets, f"LEVELS[{name!r}]"),
            joined(gets, repr(levels[-1])),
        )
        doing(
            "Started another game after Ctrl+Shift+Q.",
            "После Ctrl+Shift+Q начала новую игру.",
            "D12",
        )
        expect(
            not holds(games, playing.game),
            Phrase("it is a new Game", "это новый объект Game"),
            Phrase("the old game goes on", "продолжается прежняя игра"),
        )
        games.append(playing.game)
        if level:
            await playing.expect_the_pace()
        doing("Pressed Ctrl+Shift+Q during a game.", "Во время игры нажала Ctrl+Shift+Q.")
        await screen.press_ctrl_shift_q(playing.window)
        menu = await screen.wait_for(
            menu_again,
            Phrase(
                "the board closes, and the menu shows", "поле закрывается, и видно главное меню"
            ),
            Phrase(
                "the board is still open, or there is no menu. Keyboard hears it on any layout",
                "поле не закрылось или меню нет. При любой раскладке клавиши слышит Keyboard",
            ),
        )
        await screen.pause(10)
        playing.stepped.clear()
        await screen.pause(30)
        expect(
            not playing.stepped,
            Phrase("the old game stops", "прежняя игра останавливается"),
            Phrase("its timer still calls step", "её таймер всё ещё вызывает step"),
        )
        expect(
            not any(map(widgets.entry_in, screen.windows())),
            Phrase("no name is asked for", "имя игрока не спрашивают"),
            Phrase("a window asks for it", "появилось окно для имени"),
        )
    doing("Pressed Exit.", "Нажала «Выход».", rule="D7")
    await screen.leave(menu, _menu_of(menu)[_EXIT].press)
    await screen.expect_the_end()


@CHECKS.add(stage=4, rule="D8")
async def the_choice_of_a_level_may_be_closed(lab: Lab, screen: Screen) -> None:
    menu = await Ducks(lab, screen).menu()
    await turn(_menu_of(menu)[_NEW_GAME].press)
    await screen.pause(10)
    await screen.check_closing()


@CHECKS.add(stage=5, rule="D15")
async def the_ranking_opens_before_any_game(lab: Lab, screen: Screen) -> None:
    await Ducks(lab, screen).open_the_ranking(
        "D15",
        "Pressed High Scores at the first start, when there is no file of results yet.",
        "Открыла таблицу результатов при первом запуске, когда файла с ними ещё нет.",
    )
    await screen.check_closing()


@CHECKS.add(stage=5, rule="D13")
async def a_short_game_is_saved(lab: Lab, screen: Screen) -> None:
    await Ducks(lab, screen).play_and_give_name(200, "Анна")


@CHECKS.add(stage=5, rule="D13")
async def a_long_game_is_saved(lab: Lab, screen: Screen) -> None:
    await Ducks(lab, screen).play_and_give_name(400, "Boris")


@CHECKS.add(stage=5, rule="D15")
async def both_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    await Ducks(lab, screen).open_the_ranking(
        "D15",
        "Saved 200 s as Анна and 400 s as Boris, restarting after each, and opened High Scores.",
        "Сохранила 200 с под именем Анна и 400 с под именем Boris, каждый раз перезапуская "
        "программу, и открыла таблицу результатов.",
    )
    words = " | ".join(screen.texts())
    got = what_is_read(screen)
    expect(
        words.count("Анна") == words.count("Boris") == 1,
        Phrase("each name, once", "оба имени, по одному разу"),
        got,
    )
    Progress.rule = "D14"
    expect(
        words.index("Boris") < words.index("Анна"),
        Phrase("Boris above Анна", "Boris выше, чем Анна"),
        got,
    )
    Progress.rule = "D16"
    lists = [
        each for w in screen.windows() for each in widgets.widgets_in(w, ttk.Treeview | tk.Listbox)
    ]
    wanted = Phrase(
        "a ttk.Treeview or a Listbox, with a scrollbar",
        "ttk.Treeview или Listbox с полосой прокрутки",
    )
    expect(lists, wanted, Phrase("there is no such list", "такого списка нет"))
    bars = widgets.widgets_in(lists[0].winfo_toplevel(), tk.Scrollbar)
    expect(
        lists[0].cget("yscrollcommand") and any(str(bar.cget("command")) for bar in bars),
        wanted,
        Phrase(
            "no scrollbar shows, or it lacks its command, or the list lacks yscrollcommand",
            "полосы прокрутки не видно, или у неё не задан command, или у списка — yscrollcommand",
        ),
    )


@CHECKS.add(stage=5, rule="D13")
async def the_name_may_be_refused(lab: Lab, screen: Screen) -> None:
    await Ducks(lab, screen).play_and_give_name(100, name="")


@CHECKS.add(stage=5, rule="D17")
async def an_exception_is_shown(lab: Lab, screen: Screen) -> None:
    error = screen.traps.allowed_error = RuntimeError("Test 4071")

    def broken_shoot(*_: object) -> None:
        raise error

    lab.Game.shoot = broken_shoot
    playing = Ducks(lab, screen)
    await playing.new_game(await playing.menu(), level=0)
    playing.is_frozen, game = True, playing.game
    duck = next_duck(game)
    clear_the_clouds(game)
    game.ducks[:], duck.position = [duck], MIDDLE
    await playing.ticks(3)
    doing(
        f"Made Game.shoot raise {error!r}, and clicked a duck.",
        f"Заставила Game.shoot выбросить {error!r} и щёлкнула по утке.",
        rule="D17",
    )
    await turn(partial(widgets.click, playing.canvas, *playing.pixel_of(MIDDLE)))
    await screen.wait_for(
        lambda: any(str(error) in words for words in screen.texts()),
        Phrase(f"a window shows “{error}”", f"в окне показано сообщение «{error}»"),
        Phrase("it is nowhere on the screen", "на экране его нет"),
    )
