from common.language import Language
from nonogram.controller.app.series import read_series
from tests.nonogram.pictures import BOAT
from tests.user import texts


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_a_folder_gives_its_puzzles_in_order_and_none_of_its_clutter(tmp_path):
    pictures = ["level10.txt", "Level2.txt", "more/a", "target/copy.txt", ".git/x", "README.md"]
    write(tmp_path, dict.fromkeys(pictures, "#.") | {"notes.txt": "Buy milk"})
    series = read_series([tmp_path], Language.EN)
    assert ([step.title for step in series.steps], series.refused) == (
        ["Level2", "level10", "a"],
        [],
    )


def test_next_and_previous_step_through_a_folder_and_keep_each_board(player, tmp_path):
    write(tmp_path / "work", {"boat.txt": "\n".join(BOAT), "two.txt": "#.\n##\n\n.#\n##"})
    player.application.start(tmp_path / "work")
    assert "1 of 3 · boat.txt" in texts(player.user.window("boat"))
    player.click(0, 0)
    player.user.keys("Prior")
    player.press("Next")
    player.user.window("two (1)")
    player.user.keys("Next")
    last = player.user.window("two (2)")
    player.user.keys("Next")
    assert player.user.window() is last
    player.press("Previous")
    player.press("Previous")
    assert player.field()[0] == "#......"


def test_only_a_file_of_several_pictures_has_next(player):
    assert "Next" not in texts(player.open(*BOAT))
    assert "1 of 2 · picture.txt" in texts(player.open(*BOAT, "", "#.", "##"))


def test_named_files_that_are_refused_are_reported_and_the_rest_are_played(
    player, tmp_path, capsys
):
    write(tmp_path, {"bad.txt": "##.\n#?.", "good.txt": "#."})
    player.application.start(*(tmp_path / name for name in ("bad.txt", "good.txt", "missing")))
    message = "\n".join(texts(player.user.window("cannot be opened")))
    assert "a third symbol" in message
    assert "1 more file cannot be opened" in message
    assert player.game.title == "good"
    assert "missing: There is no such file." in capsys.readouterr().err


def test_a_folder_with_no_puzzle_says_so(player, tmp_path):
    write(tmp_path / "work", {"notes.txt": "Buy milk"})
    player.application.start(tmp_path / "work")
    assert "No puzzle was found" in "".join(texts(player.user.window("cannot be opened")))


def test_a_victory_offers_the_next_puzzle_of_the_series(player):
    player.open("#.", "##", "", ".#", "##")
    player.game.model.accept_help()
    player.solve()
    player.user.window("Victory!")
    player.press("Next puzzle")
    player.user.window("picture (2)")


def test_a_folder_is_played_in_the_order_of_the_russian_alphabet(tmp_path):
    write(tmp_path, dict.fromkeys(["яхта.txt", "ёж.txt", "дом.txt"], "#."))
    steps = read_series([tmp_path], Language.RU).steps
    assert [step.title for step in steps] == ["дом", "ёж", "яхта"]
