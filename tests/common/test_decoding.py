import pytest

from common.decoding import BadFileError, FileProblem, decode

TEXT = "# Лодка\n.#.\n"


def problem_of(data):
    with pytest.raises(BadFileError) as refusal:
        decode(data)
    return refusal.value.problem


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_is_read_with_any_line_ends(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)).text == TEXT


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("cp1251"),
        TEXT.encode("koi8-r"),
        TEXT.encode("cp866") + b"\x1a",
        TEXT.encode("utf-8-sig") + TEXT.encode("cp1251"),
        TEXT.encode("utf-16")[:-1],
    ],
)
def test_other_text_must_be_saved_as_utf8(data):
    assert problem_of(data) is FileProblem.NOT_UNICODE


@pytest.mark.parametrize(
    "data", [b"##\n#\x01", b"\xac\xed\0\x05", b"\0\0\0\x20ftypmp42", b"\0\0\0\n\1\0\1\1", bytes(8)]
)
def test_a_binary_is_called_so(data):
    assert problem_of(data) is FileProblem.BINARY
