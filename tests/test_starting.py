"""Every application, started as its users start it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from common.language import Language
from course.folder.starter import start_folder
from tests.course.check.folders import contents, put_our_lab
from tests.programs import PROJECT, focused, needs_xdotool, running, until, xdotool

TITLES = {
    "nonogram": "Nonogram",
    "duckdefense": "Duck Defense",
    "cannon": "Cannon",
    "cannon.bubbles": "Bubbles",
    "cannon.dragon": "Dragon over the City",
}
REAL_TIME = [name for name in TITLES if name != "nonogram"]
NO_JUNK = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build")


def run_without(modules, application, *arguments, **environment):
    """Run as `python -m` does, on a Python that cannot import these modules."""
    program = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({modules!r}));"
        f"runpy.run_module({application!r}, run_name='__main__', alter_sys=True)"
    )
    return subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program, *arguments],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=60,
    )


def english_words(text):
    """Latin words other than those of flags, values and names."""
    return re.findall(r"\b(?:the|and|to|of|show|usage|options|invalid|unrecognized)\b", text)


@pytest.mark.parametrize("application", TITLES)
def test_help_is_in_both_languages_and_needs_no_tk_or_pillow(application):
    english = run_without(["tkinter", "PIL"], application, "--help")
    russian = run_without(["tkinter", "PIL"], application, "--help", "--lang", "ru")
    assert (english.returncode, russian.returncode) == (0, 0)
    assert english.stdout.startswith(f"usage: python -m {application} ")
    assert "показать эту справку" in russian.stdout
    assert not english_words(russian.stdout)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--colour"], "Неизвестные аргументы: --colour"),
        (["--seed"], "После --seed нужно значение"),
        (["--seed", "x"], "--seed не может быть 'x'"),
        (["--scenario", "x"], "--scenario не может быть 'x': выберите из"),
        (["--demo=1"], "--demo не принимает значения"),
    ],
)
def test_a_wrong_call_is_explained_in_the_users_language(arguments, complaint):
    result = run_without([], "duckdefense", *arguments, LANGUAGE="ru")
    assert result.returncode == 2
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("application", "missing", "cure"),
    [(each, "tkinter", "This Python has no Tk: ") for each in TITLES]
    + [(each, "PIL", " -m pip install Pillow") for each in REAL_TIME],
)
def test_what_is_missing_gets_one_sentence_with_the_cure(application, missing, cure):
    result = run_without([missing], application)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert cure in result.stderr


@pytest.mark.parametrize(
    "entry", [*TITLES, "nonogram.lab", "duckdefense.lab", "cannon.lab", "tests"]
)
def test_too_old_a_python_is_told_the_cure_before_any_layer_is_read(entry):
    program = (
        "import atexit, runpy, sys; sys.version_info = (3, 9, 6);"
        "atexit.register(lambda: print(*[each for each in sys.modules if '.model' in each]));"
        f"runpy.run_module({entry!r})"
    )
    command = [sys.executable, "-X", "utf8", "-c", program]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=PROJECT)
    english, russian = result.stderr.splitlines()
    assert (result.returncode, result.stdout.strip()) == (1, "")
    assert english.startswith("This is Python 3.9: install 3.10")
    assert russian.startswith("Это Python 3.9: установите 3.10")


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 can be without a display.")
@pytest.mark.parametrize("application", TITLES)
def test_a_missing_display_gets_one_sentence_with_the_cure(application):
    result = run_without([], application, DISPLAY="")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "run this on a desktop" in result.stderr


def assert_starts_and_closes(application, **where):
    with running("-m", application, **where) as process:
        focused(TITLES[application])
        xdotool("key", "alt+F4")
        until(lambda: process.poll() is not None)
        assert process.returncode == 0


@needs_xdotool
@pytest.mark.parametrize("application", TITLES)
def test_a_lab_runs_when_copied_out_alone(display, tmp_path, application):
    lab = application.partition(".")[0]
    for folder in [lab, "common"] + ["puzzles"] * (lab != "duckdefense"):
        shutil.copytree(PROJECT / folder, tmp_path / folder, ignore=NO_JUNK)
    # With -S no installed package is seen, so Pillow alone is lent to those that need it.
    if lab != "nonogram":
        import PIL

        for path in Path(PIL.__file__).parent.parent.glob("[Pp][Ii][Ll]*"):
            shutil.copytree(path, tmp_path / path.name)
    with running("-S", "-m", application, cwd=tmp_path):
        focused(TITLES[application])


@needs_xdotool
@pytest.mark.parametrize("application", TITLES)
def test_a_game_starts_and_its_close_button_ends_it(display, application):
    assert_starts_and_closes(application)


@pytest.mark.skipif(sys.platform != "linux", reason="It builds a venv in Linux's layout, with git.")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_from_a_wheel_or_a_git_url_everything_runs_elsewhere(display, tmp_path, source):
    def call(*command, cwd=tmp_path):
        return subprocess.run(
            command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    project, python = tmp_path / "source" / "project", tmp_path / "venv/bin/python"
    shutil.copytree(PROJECT, project, ignore=NO_JUNK)
    call(sys.executable, "-m", "venv", "venv")
    if source == "wheel":
        call(python, "-m", "pip", "wheel", "-q", "--no-deps", "-w", "dist", project)
        (wanted,) = tmp_path.glob("dist/canvas_labs-*.whl")
    else:
        call("git", "init", "-q", cwd=project)
        call("git", "add", ".", cwd=project)
        call(
            "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "All", cwd=project
        )
        wanted = f"git+{project.as_uri()}"
    call(python, "-m", "pip", "install", "-q", wanted)
    shutil.rmtree(project)

    (installed,) = tmp_path.glob("venv/lib/*/site-packages/puzzles")
    bundled = {path.relative_to(PROJECT / "puzzles") for path in PROJECT.glob("puzzles/**/*.txt")}
    assert {path.relative_to(installed) for path in installed.rglob("*.txt")} == bundled
    call(python, "-m", "course", "new", "nonogram", "my-lab", "--lang", "ru")
    start_folder("nonogram", tmp_path / "from-a-clone", Language.RU)
    assert contents(tmp_path / "my-lab") == contents(tmp_path / "from-a-clone")
    put_our_lab("nonogram", tmp_path / "my-lab")
    (tmp_path / "my-lab/argparse.py").write_text("raise SystemExit('Only the lab may see this.')")
    for check in (["check.py"], ["-m", "course", "check", "nonogram", "."]):
        assert call(python, *check, "--stage", "2", cwd=tmp_path / "my-lab").endswith(": done\n")
    for application in TITLES:
        assert_starts_and_closes(application, python=python, cwd=tmp_path)
    with running("-m", "nonogram", python=python, cwd=tmp_path):
        focused("Nonogram")
        xdotool("key", "Return")
        focused(" — Nonogram")


@needs_xdotool
def test_a_nonogram_survives_a_crash_and_is_played_to_victory(display, tmp_path, home):
    (tmp_path / "corner.txt").write_text("##\n#.\n")
    arguments = "-S", "-m", "nonogram", str(tmp_path / "corner.txt")
    with running(*arguments):
        focused("corner — Nonogram")
        xdotool("key", "space")
        until(lambda: list(home.glob("nonogram/boards/*.json.gz")))
    with running(*arguments):
        focused("You have started this puzzle")
        xdotool("key", "Return")
        focused("corner — Nonogram")
        xdotool("key", "Right", "space", "Down", "Left", "space")
        focused("Victory!")


@needs_xdotool
@pytest.mark.parametrize("application", REAL_TIME)
def test_a_full_ranking_is_shown_on_a_throwaway_scoreboard(display, home, application):
    with running("-m", application, "--scenario", "full-ranking"):
        focused("High Scores")
    assert not home.exists()


@needs_xdotool
def test_the_error_scenario_shows_one_dialog_over_a_working_menu(display):
    with running("-m", "duckdefense", "--scenario", "error", prints="on purpose"):
        focused("Something went wrong")
        xdotool("key", "Return")
        focused("Duck Defense")


@needs_xdotool
@pytest.mark.parametrize("application", REAL_TIME)
def test_a_demo_goes_straight_to_the_board(display, application):
    with running("-m", application, "--demo"):
        focused("a bot is playing")
