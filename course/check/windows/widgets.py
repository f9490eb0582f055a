"""Read what a window shows. Widgets are found by their type, as their names are the student's."""

import re
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from tkinter import ttk
from typing import Any, NamedTuple

# Tk 8.6 on macOS numbers the buttons differently.
RIGHT_BUTTON = 2 if sys.platform == "darwin" and tk.TkVersion < 8.7 else 3

_WAY_BACK = re.compile(
    r"cancel|back|close|skip|menu|do.?n.t |^no$|отмен|назад|закрыть|пропуст|меню|^не |^нет$",
    re.IGNORECASE,
)
_ERASES = re.compile("clear|delete|erase|reset|очист|удал|стереть|сброс", re.IGNORECASE)
_WAY_OUT = re.compile(r"\b(?:exit|quit|вый|выход)", re.IGNORECASE)
_NAMED_KEY = re.compile(r"\b(?:[A-Z]|F\d\d?|Tab)\b")
_BOUND_KEY = re.compile(r"(?:<Key(?:Release)?-)?(\w+)>?")
_DATE = re.compile(r"\d{1,4}([./-])\d\d\1\d{2,4}(,?[ T]+\d\d?:[\d:.]+)?")
_MINUTES = re.compile(r"(\d+) ?(?:min\w*|мин\w*|m|м|['′])\.? ?(\d\d?)(?!\d)")


class Choice(NamedTuple):
    label: str
    press: Callable[[], object]


def widgets_in(parent: tk.Misc, kind: Any = tk.Misc) -> Iterator[Any]:
    """Those that can be seen. A dialog is a window of its own, and is left out."""
    for child in list(parent.children.values()):
        if not isinstance(child, tk.Toplevel) and child.winfo_exists() and child.winfo_viewable():
            if isinstance(child, kind):
                yield child
            yield from widgets_in(child, kind)


def corner_of(widget: tk.Misc) -> tuple[int, int]:
    """Its top left corner, within its window."""
    window = widget.winfo_toplevel()
    return widget.winfo_rootx() - window.winfo_rootx(), widget.winfo_rooty() - window.winfo_rooty()


def shown(canvas: tk.Canvas, items: tuple[int, ...]) -> list[int]:
    return [item for item in items if canvas.itemcget(item, "state") != "hidden"]


def kind_of(canvas: tk.Canvas, item: int) -> str:
    """Such as "oval" or "text". tkinter's annotations wrongly call it a number."""
    return str(canvas.type(item))


def in_sight(canvas: tk.Canvas, item: int) -> bool:
    """It is not hidden, beyond the edge, or under a backdrop that was drawn later."""
    left, top, right, bottom = canvas.bbox(item) or (0, 0, 0, 0)
    x, y = (left + right) / 2, (top + bottom) / 2
    there = shown(canvas, canvas.find_overlapping(x, y, x, y))
    above = there[there.index(item) + 1 :] if item in there else []
    is_covered = any(share_hidden_by(canvas, each) > 0.3 for each in above)
    is_below = top > canvas.winfo_height() and not canvas.cget("scrollregion")
    return right > 0 and bottom > 0 and left < canvas.winfo_width() and not (is_below or is_covered)


def share_hidden_by(canvas: tk.Canvas, item: int) -> float:
    """How much of the canvas it covers, if it is a solid rectangle."""
    if kind_of(canvas, item) != "rectangle" or canvas.itemcget(item, "stipple"):
        return 0
    left, top, right, bottom = canvas.coords(item)
    share = (right - left) * (bottom - top) / (canvas.winfo_width() * canvas.winfo_height())
    return share if canvas.itemcget(item, "fill") else 0


def texts_on(canvas: tk.Canvas) -> list[tuple[int, str]]:
    """Each text item and its words, in reading order."""
    items = tuple(item for item in canvas.find_all() if kind_of(canvas, item) == "text")
    in_order = sorted(shown(canvas, items), key=lambda item: canvas.coords(item)[::-1])
    return [(item, str(canvas.itemcget(item, "text"))) for item in in_order]


def texts_in(window: Any) -> list[str]:
    """All that can be read in a window, with a list's rows from the top."""
    texts = [window.title()]
    for widget in widgets_in(window):
        if isinstance(widget, tk.Canvas):
            texts += [words for item, words in texts_on(widget) if in_sight(widget, item)]
        elif isinstance(widget, ttk.Treeview):
            for row in widget.get_children():
                texts.append(widget.item(row, "text"))
                for column, cell in widget.set(row).items():
                    texts.append(f"{widget.heading(column, 'text')} {cell}")
        elif isinstance(widget, tk.Entry):
            texts.append(widget.get())
        elif isinstance(widget, tk.Listbox):
            texts += widget.get(0, "end")
        elif isinstance(widget, tk.Text):
            texts += widget.get("1.0", "end").splitlines()
        elif "text" in widget.keys():  # noqa: SIM118  (A widget is no dictionary.)
            texts.append(widget.cget("text"))
    return [str(words) for words in texts if str(words).strip()]


def numbers_in(texts: list[str]) -> list[float]:
    """A time such as 1:23, or 1 min 23 s, counts as its seconds. Dates are left out."""
    numbers = []
    for text in texts:
        words = _MINUTES.sub(r"\1:\2", _DATE.sub("", text))
        for found in re.finditer(r"\d+(?::\d\d?)*(?:[.,]\d+)?", words):
            parts = reversed(found[0].replace(",", ".").split(":"))
            numbers.append(sum(float(part) * 60**place for place, part in enumerate(parts)))
            # 1,234 may be a fraction or a thousand, and 1 234 two numbers or one. Both count.
            if thousand := re.match(r"(\d)[, \xa0\u202f](\d{3})(?!\d)", words[found.start() :]):
                numbers.append(float(thousand[1] + thousand[2]))
    return numbers


def entry_in(window: tk.Misc) -> tk.Entry | None:
    """One in which a name can be typed."""
    entries = (each for each in widgets_in(window, tk.Entry) if str(each["state"]) == "normal")
    return next((each for each in entries if not isinstance(each, ttk.Combobox)), None)


def buttons_in(window: tk.Misc, with_cancel: bool = False) -> list[Choice]:
    """In reading order. A label or a canvas text counts, if it takes clicks.

    One like "Clear the results" is left out, so that it is never pressed in passing.
    """
    found = []
    for widget in widgets_in(window):
        x, y = corner_of(widget)
        middle = y + widget.winfo_height() // 2
        if isinstance(widget, tk.Button | ttk.Button):
            found.append((middle, x, Choice(str(widget.cget("text")), partial(_press, widget))))
        elif isinstance(widget, tk.Label | ttk.Label) and _hears_clicks(widget.bind()):
            found.append(
                (middle, x, Choice(str(widget.cget("text")), partial(click, widget, 2, 2)))
            )
        elif isinstance(widget, tk.Canvas):
            for item, words in texts_on(widget):
                left, top, right, bottom = widget.bbox(item)
                across, down = (left + right) // 2, (top + bottom) // 2
                if _takes_a_click(widget, across, down):
                    press = partial(click, widget, across, down)
                    found.append((y + down, x + across, Choice(words, press)))
    # Buttons in one row may differ in height by a pixel or two.
    rows = {y: min(other for other, *_ in found if abs(other - y) < 8) for y, *_ in found}
    found.sort(key=lambda each: (rows[each[0]], each[1]))
    choices = [choice for *_, choice in found if not _ERASES.search(choice.label)]
    return [choice for choice in choices if with_cancel or not is_way_back(choice)]


def choices_in(window: Any) -> list[Choice]:
    """Its buttons, and then the commands under its menu bar, without those like Exit."""
    choices = buttons_in(window) + _menu_entries(window)
    return [each for each in choices if not _WAY_OUT.search(each.label)]


def _menu_entries(window: Any) -> list[Choice]:
    menus, entries = [window.nametowidget(name) for name in [str(window["menu"])] if name], []
    for menu in menus:  # The list grows while the loop goes through it.
        last = menu.index("end")
        for row in range(0 if last is None else last + 1):
            if menu.type(row) == "command":
                entries.append(Choice(str(menu.entrycget(row, "label")), partial(menu.invoke, row)))
            elif menu.type(row) == "cascade" and (name := str(menu.entrycget(row, "menu"))):
                menus.append(window.nametowidget(name))
    return [each for each in entries if not _ERASES.search(each.label)]


def keys_of(window: Any) -> list[str]:
    """Those that its words name, and then those that have a handler of their own."""
    named = _NAMED_KEY.findall(" ".join(texts_in(window)))
    events = [*window.bind(), *(window.focus_lastfor() or window).bind(), *window.bind_all()]
    bound = [found[1] for found in map(_BOUND_KEY.fullmatch, events) if found]
    return list(dict.fromkeys([*(key.lower() if len(key) == 1 else key for key in named), *bound]))


def is_way_back(choice: Choice) -> bool:
    return bool(_WAY_BACK.search(choice.label))


def options_in(window: tk.Misc) -> list[Callable[[], object]]:
    """How to select each of its radio buttons, or each row of its list."""
    options: list[Callable[[], object]] = []
    for widget in widgets_in(window):
        if isinstance(widget, tk.Radiobutton | ttk.Radiobutton):
            options.append(widget.invoke)
        elif isinstance(widget, tk.Listbox):
            options += [partial(_select, widget, row) for row in range(widget.size())]
        elif isinstance(widget, ttk.Combobox):
            options += [partial(_select, widget, row) for row in range(len(widget["values"]))]
        elif isinstance(widget, tk.OptionMenu | ttk.OptionMenu):
            menu = widget["menu"]
            options += [partial(menu.invoke, row) for row in range(menu.index("end") + 1)]
    return options


def click(widget: tk.Misc, x: float, y: float, button: int = 1) -> None:
    for event in (f"<ButtonPress-{button}>", f"<ButtonRelease-{button}>"):
        widget.event_generate(event, x=round(x), y=round(y))


def _press(button: tk.Button | ttk.Button) -> None:
    """Under a real click a ttk button takes the keyboard, and then Space presses it again."""
    if isinstance(button, ttk.Button) and button.tk.call("ttk::takesFocus", button):
        button.focus_set()
    button.invoke()


def _select(widget: tk.Listbox | ttk.Combobox, row: int) -> None:
    if isinstance(widget, ttk.Combobox):
        widget.current(row)
        widget.event_generate("<<ComboboxSelected>>")
    else:
        widget.selection_clear(0, "end")
        widget.selection_set(row)
        widget.activate(row)
        widget.event_generate("<<ListboxSelect>>")


def _takes_a_click(canvas: tk.Canvas, x: int, y: int) -> bool:
    items = canvas.find_overlapping(x, y, x, y)
    tags = [tag for item in items for tag in (item, *canvas.gettags(item))]
    bound = [
        canvas.bind(),
        canvas.winfo_toplevel().bind(),
        *(canvas.tag_bind(str(tag)) for tag in tags),
    ]
    return any(map(_hears_clicks, bound))


def _hears_clicks(events: Any) -> bool:
    return bool({"<Button-1>", "<ButtonRelease-1>", "<Button>"} & set(events))
