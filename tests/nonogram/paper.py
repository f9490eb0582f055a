"""Read a PDF back with poppler, a program that shares no code with our writer."""

import io
import re
import shutil
import subprocess
from html import unescape
from typing import NamedTuple

import pytest
from PIL import Image

_WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')


class Word(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


def _poppler(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"Reading a PDF back needs {command[0]}, from poppler-utils.")
    done = subprocess.run(list(map(str, command)), capture_output=True, check=True)
    assert done.stderr == b""  # It mends a damaged file, but complains.
    return done.stdout


def page_texts(path):
    return _poppler("pdftotext", "-enc", "UTF-8", "-raw", path, "-").decode().split("\f")[:-1]


def page_words(path):
    """For each page, its words and their places in points."""
    pages = _poppler("pdftotext", "-enc", "UTF-8", "-bbox", path, "-").decode().split("<page ")[1:]
    return [
        [Word(*map(float, found[:4]), unescape(found[4])) for found in _WORD.findall(page)]
        for page in pages
    ]


def page_image(path, number, dpi=144):
    pixels = _poppler("pdftoppm", "-gray", "-r", dpi, "-f", number, "-l", number, path)
    return Image.open(io.BytesIO(pixels))
