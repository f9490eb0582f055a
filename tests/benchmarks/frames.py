"""Speed and memory of the real-time games: python -m tests.benchmarks.frames [OPTION] [GAME...]

Each module in scenes/ defines `ARCADE`, `busiest(random)`, which returns a model in the game's
busiest scene, and optionally `keep_busy(model)`, which is called, untimed, before each step.

The baseline is a bare canvas that shows, frame for frame, the same images in the same places as
the game did, background included. What to move and which image to swap is worked out beforehand,
so it pays only for those Tk calls and the repaint. All text and shapes count against the game,
and so does its sound, which is mixed for SDL's `dummy` device.

A game that has a fast-forward is measured with it too. Its frame then holds several steps of the
model. One counts against the game, as in any frame, and the others are timed and reported apart.
"""

import argparse
import atexit
import gc
import os
import pkgutil
import statistics
import subprocess
import sys
import time
import tkinter as tk
from dataclasses import replace
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from common.controller.engine.arcade import Variant
from common.controller.engine.flow import Flow
from common.language import Language
from common.model.arcade import STEPS_PER_SECOND
from common.view.window import make_root
from tests.benchmarks import scenes
from tests.desktop import desktop
from tests.user import User

BATCH = 30  # The game and the baseline take turns, so that both meet the same load.
WARM_UP, ROUNDS = 60, 20
PLAY_SECONDS, LONG_MINUTES, RESTARTS = 20, 30, 100


def cpu_seconds():
    """Of this process and, on Linux, of its children: the X server does much of the painting."""
    total = time.process_time()
    for listing in Path("/proc/self/task").glob("*/children"):
        for child in listing.read_text().split():
            total += int(Path(f"/proc/{child}/schedstat").read_text().split()[0]) / 1e9
    return total


def megabytes():
    status = Path("/proc/self/statm")
    if not status.exists():
        return float("nan")
    return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Stopwatch:
    """Times frames on one canvas, each until the X server has finished painting it."""

    def __init__(self):
        self.wall, self.cpu = [], []

    def time(self, canvas, frame, *arguments):
        cpu, wall = cpu_seconds(), time.perf_counter()
        frame(*arguments)
        canvas.update_idletasks()
        canvas.winfo_pointerxy()  # The server answers only after all that was sent before.
        self.wall.append(time.perf_counter() - wall)
        self.cpu.append(cpu_seconds() - cpu)

    def time_alone(self, work):
        """For work that paints nothing, and so leaves the X server out."""
        cpu, wall = time.process_time(), time.perf_counter()
        work()
        self.wall.append(time.perf_counter() - wall)
        self.cpu.append(time.process_time() - cpu)


class BareCanvas(tk.Canvas):
    """Lies over or under the stage, and replays its pictures."""

    def __init__(self, stage):
        size = {name: stage[name] for name in ("width", "height", "highlightthickness")}
        super().__init__(stage.window, **size)
        self.place(x=stage.winfo_x(), y=stage.winfo_y())

    def prepare(self, pictures):
        """Show the first picture, and return the moves and swaps that lead to each of the rest."""
        self.delete("all")
        nothing = ("", (0, 0))
        items = {}
        for key in pictures[-1]:  # The last has every item, from back to front.
            image, place = pictures[0].get(key, nothing)
            items[key] = self.create_image(place, image=image)
        changes = []
        for old, new in pairwise(pictures):
            both = [(items[key], old.get(key, nothing), new[key]) for key in new]
            moves = [(item, *now[1]) for item, was, now in both if was[1] != now[1]]
            swaps = [(item, now[0]) for item, was, now in both if was[0] != now[0]]
            changes.append((moves, swaps))
        return changes

    def replay(self, moves, swaps):
        for item, x, y in moves:
            self.coords(item, x, y)
        for item, image in swaps:
            self.itemconfigure(item, image=image)


def picture_of(stage):
    items = (item for item in stage.find_all() if stage.type(item) == "image")
    return {item: (stage.itemcget(item, "image"), tuple(stage.coords(item))) for item in items}


class Bench:
    def __init__(self, root, scene, folder):
        self.root, self.scene, self.user = root, scene, User(root)
        self.height = 0  # That a board must reach before it is measured.
        self.draws = None  # While it is a list, it gets the wall time and game time of each draw.
        self.arcade = replace(scene.ARCADE, view=self._watched_view)
        self.flow = Flow(root, self.arcade, Language.EN, seed=1, throwaway=folder)
        self.flow.scoreboard.add(self.arcade.sample_score(Random(1)))  # A best result to show.
        self.games = 0

    def fill_the_screen(self):
        """Every later game then opens in full screen too."""
        stage = self.normal_game().stage
        self.user.keys("F11")
        self.user.wait_for(lambda: stage.winfo_height() == stage.winfo_screenheight())
        self.height = stage.winfo_height()

    def _watched_view(self, stage, model):
        view = self.scene.ARCADE.view(stage, model)
        draw = view.draw

        def watched(pointer):
            draw(pointer)
            if self.draws is not None:
                self.draws.append((time.perf_counter(), model.steps / STEPS_PER_SECOND))

        view.draw = watched
        return view

    def _open(self, new_model, seed, demo):
        self.flow.show_menu()
        label = self.arcade.wording.title
        self.flow.play(Variant(label, lambda _: new_model(Random(seed))), demo)
        self.user.window()
        self.user.wait_for(lambda: self.flow.session.stage.winfo_height() >= self.height)
        return self.flow.session

    def normal_game(self):
        """The bot plays the default level, with a new seed each time."""
        self.games += 1
        level = self.arcade.variants[self.arcade.default_variant]
        return self._open(level.new_model, self.games, demo=True)

    def busy_game(self, frames=WARM_UP):
        """The busiest scene, with the timer stopped and the mouse over the board."""
        session = self._open(self.scene.busiest, seed=1, demo=False)
        session.stage.event_generate("<Button-1>", x=480, y=320)
        session.loop.stop()
        self.user.wait_for(lambda: not session.loop._chores._waiting)  # As after a few seconds.
        for _ in range(frames):
            self._keep_busy(session)
            whole_frame(session)
            session.loop.stop()  # An ending starts the timer again.
        self.root.update()
        return session

    def _keep_busy(self, session):
        if hasattr(self.scene, "keep_busy"):
            self.scene.keep_busy(session.model)

    def compare(self, rounds, extra_steps=None):
        """Stopwatches of the game and of the baseline, and the mean number of images shown.

        With a stopwatch for the `extra_steps`, the game is in fast-forward.
        """
        game, baseline, shown = Stopwatch(), Stopwatch(), []
        session = None
        for _ in range(rounds):
            if session is None or session.model.ending is not None:
                session = self.busy_game()
                if extra_steps:
                    self.user.keys("f")
                stage, bare = session.stage, BareCanvas(session.stage)
            self._bring_up(stage)
            pictures = [picture_of(stage)]
            for _ in range(BATCH):
                for _ in range(session.loop.speed_button.speed - 1):
                    self._keep_busy(session)
                    extra_steps.time_alone(session.loop.step)
                self._keep_busy(session)
                game.time(stage, whole_frame, session)
                session.loop.stop()
                pictures.append(picture_of(stage))
            changes = bare.prepare(pictures)
            self._bring_up(bare)
            for moves, swaps in changes:
                picture_of(stage)  # The same work between frames leaves the caches equally cold.
                baseline.time(bare, bare.replay, moves, swaps)
            shown.append(sum(bool(image) for image, _ in pictures[-1].values()))
        return game, baseline, statistics.mean(shown)

    def _bring_up(self, canvas):
        tk.Misc.lift(canvas)  # A canvas's own `lift` raises items.
        canvas.winfo_pointerxy()
        self.root.update()

    def holdings(self):
        gc.collect()
        items, images = len(self.flow.session.stage.find_all()), len(self.root.image_names())
        return f"{items:4} items, {images:4} images, {megabytes():6.1f} MB"


def whole_frame(session):
    session.loop.step()
    session.loop.draw()


def milliseconds(seconds):
    return f"{seconds * 1000:.2f} ms"


def report_ratio(bench):
    game, baseline, shown = bench.compare(ROUNDS)
    print(f"Busiest scene ({shown:.0f} images), whole frame against the bare canvas; target 1.2×")
    print_ratios(game, baseline)
    if (times := bench.arcade.fast_forward) > 1:
        extra_steps = Stopwatch()
        game, baseline, shown = bench.compare(ROUNDS, extra_steps)
        print(f"The same at speed ×{times} ({shown:.0f} images), with one step; target 1.2×")
        print_ratios(game, baseline)
        extra = sum(extra_steps.cpu) / len(game.cpu)
        whole = (statistics.mean(game.cpu) + extra) / statistics.mean(baseline.cpu)
        count = len(extra_steps.cpu) // len(game.cpu)
        print(f"  {count} more steps, mean CPU time: {milliseconds(extra)}; with them {whole:.2f}×")


def print_ratios(game, baseline):
    for name, average, clock in (
        ("median wall time", statistics.median, "wall"),
        ("mean CPU time", statistics.mean, "cpu"),
    ):
        ours, bare = average(getattr(game, clock)), average(getattr(baseline, clock))
        print(f"  {name}: {milliseconds(ours)} / {milliseconds(bare)} = {ours / bare:.2f}×")


def report_play(bench):
    for times in sorted({1, bench.arcade.fast_forward}):
        report_play_at(bench, times)


def report_play_at(bench, times):
    bench.normal_game()
    if times > 1:
        bench.user.keys("f")
    bench.draws = draws = []
    bench.root.after(PLAY_SECONDS * 1000, bench.root.quit)
    bench.root.mainloop()
    bench.draws = None
    wall, game = (last - first for first, last in zip(draws[0], draws[-1], strict=True))
    longest = max(later[0] - earlier[0] for earlier, later in pairwise(draws))
    print(f"Normal play, {PLAY_SECONDS} s with the bot and the real timer, at speed ×{times}")
    print(f"  {(len(draws) - 1) / wall:.1f} frames a second; longest gap {milliseconds(longest)}")
    print(f"  game time against the wall clock: {game / times / wall - 1:+.2%}; target within 1%")


def report_restarts(bench):
    print(f"{RESTARTS} restarts of the busiest scene")
    for number in range(1, RESTARTS + 1):
        cost = ""
        if number in (1, 10, RESTARTS):
            game, baseline, _ = bench.compare(ROUNDS // 4)
            ours, bare = statistics.median(game.wall), statistics.median(baseline.wall)
            cost = f"; frame {milliseconds(ours)}, {ours / bare:.2f}× bare"
            if number == 1:
                first = ours
            else:
                cost += f", {ours / first:.2f}× the first game's"
        else:
            bench.busy_game(frames=15)
        if cost or number % 25 == 0:
            print(f"  game {number:3}: {bench.holdings()}{cost}")


def report_long_run(bench):
    print(f"{LONG_MINUTES} minutes of game time with the bot, repainted once a game second")
    session, games = None, 0
    for second in range(1, LONG_MINUTES * 60 + 1):
        if session is None or session.model.ending is not None:
            session, games = bench.normal_game(), games + 1
        for _ in range(STEPS_PER_SECOND):
            whole_frame(session)
        session.loop.stop()
        bench.root.update()
        if second == 60 or second % 300 == 0:
            print(f"  minute {second // 60:2}: {bench.holdings()}; game {games}")


def fail(kind, error, trace):
    sys.excepthook(kind, error, trace)
    raise SystemExit(1)


def measure(game, options):
    # Closed only at exit: Xlib ends any process whose display goes away.
    manager = desktop("1920x1080")
    os.environ.update(manager.__enter__(), SDL_AUDIODRIVER="dummy")
    atexit.register(manager.__exit__, None, None, None)
    root = make_root()
    root.report_callback_exception = fail
    print(f"== {game}")
    with TemporaryDirectory() as folder:
        os.environ["CANVAS_LABS_HOME"] = folder  # The user may have muted the games.
        bench = Bench(root, import_module(f"{scenes.__name__}.{game}"), Path(folder))
        # The restarts come first, so that their first game is the program's first.
        reports = [report_restarts, report_ratio, report_play, report_long_run]
        if options.full_screen:
            bench.fill_the_screen()
            reports = [report_ratio, report_play]
        for report in [report_ratio] if options.ratio else reports:
            report(bench)
        bench.flow.show_menu()
    root.destroy()


def main():
    known = [module.name for module in pkgutil.iter_modules(scenes.__path__)]
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}")
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(known)}")
    parser.add_argument("--ratio", action="store_true", help="measure only the cost of a frame")
    parser.add_argument("--full-screen", action="store_true", help="the speed at 1920×1080")
    options = parser.parse_args()
    if unknown := set(options.games) - set(known):
        parser.error(f"no scene for {', '.join(sorted(unknown))}; there are {', '.join(known)}")
    sys.stdout.reconfigure(line_buffering=True)
    games = options.games or known
    if len(games) == 1:
        return measure(games[0], options)
    # A process for each game, so that none inherits another's images and memory.
    flags = ["--ratio"] * options.ratio + ["--full-screen"] * options.full_screen
    command = [sys.executable, "-m", __spec__.name, *flags]
    return max(subprocess.call([*command, game]) != 0 for game in games)


if __name__ == "__main__":
    sys.exit(main())
