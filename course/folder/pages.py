"""A lab's guide and the pages that it needs, without what leads to our project and its answers."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from common.language import Language

_INSTALLED = Path(__file__).parent / "docs"
_DOCS = _INSTALLED if (_INSTALLED / "start.md").exists() else Path(__file__).parents[2] / "docs"

# A block is fenced code, or a paragraph, table or heading.
_BLOCK = re.compile(r"^```(?s:.*?)^```\n|(?:^.+\n)+", re.MULTILINE)
_LINK = re.compile(r"(!?)\[([^\]]*)\]\(([^)]+)\)")
_MARK = "<!-- project -->\n"  # It ends a paragraph to leave out. Alone, it leaves out its section.
_OUR_ANSWER = ("**Our answer", "**Наш")
_OUR_SECTION = re.compile(
    "#+ (Exercises|The finished game|Tests that|Our own rulings"
    "|Упражнения|Полная игра|Тесты, которые|Как решили мы)"
)


def pages_for(lab: str, language: Language) -> dict[str, bytes]:
    """The pages and their pictures, by their paths in the folder guide/."""
    folder = _DOCS / "ru" if language is Language.RU else _DOCS
    names = [f"{lab}.md", "start.md", "how-it-works.md", "reference.md"]
    texts = {name: (folder / name).read_text(encoding="utf-8") for name in names}
    title, *sections = texts["reference.md"].split("\n## ")
    section = next(each for each in sections if f"({lab}.md)" in each)
    # The last two columns of the table of rules name our code and tests.
    section = re.sub(r"(?m)^(\|(?:[^|\n]*\|){2})(?:[^|\n]*\|){2}$", r"\1", section)
    texts["reference.md"] = f"{title.splitlines()[0]}\n\n## {section}"
    blocks = {name: list(_kept_blocks(text)) for name, text in texts.items()}
    targets = {*names, *(f"{name}#{_anchor(each)}" for name in names for each in blocks[name])}
    files = {}

    def relink(link: re.Match[str], page: str) -> str:
        is_picture, words, target = link.groups()
        if is_picture and "images/plain/" in target:
            files[f"images/{Path(target).name}"] = (folder / target).read_bytes()
            return f"![{words}](images/{Path(target).name})"
        if target in targets or page + target in targets or "://" in target:
            return link[0]
        return "" if is_picture else words

    for name in names:
        in_page = partial(relink, page=name)
        kept = [b if b.startswith("```") else _LINK.sub(in_page, b) for b in blocks[name]]
        files[name] = "\n".join(kept).encode()
    return files


def _kept_blocks(page: str) -> Iterator[str]:
    blocks, left_out = _BLOCK.findall(page), 0  # The level of the heading that is being left out.
    for block, following in zip(blocks, [*blocks[1:], ""], strict=True):
        level = len(block) - len(block.lstrip("#"))
        if level and (not left_out or level <= left_out):
            left_out = level if _OUR_SECTION.match(block) or following == _MARK else 0
        if not (left_out or block.startswith(_OUR_ANSWER) or block.endswith(_MARK)):
            yield block


def _anchor(heading: str) -> str:
    """What follows # in a link to it."""
    return re.sub(r"[^\w -]", "", heading.lower()).strip().replace(" ", "-")
