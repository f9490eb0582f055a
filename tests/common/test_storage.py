"""Real files and real processes: no entry may ever be lost."""

import gzip
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.model.scores import Score
from common.model.stored import StorageError, StorageProblem, pack, unpack
from common.storage import RecordFile, data_folder

WRITER = """
import os, sys
from common.model.scores import Score
from common.model.stored import StorageError
from common.storage import RecordFile
from common.language import Language
from common.view.text import explain_storage

def tell(error):
    print(explain_storage(error, Language.EN))

def hang(*_):
    print("in the middle", flush=True)
    sys.stdin.read()

name, count, *hang_in = sys.argv[1:]
for function in hang_in:
    setattr(os, function, hang)
for number in range(int(count)):
    try:
        RecordFile("scores", Score, tell).update(lambda old: [*old, Score(number, name=name)])
    except StorageError as error:
        tell(error)
"""


def writer(*arguments):
    command = [sys.executable, "-c", WRITER, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def write(name):
    """What a program that saves one score says."""
    return writer(name, 1).communicate()[0]


@pytest.fixture
def file(home):
    home.mkdir()
    return RecordFile("scores", Score, on_damage=pytest.fail)


def names(file):
    return [score.name for score in file.load()]


def packed(document):
    return gzip.compress(json.dumps(document).encode())


def test_the_ranking_survives_a_restart_in_a_compressed_file(file):
    assert file.load() == []
    assert (write("first"), write("second")) == ("", "")
    assert names(file) == ["first", "second"]
    assert json.loads(gzip.decompress(file.path.read_bytes()))["version"] == 1


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"not gzip",
        pack([Score(1)])[:-9],
        packed([1]),
        packed({"version": 1, "records": {}}),
        packed({"version": 1, "records": [{"seconds": "long"}]}),
        packed({"version": 1, "records": [{"seconds": float("nan")}]}),
        packed({"version": 1, "records": [{"seconds": 1, "colour": 2}]}),
        gzip.compress(b"[" * 100_000),
    ],
    ids=range(9),
)
def test_a_damaged_file_is_set_aside_and_the_user_is_told(file, content):
    for number in (1, 2):
        file.path.write_bytes(content)
        assert f"was damaged. It is kept as scores.json.gz.damaged-{number}" in write("new")
    assert [path.read_bytes() for path in file.path.parent.glob("*.damaged-*")] == [content] * 2
    assert names(file) == ["new"]


def test_a_newer_file_is_left_untouched(file):
    content = packed({"version": 2, "anything": "else"})
    file.path.write_bytes(content)
    assert "from a newer version" in write("new")
    assert file.path.read_bytes() == content


def test_a_read_only_file_is_left_untouched(file):
    write("old")
    file.path.chmod(0o444)
    assert "is read-only" in write("new")
    assert names(file) == ["old"]


def test_a_file_that_cannot_be_read_is_left_untouched(file):
    file.path.mkdir()
    assert "cannot be read" in write("new")
    assert file.path.is_dir()


def test_two_programs_saving_at_once_lose_nothing(file):
    writers = [writer(name, 100) for name in "ab"]
    assert [each.communicate()[0] for each in writers] == ["", ""]
    assert sorted(names(file)) == ["a"] * 100 + ["b"] * 100


def test_a_kill_in_the_middle_of_a_save_loses_nothing_and_blocks_nobody():
    file = RecordFile("scores", Score, pytest.fail, lock_seconds=0.05)
    write("old")
    with writer("killed", 1, "fsync") as doomed:
        assert doomed.stdout.readline() == "in the middle\n"
        with pytest.raises(StorageError) as refusal:
            file.update(list)
        doomed.kill()
    assert refusal.value.problem is StorageProblem.BUSY
    assert write("new") == ""
    assert names(file) == ["old", "new"]


@given(st.text(st.characters()))
def test_any_name_is_stored_as_it_was_typed(name):
    assert unpack(pack([Score(1, name=name)]), Score) == [Score(1, name=name)]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(Score._fields), inner),
    max_leaves=8,
)


@given(
    st.binary() | st.fixed_dictionaries({"version": st.just(1) | JSON, "records": JSON}).map(packed)
)
def test_any_content_gives_scores_or_a_storage_error(content):
    try:
        scores = unpack(content, Score)
    except StorageError:
        scores = []
    assert unpack(pack(scores), Score) == scores


@pytest.mark.parametrize(
    ("platform", "variable", "ending"),
    [
        ("linux", "XDG_DATA_HOME", "set/canvas-labs"),
        ("win32", "APPDATA", "set/canvas-labs"),
        ("darwin", "UNUSED", "Library/Application Support/canvas-labs"),
    ],
)
def test_data_lives_in_the_platforms_folder(monkeypatch, platform, variable, ending):
    monkeypatch.delenv("CANVAS_LABS_HOME")
    monkeypatch.setenv(variable, "set")
    monkeypatch.setattr(sys, "platform", platform)
    assert data_folder().as_posix().endswith(ending)


def test_a_save_removes_what_a_killed_one_left(home):
    home.mkdir()
    (home / ".scores.json.gz.123.tmp").touch()
    RecordFile("scores", Score, pytest.fail).update(lambda _: [Score(1)])
    assert not list(home.glob(".*.tmp"))


def test_saves_succeed_while_another_program_keeps_reading():
    file = RecordFile("scores", Score, pytest.fail)
    with ThreadPoolExecutor() as pool:
        saves = pool.submit(
            lambda: [file.update(lambda stored: [*stored, Score(1)]) for _ in range(100)]
        )
        while not saves.done():
            file.load()
    assert len(saves.result()[-1]) == 100
