import os
import stat
import sys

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
