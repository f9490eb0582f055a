import gzip
import signal
import sys
from pathlib import Path

import pytest

from common.model.stored import pack
from nonogram.model.making.draft import Draft
from tests.nonogram.pictures import BOAT
from tests.programs import focused, interrupt, needs_xdotool, running, until, xdotool

OFFER = "An unsaved drawing"


def drafts(home):
    return sorted(home.glob("nonogram/drafts/*.json.gz"))


def put_draft(home, data, name="a"):
    path = home / f"nonogram/drafts/{name}.json.gz"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def draft_of(cells):
    return pack([Draft(cells, "", "", "", "", "")])


def test_a_draft_follows_the_drawing_until_it_is_saved(author, home):
    author.start_with(*BOAT)
    author.draw((0, 0))
    author.user.wait_for(lambda: drafts(home))
    author.draw((0, 1))
    author.user.wait_for(lambda: b'"##.#...' in gzip.decompress(drafts(home)[0].read_bytes()))
    author.press("Save")
    author.user.wait_for(lambda: not list(home.glob("nonogram/drafts/*")))


def test_a_restored_drawing_has_its_title_and_saves_to_its_file(author, home, monkeypatch):
    author.start_with(*BOAT)
    path = Path("picture.txt").resolve()
    author.draw((0, 0))
    author.editor.document.set_title("Лодка")
    author.window.destroy()
    monkeypatch.chdir(home)
    author.start()
    author.sees("Лодка, 7×5")
    author.press("Restore")
    author.user.window("*picture.txt")
    author.sees("Лодка")
    assert len(drafts(home)) == 1
    author.press("Save")
    assert path.read_text().split() == ["#..#...", *BOAT[1:]]
    author.window.destroy()
    assert drafts(home) == []


@pytest.mark.parametrize(("answer", "left"), [("Delete", 0), ("Later", 1), (None, 1)])
def test_a_draft_goes_only_on_request_and_the_named_file_opens_then(author, home, answer, left):
    put_draft(home, draft_of("#"))
    author.start_with(*BOAT)
    author.user.window(OFFER)
    if answer:
        author.press(answer)
    else:
        author.user.keys("Escape")
    assert (author.rows, len(drafts(home))) == (BOAT, left)


def test_drafts_are_offered_from_the_newest(author, home):
    for name, cells in [("20260101", "#."), ("20260103", "##"), ("20260102", ".#")]:
        put_draft(home, draft_of(cells), name)
    author.start()
    author.press("Later", "Restore")
    assert (author.rows, len(drafts(home))) == ([".#"], 3)


def test_two_editors_keep_their_own_drafts(author, home):
    windows = []
    for column in (0, 1):
        assert author.start() is author.window  # The first one's draft is not offered.
        author.draw((0, column))
        author.user.wait_for(lambda column=column: len(drafts(home)) == column + 1)
        windows.append(author.window)
    for window in windows:
        window.destroy()
    restored = set()
    for _ in windows:
        author.start()
        author.press("Restore")
        restored.add(author.rows[0][:2])
    assert restored == {"#.", ".#"}


@pytest.mark.parametrize("data", [b"junk", draft_of("#/##"), draft_of("#?"), draft_of("")])
def test_a_damaged_draft_is_set_aside_and_reported_once(author, home, data):
    path = put_draft(home, data)
    author.start()
    author.sees("was damaged")
    assert (Path(f"{path}.damaged-1").read_bytes(), drafts(home)) == (data, [])


def test_a_newer_versions_draft_is_left_alone(author, home):
    path = put_draft(home, data := gzip.compress(b'{"version": 2}'))
    author.start()
    author.sees("newer version")
    assert path.read_bytes() == data


def test_the_user_is_told_if_no_draft_can_be_kept(author, home):
    home.write_text("A file stands where the folder should be.")
    author.start()
    author.draw((0, 0))
    author.sees("cannot be written")
    assert author.rows[0][0] == "#"


@needs_xdotool
@pytest.mark.parametrize("ending", ["killed", "terminal closed", "Ctrl+C"])
def test_a_drawing_outlives_its_program(author, home, ending):
    with running("-m", "nonogram", "edit") as process:
        focused("Editor")
        xdotool("key", "space")
        until(lambda: drafts(home))
        assert author.start() is author.window  # That editor is still running.
        author.window.destroy()
        if ending == "Ctrl+C":
            interrupt(process)
        elif ending == "terminal closed" and sys.platform != "win32":
            process.send_signal(signal.SIGHUP)
        else:
            process.kill()
        until(lambda: process.poll() is not None)
    author.start()
    author.press("Restore")
    assert author.rows[0].startswith("#....")
