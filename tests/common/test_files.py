import os
import stat
import sys
import threading
import time

import pytest

from common.decoding import BadFileError, FileProblem
from common.files import read_file, write_file


def test_only_one_byte_more_than_the_limit_is_read(tmp_path):
    (tmp_path / "file").write_bytes(b"123456")
    assert read_file(tmp_path / "file", limit=3) == b"1234"


def test_a_folder_is_refused_as_no_file(tmp_path):
    with pytest.raises(BadFileError) as refusal:
        read_file(tmp_path)
    assert refusal.value.problem is FileProblem.NOT_A_FILE


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left")

    write_file(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_file(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")
def test_a_private_file_stays_private_when_it_is_replaced(tmp_path):
    (tmp_path / "file").touch(mode=0o600)
    write_file(tmp_path / "file", b"new")
    assert stat.S_IMODE((tmp_path / "file").stat().st_mode) == 0o600


def test_what_a_killed_program_left_goes_at_the_next_write(tmp_path):
    kept = [".file.7.tmp", ".file.notes.tmp", ".other.8.tmp"]  # The first is being written now.
    for name in [*kept, ".file.8.tmp"]:
        (tmp_path / name).touch()
        if name != kept[0]:
            os.utime(tmp_path / name, (time.time() - 100,) * 2)
    write_file(tmp_path / "file", b"new")
    assert sorted(path.name for path in tmp_path.iterdir()) == [*kept, "file"]


def test_a_write_waits_for_a_reader_to_finish(tmp_path):
    write_file(tmp_path / "file", b"old")
    with (tmp_path / "file").open() as reader:
        closer = threading.Timer(0.05, reader.close)
        closer.start()
        write_file(tmp_path / "file", b"new")
        closer.join()
    assert (tmp_path / "file").read_bytes() == b"new"
