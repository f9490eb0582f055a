"""All that Bubbles says, in English and Russian. It imports no Tk."""

from enum import Enum

from cannon.model.bubbles.game import Ending
from cannon.model.bubbles.layout import FROM_FILE, RANDOM, Colour, LayoutProblem
from common.language import Phrase
from common.view import arcade_text
from common.view.text import printable

# The command line

DESCRIPTION = Phrase(
    "Bubbles: pop them all before the ceiling brings them down to the floor.",
    "«Пузыри»: уберите все пузыри, пока потолок не прижал их к полу.",
)
FILE = Phrase("FILE", "ФАЙЛ")
LAYOUT_HELP = Phrase(
    "a text picture of the bubbles to start with", "текстовый файл с начальным узором из пузырей"
)
LAST_THREE_BUBBLES = Phrase(
    "Three bubbles are left, and one shot wins.", "Осталось три пузыря: до победы один выстрел."
)
LOW_CEILING = Phrase(
    "The bubbles are a few seconds from the floor.", "Через несколько секунд пузыри коснутся пола."
)

# The game

WORDING = arcade_text.Wording(
    title=Phrase("Bubbles", "Пузыри"),
    goal=Phrase(
        "Three or more bubbles of one colour pop. Pop them all before one touches the floor.",
        "Соедините хотя бы три пузыря одного цвета, и они лопнут. "
        "Уберите все пузыри, пока они не коснулись пола.",
    ),
    controls=[
        (arcade_text.ARROWS, Phrase("tilt the tube", "наклонить трубочку")),
        (arcade_text.SPACE, Phrase("blow a bubble", "выдуть пузырь")),
    ],
    endings={
        Ending.CLEARED: (
            arcade_text.VICTORY,
            Phrase("Every bubble has popped.", "Все пузыри лопнули."),
        ),
        Ending.FLOOR_TOUCHED: (
            arcade_text.GAME_OVER,
            Phrase(
                "A bubble touched the floor.\nOnly wins are ranked.",
                "Пузырь коснулся пола.\nВ таблицу попадают только победы.",
            ),
        ),
    },
)
MOUSE = Phrase("Click", "Щелчок мышью"), Phrase("aim and blow", "прицелиться и выдуть")
LAYOUT = Phrase("Layout", "Узор")
LEFT = Phrase("Bubbles left", "Осталось")
NEXT = Phrase("Next", "Следующий")
WARNING = Phrase("The floor is near!", "Пол уже близко!")

# The inspector

TARGET = Phrase("target's row and column", "ряд и столбец цели")
GAP = Phrase("to the floor", "до пола")
HANGING = Phrase("bubbles", "пузырей")

# Layouts. The menu offers the pictures in this order.

RANDOM_IN_MENU = Phrase("Random bubbles", "Случайный узор")
PLAY_NEXT = Phrase("Play the next layout", "Играть дальше")
LAYOUTS = {
    RANDOM: Phrase("Random", "случайный"),
    "watermelon": Phrase("Watermelon", "Арбуз"),
    "rainbow": Phrase("Rainbow", "Радуга"),
    "cherries": Phrase("Cherries", "Вишни"),
    "balloon": Phrase("Balloon", "Воздушный шар"),
    "fish": Phrase("Goldfish", "Золотая рыбка"),
    "jellyfish": Phrase("Jellyfish", "Медуза"),
    "butterfly": Phrase("Butterfly", "Бабочка"),
}

_LETTERS = ", ".join(colour.value for colour in Colour)
BAD_LAYOUT = Phrase("The layout {file} cannot be used", "Не удалось прочитать узор из файла {file}")
LAYOUT_PROBLEMS: dict[Enum, Phrase] = {
    LayoutProblem.NO_BUBBLES: Phrase(
        f"there is no bubble in the file: draw them with the letters {_LETTERS}",
        f"в файле нет ни одного пузыря: нарисуйте их латинскими буквами {_LETTERS}",
    ),
    LayoutProblem.UNKNOWN_SYMBOL: Phrase(
        f"“{{symbol}}” is neither a colour ({_LETTERS}) nor a dot for an empty cell",
        f"«{{symbol}}» — не цвет ({_LETTERS}) и не точка, обозначающая пустое место",
    ),
    LayoutProblem.TITLE_OR_ROW: Phrase(
        "this looks like a row, but “{symbol}” is not a colour; if it is a title, start it with #",
        "строка похожа на ряд, но «{symbol}» — не цвет; если это название, начните его с #",
    ),
    LayoutProblem.OUT_OF_STEP: Phrase(
        "“{symbol}” is out of step: put one space or separator between cells, as elsewhere",
        "«{symbol}» выбивается из ряда: ставьте между ячейками один пробел или разделитель",
    ),
    LayoutProblem.TOO_WIDE: Phrase(
        "the picture is too wide: a row has room for {limit} cells",
        "картинка слишком широкая: в ряду помещается {limit} {limit:ячейка|ячейки|ячеек}",
    ),
    LayoutProblem.TOO_TALL: Phrase(
        "the picture is too tall: there is room for {limit} rows",
        "картинка слишком высокая: помещается только {limit} {limit:ряд|ряда|рядов}",
    ),
    LayoutProblem.HANGS_FROM_NOTHING: Phrase(
        "the bubble “{symbol}” hangs from nothing: join it to the top row with other bubbles",
        "пузырь «{symbol}» ни на чём не висит: соедините его с верхним рядом другими пузырями",
    ),
}


def layout_label(name: str) -> Phrase:
    """Our layouts are translated. A user's own is shown as the user named it."""
    words = printable(name.removeprefix(FROM_FILE)).replace("{", "{{").replace("}", "}}")
    return LAYOUTS.get(name, Phrase(words, words))
