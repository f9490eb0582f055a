"""What is left of a Python program without its names, comments and order: its runs of tokens."""

import ast
import io
import keyword
import re
import tokenize
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress

RUN = 25  # Tokens. Shorter runs turn up in any two programs.

_Place = tuple[int, int]  # A line, and a column in it.
_LAYOUT = "COMMENT", "NL", "NEWLINE", "INDENT", "DEDENT", "ENDMARKER"


def runs_in(source: str) -> Iterator[tuple[int, range]]:
    """Each run's checksum, and the lines that it covers."""
    # No run crosses into the next function or class, so their order does not matter.
    parts: list[list[tuple[str, int]]] = [[]]
    for word, line in _tokens(source):
        if word in ("def", "class"):
            parts.append([])
        parts[-1].append((word, line))
    for part in parts:
        words = [word for word, _ in part]
        for start in range(len(part) - RUN + 1):
            checksum = zlib.crc32(" ".join(words[start : start + RUN]).encode())
            yield checksum, range(part[start][1], part[start + RUN - 1][1] + 1)


def fingerprint(*sources: str) -> frozenset[int]:
    return frozenset(checksum for source in sources for checksum, _ in runs_in(source))


def _tokens(source: str) -> list[tuple[str, int]]:
    """Each with its line. All names are alike, and so are all numbers and all strings."""
    source = re.sub(r"[^\0-\x7f]", "x", source)  # `ast` counts columns in bytes.
    hidden = dict(_parts_without_meaning(source))
    found: list[tuple[str, int]] = []
    hidden_until, strings = (0, 0), 0
    with suppress(tokenize.TokenError, SyntaxError):  # A broken file counts as far as it reads.
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            kind, word = tokenize.tok_name[token.type], token.string
            if token.start in hidden:
                hidden_until = hidden[token.start]
                if found and found[-1][0] in (":", "->") and token.start[0] == found[-1][1]:
                    found.pop()  # It led up to an annotation.
            # From Python 3.12, an f-string comes in pieces.
            strings += kind.endswith("STRING_START") - kind.endswith("STRING_END")
            if token.start < hidden_until or strings or kind in _LAYOUT:
                continue
            if word in (")", "]", "}") and found and found[-1][0] == ",":
                found.pop()  # A formatter adds and removes these.
            if kind.endswith(("STRING", "STRING_END")):
                word = "text"
            elif kind != "OP" and not keyword.iskeyword(word):
                word = kind
            found.append((word, token.start[0]))
    return found


def _parts_without_meaning(source: str) -> list[tuple[_Place, _Place]]:
    """Where each import, docstring and annotation starts and ends."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are for the program's author.
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    parts = [getattr(node, "annotation", getattr(node, "returns", None)) for node in nodes]
    parts += [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    parts += [n for n in nodes if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant)]
    return [((p.lineno, p.col_offset), (p.end_lineno, p.end_col_offset)) for p in parts if p]
