"""Duck Defense's windows: the board and its timer, the menu, and the ranking."""

import threading
import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import (
    Checks,
    Game,
    Lab,
    Progress,
    Words,
    doing,
    expect,
    in_a_second_game,
    joined,
    leave_to_the_eye,
)
from course.check.models.duckdefense import (
    FAR_AWAY,
    MIDDLE,
    alone,
    clear_the_clouds,
    let_across,
    lose_at,
    next_duck,
)
from course.check.models.scenes import at, holds, until
from course.check.windows import widgets
from course.check.windows.drawing import Drawing, Shape
from course.check.windows.duckdefense_player import Ducks
from course.check.windows.playing import watch_the_scoreboard, what_is_read
from course.check.windows.screen import Screen, turn

CHECKS = Checks()

_CLOUD = Vector(700, 250)
_FILLERS = ["Clara", "Denis", "Fedor", "Galya", "Kira", "Lida", "Oleg", "Pavel"]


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
    playing = await Ducks(lab, screen).start()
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


def _check_the_cover(game: Game, cloud: Any, figure: set[Shape]) -> None:
    """The figure was drawn at _CLOUD. An image may have wide clear margins, so it tells nothing."""
    boxes = [each.box for each in figure if each.kind in ("oval", "rectangle", "polygon")]
    half = max((min(_CLOUD.x - box[0], box[2] - _CLOUD.x) for box in boxes), default=0)
    duck, point = next_duck(game), _CLOUD + Vector(0.55 * max(half, 0), 0)
    doing(
        f"With a cloud drawn at {at(_CLOUD)}, shot at a duck behind it, at {at(point)}.",
        f"Когда облако нарисовано в {at(_CLOUD)}, выстрелила в утку за ним, в {at(point)}.",
        "D5",
    )
    cloud.position, duck.position, game.ducks[:], clicks = _CLOUD, point, [duck], duck.clicks_left
    game.shoot(point)
    expect(
        duck.clicks_left == clicks and holds(game.ducks, duck),
        Phrase("a cloud stops shots wherever it is drawn", "облако защищает там, где нарисовано"),
        Phrase("the duck is hit", "выстрел попадает в утку"),
    )


async def _check_the_colours(drawing: Drawing, game: Game) -> None:
    """Several kinds are drawn, with some that fly each way."""
    ducks = sorted((next_duck(game) for _ in range(60)), key=lambda duck: duck.clicks_left)[::-6]
    clear_the_clouds(game)
    game.ducks.clear()
    await drawing.settle()
    before, game.ducks[:] = drawing.shapes(), ducks
    for number, duck in enumerate(ducks):
        duck.position = Vector(120 + 180 * (number % 5), 200 + 160 * (number // 5))
    await drawing.settle()
    doing("Put ten ducks of several kinds in the sky.", "Выпустила десять уток разных видов.", "D1")
    looks = {frozenset(s.paint for s in drawing.shapes(each.position) - before) for each in ducks}
    kinds = {each.kind for each in drawing.shapes() - before}
    is_a_picture = "image" in kinds or kinds == {"text"}  # Its colours are left to the eye.
    drawn = Phrase("each is drawn", "нарисована каждая")
    expect(all(looks), drawn, Phrase("some are not", "некоторых не видно"))
    expect(
        len(looks) > 1 or is_a_picture or ducks[0].clicks_left == ducks[-1].clicks_left,
        Phrase("they come in several colours", "они разных цветов"),
        Phrase("they all look alike", "все выглядят одинаково"),
    )


async def _click_a_duck(playing: Ducks, drawing: Drawing, place: Vector, is_covered: bool) -> None:
    game = playing.game
    # On a tough duck, a click that counts twice shows too.
    duck = max((next_duck(game) for _ in range(20)), key=lambda each: each.clicks_left)
    clear_the_clouds(game)
    game.ducks[:], duck.position, clicks = [duck], place, duck.clicks_left
    game.clouds[0].position = place if is_covered else FAR_AWAY
    await drawing.settle()
    look, numbers = drawing.look(), drawing.numbers(place)
    english, russian = (" under a cloud", " под облако") if is_covered else ("", "")
    doing(
        f"Put a duck with clicks_left = {clicks}{english} at {at(place)}, and clicked there once.",
        f"Поставила утку с clicks_left = {clicks}{russian} в точку {at(place)} и щёлкнула там.",
        rule="D5" if is_covered else "D2",
    )
    await playing.click(place)
    await drawing.settle()
    left = clicks - (not is_covered)
    got: Words = f"clicks_left = {duck.clicks_left}"
    if (pixel := Vector(*playing.pixel_of(place))) != place and not is_covered:
        got = joined(
            got,
            Phrase(
                f". The click was at the pixel {at(pixel)}. Is it divided by the scale?",
                f". Щелчок пришёлся в пиксель {at(pixel)}. Делите ли вы его на масштаб?",
            ),
        )
    is_right = duck.clicks_left == left or not (left or holds(game.ducks, duck))
    expect(is_right, f"clicks_left = {left}", got)
    if 0 < left < clicks and not await playing.screen.soon(
        lambda: drawing.numbers(place) != numbers or drawing.look() != look, turns=100
    ):
        shows = Phrase(f"the duck shows {left}", f"на утке написано {left}")
        expect(clicks not in numbers, shows, Phrase(f"it shows {clicks}", f"написано {clicks}"))
        leave_to_the_eye(
            "D2", Phrase("A duck shows the clicks left.", "Видно, сколько щелчков осталось утке.")
        )


@CHECKS.add(stage=3, rule="D2")
async def the_board_shows_the_game_and_takes_clicks(lab: Lab, screen: Screen) -> None:
    await _check_the_board(await Ducks(lab, screen).start())


async def _check_the_board(playing: Ducks) -> None:
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    while not game.clouds:
        next_duck(game)
    ducks = [next_duck(game) for _ in range(3)]
    clear_the_clouds(game)
    await drawing.check_the_list(Phrase("a duck", "утку"), "ducks", ducks)
    for cloud in game.clouds[:1] + game.clouds[1:][-1:]:
        put = partial(setattr, cloud, "position")
        figure = await drawing.check_drawn(Phrase("a cloud", "облако"), put, _CLOUD, FAR_AWAY)
    _check_the_cover(game, cloud, figure)
    await _check_what_is_on_top(drawing, game)

    def lose_three_lives() -> int:
        for _ in range(3):
            let_across(game)
        clear_the_clouds(game)
        return 3

    game.ducks.clear()
    clear_the_clouds(game)
    lost = Phrase("the lives lost", "потерянных жизней")
    await drawing.check_the_count("D4", lost, lose_three_lives, game.lives, is_required=True)
    await playing.check_the_points("D11")
    await playing.check_the_time("D11", alone(game, [], 517))
    await _check_the_colours(drawing, game)
    await drawing.check_nothing_piles_up()
    for place, is_covered in [(Vector(130, 420), False), (Vector(850, 180), False), (MIDDLE, True)]:
        await _click_a_duck(playing, drawing, place, is_covered)


@CHECKS.add(stage=4, rule="D8")
async def the_menu_leads_to_a_game_and_back(lab: Lab, screen: Screen) -> None:
    playing = Ducks(lab, screen)
    await playing.menu()
    await playing.go_back(await playing.ask_the_level())
    games: list[Game] = []
    threads = []
    for level in range(len(lab.LEVELS)):
        await playing.new_game(level)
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
        if level == 1:
            await playing.check_the_pace("D12", (" in a second game", " во второй партии"))
        await playing.go_back(playing.window)
        await playing.expect_no_game()
        threads.append(threading.active_count())
    await screen.wait_for(
        lambda: threading.active_count() <= threads[0],
        Phrase("the old game's thread ends", "поток прежней игры завершается"),
        Phrase("each game leaves one running", "после каждой игры остаётся работающий поток"),
    )
    await playing.go_back(await playing.ask_the_level())
    await playing.exit()


@CHECKS.add(stage=4, rule="D8")
async def a_game_may_end_or_be_closed(lab: Lab, screen: Screen) -> None:
    playing = Ducks(lab, screen)
    await playing.menu()
    await playing.new_game(0)
    await playing.announce("D4", lambda game: lose_at(game, 60))
    if window := await screen.soon(playing.asks_name, turns=15):
        await playing.give_name(window, "Player")
    if await playing.close_all_but_the_menu():
        await playing.new_game(0)
        in_a_second_game()
        await _check_the_board(playing)
        playing.is_frozen = False
        doing("Closed the board during a game.", "Во время игры закрыла окно с полем.", "D12")
        if await playing.close_all_but_the_menu():
            await playing.expect_no_game()
            await playing.ask_the_level()
    await screen.check_closing()


@CHECKS.add(stage=5, rule="D15")
async def the_ranking_opens_before_any_game(lab: Lab, screen: Screen) -> None:
    playing = Ducks(lab, screen)
    await playing.menu()
    empty = await playing.open_the_ranking(
        "Pressed High Scores at the first start, when there is no file of results yet.",
        "Открыла таблицу результатов при первом запуске, когда файла с ними ещё нет.",
    )
    if screen.windows() != [playing.menu_again()] and await playing.close_all_but_the_menu():
        await playing.new_game(0)
        await playing.end("D12", lambda game: until(alone(game, [], 100)))
        await playing.go_back(playing.window)
        texts = await playing.open_the_ranking(
            "Left a game by Ctrl+Shift+Q, and pressed High Scores.",
            "Прервала игру по Ctrl+Shift+Q и открыла таблицу результатов.",
        )
        Progress.rule = "D12"
        expect(texts == empty, Phrase("no new row", "новых строк нет"), what_is_read(texts))
    await screen.check_closing()


async def _play_games(lab: Lab, screen: Screen, games: list[tuple[int, int, str]]) -> list[str]:
    """Each has a level, a time and a name. Returns the names that it could give."""
    playing, scoreboard, names = Ducks(lab, screen), watch_the_scoreboard(lab), []
    await playing.menu()
    for level, seconds, name in games:
        if name in _FILLERS and any(scoreboard) and all(scoreboard):
            break
        names.append(name)
        if not await playing.play_and_give_name(level, seconds, name):
            break
    await screen.check_closing()
    return names


@CHECKS.add(stage=5, rule="D13")
async def a_name_is_given_and_refused(lab: Lab, screen: Screen) -> list[str]:
    return await _play_games(lab, screen, [(0, 200, "Аглая"), (0, 100, "")])


@CHECKS.add(stage=5, rule="D13")
async def more_games_are_saved(lab: Lab, screen: Screen) -> list[str]:
    fillers = [(0, 60, name) for name in _FILLERS]
    games = [(0, 400, "Boris"), (-1, 200, "Varya"), (0, 150, "Boris"), *fillers]
    return await _play_games(lab, screen, games)


@CHECKS.add(stage=5, rule="D15")
async def all_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    playing = Ducks(lab, screen)
    await playing.menu()
    texts = await playing.open_the_ranking(
        "Saved 200 s as Аглая, and after a restart 400 s as Boris, 200 s on the last level as "
        "Varya, and some shorter games. Restarted, and pressed High Scores.",
        "Сохранила 200 с под именем Аглая, а после перезапуска — 400 с (Boris), 200 с на последнем "
        "уровне (Varya) и несколько игр короче. Снова перезапустила и открыла таблицу результатов.",
    )
    words, got = " | ".join(texts).lower(), what_is_read(texts)
    expect(words.count("аглая") == 1, Phrase("Аглая is there once", "Аглая в ней один раз"), got)
    for name in screen.notes[2]:
        Progress.rule = "D16" if name in _FILLERS else "D15"
        expect(name.lower() in words, Phrase(f"{name} is there too", f"{name} тоже в ней"), got)
    twice = Phrase("Boris is there twice, for two games", "Boris в ней дважды, за две игры")
    Progress.rule = "D15"
    expect(words.count("boris") >= screen.notes[2].count("Boris"), twice, got)
    Progress.rule = "D13"
    expect("None" not in "".join(texts), Phrase("no row for None", "строки с None нет"), got)
    Progress.rule = "D14"
    for name in sorted({"Boris", "Varya"} & {*screen.notes[2]}):
        above = Phrase(f"{name} above Аглая", f"{name} выше, чем Аглая")
        expect(words.index(name.lower()) < words.index("аглая"), above, got)
    Progress.rule = "D16"
    kinds = ttk.Treeview | tk.Listbox
    lists = [each for window in screen.windows() for each in widgets.widgets_in(window, kinds)]
    wanted = Phrase(
        "a ttk.Treeview or a Listbox, with a scrollbar",
        "ttk.Treeview или Listbox с полосой прокрутки",
    )
    expect(lists, wanted, Phrase("there is no such list", "такого списка нет"))
    table = max(lists, key=tk.Misc.winfo_width)
    for _ in range(100):  # A scrollbar may hide while all the rows fit.
        table.insert(*(["end", ""] if isinstance(table, tk.Listbox) else ["", "end"]))
    await screen.pause(10)
    for bar in widgets.widgets_in(table.winfo_toplevel(), tk.Scrollbar):
        await turn(partial(table.tk.eval, f"{bar['command']} moveto 1"))
    await screen.pause()
    expect(
        any(str(each["yscrollcommand"]) for each in lists) and table.yview()[0] > 0,
        wanted,
        Phrase(
            "no scrollbar shows, or its command is not yview, or the list lacks yscrollcommand",
            "полосы прокрутки не видно, или её command — не yview, или у списка нет yscrollcommand",
        ),
    )


@CHECKS.add(stage=5, rule="D17")
async def an_exception_is_shown(lab: Lab, screen: Screen) -> None:
    error = screen.traps.allowed_error = RuntimeError("Test 4071")

    def broken_shoot(*_: object) -> None:
        raise error

    lab.Game.shoot = broken_shoot
    playing = Ducks(lab, screen)
    await playing.menu()
    await playing.new_game(0)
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
    await playing.click(MIDDLE)
    await screen.wait_for(
        lambda: any(str(error) in words for words in screen.texts()),
        Phrase(f"a window shows “{error}”", f"в окне показано сообщение «{error}»"),
        Phrase("it is nowhere on the screen", "на экране его нет"),
    )
