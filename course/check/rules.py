"""The rules that a failure names, and what is left to check by eye."""

from common.language import Language, Phrase
from course.check.checking import joined

_RULE = Phrase("Rule {id}. {wording}", "Правило {id}. {wording}")

# These hold in every lab, and have no number in the assignments.
_GENERAL = {
    "contract": Phrase(
        "The contract. The files, names and objects are as the guide describes.",
        "Что нужно проверке. Файлы, имена и объекты такие, как описано в руководстве.",
    ),
    "start": Phrase(
        "Start and end. The program opens its window, and ends when that is closed.",
        "Запуск и выход. Программа открывает окно и завершается, когда его закрывают.",
    ),
    "system": Phrase(
        "This computer. The program needs only what Python has on every system.",
        "Этот компьютер. Программе нужно только то, что есть в Python в любой системе.",
    ),
    "MVC": Phrase(
        "MVC. The model knows nothing of windows, and the view draws what the model holds.",
        "MVC. Модель ничего не знает об окнах, а представление рисует то, что хранит модель.",
    ),
}

RULES = {
    "N2": Phrase(
        "At the start, the program offers a choice of file.",
        "При запуске программа предлагает выбрать файл.",
    ),
    "N3": Phrase(
        "A picture is a file. Unless its format is your own, a space is white and a symbol black.",
        "Рисунок хранится в файле. Если формат не свой, пробел — белая клетка, символ — чёрная.",
    ),
    "N4": Phrase("Pictures can have different sizes.", "Рисунки бывают разного размера."),
    "N5": Phrase(
        "The clues are computed from the picture.", "Числа-подсказки вычисляются по рисунку."
    ),
    "N6": Phrase(
        "The field is drawn on a Canvas, with the clues left of it and above it.",
        "На холсте нарисовано поле, а слева от него и над ним — числа-подсказки.",
    ),
    "N7": Phrase(
        "The window fits the puzzle, and the user cannot resize it.",
        "Окно подстраивается под рисунок, и растянуть его нельзя.",
    ),
    "N8": Phrase(
        "A cell is white, black, or white with a dot.",
        "Клетка бывает белой, чёрной или белой с точкой.",
    ),
    "N9": Phrase(
        "A click's coordinates give the cell.", "Клетка определяется по координатам щелчка."
    ),
    "N10": Phrase(
        "A left click turns white to black and back. A locked cell ignores it.",
        "Левый щелчок делает белую клетку чёрной и наоборот, если она не заблокирована.",
    ),
    "N11": Phrase(
        "A right click locks and unlocks a cell.",
        "Правый щелчок блокирует клетку или снимает блокировку.",
    ),
    "N12": Phrase(
        "When the field matches the picture, a message of victory shows and the field locks.",
        "Когда поле совпало с рисунком, выводится сообщение о победе и поле блокируется.",
    ),
    "N13": Phrase(
        "The lab has at least two pictures of different sizes.",
        "К работе приложены хотя бы два рисунка разного размера.",
    ),
    "D1": Phrase(
        "Ducks of several colours fly left to right and right to left.",
        "Утки разных цветов летят слева направо и справа налево.",
    ),
    "D2": Phrase(
        "A click hits a duck, and different ducks take different numbers of clicks.",
        "Уток сбивают щелчками, и разным уткам нужно разное число щелчков.",
    ),
    "D3": Phrase(
        "The game goes on for as long as the player keeps the field clear.",
        "Игра продолжается, пока игроку удаётся сбивать уток.",
    ),
    "D4": Phrase(
        "A duck that gets across costs one of 10 lives, and the tenth ends the game.",
        "Пропущенная утка отнимает одну из 10 жизней, и на десятой игра заканчивается.",
    ),
    "D5": Phrase(
        "The sky has clouds, which shield ducks from clicks. A click hits one duck.",
        "В небе есть облака, и они защищают уток от щелчков. Щелчок попадает в одну утку.",
    ),
    "D7": Phrase(
        "The menu has New Game, High Scores and Exit.",
        "В главном меню три пункта: новая игра, таблица результатов и выход.",
    ),
    "D8": Phrase(
        "New Game asks for the difficulty, in a window of its own.",
        "Перед новой игрой в отдельном окне выбирают сложность.",
    ),
    "D9": Phrase("The board opens in a new window.", "Игровое поле открывается в новом окне."),
    "D10": Phrase("The timer runs in a separate thread.", "Таймер работает в отдельном потоке."),
    "D11": Phrase(
        "Points and time are shown, and change as the game goes.",
        "Очки и время видны на экране и меняются по ходу игры.",
    ),
    "D12": Phrase(
        "Ctrl+Shift+Q stops the game, and returns to the menu.",
        "Ctrl+Shift+Q прерывает игру и возвращает в главное меню.",
    ),
    "D13": Phrase(
        "After the game, a new window asks for the player's name.",
        "После игры в новом окне спрашивают имя игрока.",
    ),
    "D14": Phrase(
        "The rank is computed from time and difficulty.",
        "Место в таблице зависит от времени и сложности.",
    ),
    "D15": Phrase(
        "The ranking is kept in a file, and survives a restart.",
        "Таблица результатов хранится в файле и не пропадает после перезапуска.",
    ),
    "D16": Phrase(
        "The ranking opens from the menu, and shows every result in a list with a scrollbar.",
        "Из меню открывается список всех результатов с полосой прокрутки.",
    ),
    "D17": Phrase(
        "An exception is caught, and its message is shown to the user.",
        "Исключения перехватываются, а их сообщения показываются пользователю.",
    ),
    "B1": Phrase(
        "Coloured bubbles hang under the ceiling.", "Под потолком висят разноцветные пузыри."
    ),
    "B2": Phrase("The ceiling comes down with time.", "Потолок со временем опускается."),
    "B3": Phrase("The arrow keys tilt the tube.", "Стрелки наклоняют трубочку."),
    "B4": Phrase(
        "Space blows a bubble, which flies until it meets a bubble or the ceiling.",
        "Пробел выдувает пузырь, и тот летит до другого пузыря или до потолка.",
    ),
    "B5": Phrase(
        "The group that a shot joins pops, if it has three or more bubbles of one colour.",
        "Если выдутый пузырь собрал группу из трёх или более пузырей одного цвета, она лопается.",
    ),
    "B6": Phrase("Each popped bubble scores 1.", "За каждый лопнувший пузырь даётся одно очко."),
    "B7": Phrase(
        "The shot's colour is random among the colours still hanging.",
        "Цвет нового пузыря выбирается случайно из тех, что ещё висят.",
    ),
    "B8": Phrase(
        "No bubbles left is a win, and a bubble that touches the floor is a loss.",
        "Лопнули все пузыри — победа; пузырь коснулся пола — поражение.",
    ),
    "B9": Phrase(
        "The 10 best wins, by points, are kept in a file and shown on request.",
        "Десять лучших по очкам побед хранятся в файле и выводятся по запросу.",
    ),
    "R1": Phrase(
        "A dragon flies across the sky, and drops balls on the town.",
        "Дракон летает по небу и сбрасывает шары на город.",
    ),
    "R2": Phrase(
        "The player moves the knight, whose shield reflects the balls.",
        "Игрок управляет богатырём, который отражает шары щитом.",
    ),
    "R3": Phrase(
        "A reflected ball flies up. If it misses the dragon, it falls into the sea.",
        "Отбитый шар летит вверх и, если не попал в дракона, падает в море.",
    ),
    "R4": Phrase(
        "The town stands 9 hits, and the 10th destroys it.",
        "Город выдерживает девять попаданий, а десятое его разрушает.",
    ),
    "R5": Phrase(
        "Five hits with his own reflected fire kill the dragon.",
        "Дракона убивают пять попаданий отбитыми шарами.",
    ),
    "R6": Phrase(
        "The 10 best wins, by the lowest missed balls × time, are kept and shown on request.",
        "Десять лучших побед (чем меньше пропущенные шары × время, тем лучше) хранятся в файле "
        "и выводятся по запросу.",
    ),
    "C1": Phrase(
        "Helicopters cross the sky and drop paratroopers, who fall straight down.",
        "По небу пролетают вертолёты и сбрасывают парашютистов, а те падают вертикально вниз.",
    ),
    "C2": Phrase(
        "The arrow keys tilt the barrel, no lower than 15° to the horizon.",
        "Стрелки наклоняют ствол, но не ниже 15° к горизонту.",
    ),
    "C3": Phrase(
        "Space fires a shell along the barrel.", "Пробел выпускает снаряд по направлению ствола."
    ),
    "C4": Phrase(
        "A paratrooper who is shot down scores 2, and a helicopter 5.",
        "За сбитого парашютиста даётся 2 очка, за вертолёт — 5.",
    ),
    "C5": Phrase(
        "The game ends when a paratrooper lands on the cannon.",
        "Игра заканчивается, когда парашютист падает на пушку.",
    ),
    "C6": Phrase(
        "The game ends when three paratroopers gather on one side of the cannon.",
        "Игра заканчивается, когда с одной стороны пушки собираются три парашютиста.",
    ),
    "C7": Phrase(
        "The aim is to last as long as possible.", "Цель игры — продержаться как можно дольше."
    ),
    "C8": Phrase(
        "The 10 best results, by time and then points, are kept in a file and shown on request.",
        "Десять лучших результатов (по времени, затем по очкам) хранятся в файле и выводятся "
        "по запросу.",
    ),
}

_KEEPS_TIME = Phrase(
    "The game's clock keeps up with a real one.", "Игровые часы не отстают от настоящих."
)
_TELLS_THE_END = Phrase(
    "The last message tells the right ending.", "Сообщение в конце верно называет исход игры."
)
_HEADINGS = Phrase(
    "The table's headings fit its columns.", "Заголовки таблицы подходят к столбцам."
)
_QUESTIONS = {
    "MVC": Phrase(
        "The rules are in the model, the drawing in the view, and the input in the controller.",
        "Правила записаны в модели, рисование — в представлении, а ввод — в контроллере.",
    ),
    "N1": Phrase("The field looks like a nonogram.", "Поле похоже на японский кроссворд."),
    "N6": Phrase(
        "Each part of the field is drawn by a small class of its own.",
        "Каждую часть поля рисует свой небольшой класс.",
    ),
    "N7": Phrase(
        "Your largest picture fits on the screen.",
        "Ваш самый большой рисунок помещается на экране.",
    ),
    "N13": Phrase(
        "You hand puzzles/ in with the code.", "Папку puzzles/ вы сдаёте вместе с кодом."
    ),
    "D1": Phrase("Each kind of duck has its colour.", "У каждого вида уток свой цвет."),
    "D6": Phrase("Nothing needs the console.", "Играть можно, не заглядывая в консоль."),
    "D8": Phrase("Each level is harder than the last.", "Каждый уровень труднее прежнего."),
    "D11": _KEEPS_TIME,
    "D12": Phrase(
        "Ctrl+Shift+Q works on the Russian layout and with Caps Lock too.",
        "Ctrl+Shift+Q работает и на русской раскладке, и с Caps Lock.",
    ),
    "D18": Phrase(
        "Every rule is in the model. No window is made by a builder or from markup.",
        "Все правила игры записаны в модели. Окна созданы кодом, без редактора форм.",
    ),
    "D19": Phrase(
        "The code uses inheritance, collections, an abstract class and lambdas.",
        "В коде есть наследование, коллекции, абстрактный класс и лямбда-выражения.",
    ),
    "B1": Phrase(
        "The colours are easy to tell apart. The walls, floor and ceiling show.",
        "Цвета легко различить. Видны стены, пол и потолок.",
    ),
    "B2": _KEEPS_TIME,
    "B8": _TELLS_THE_END,
    "B9": _HEADINGS,
    "B10": Phrase(
        "The first bubbles are random, or come from a file.",
        "Начальная расстановка случайна или читается из файла.",
    ),
    "R1": Phrase(
        "The dragon, the knight and the town can be recognised.",
        "Дракона, богатыря и город можно узнать.",
    ),
    "R2": Phrase("A careful player can win.", "Внимательный игрок может победить."),
    "R3": Phrase("The sea is drawn.", "Море нарисовано."),
    "R5": _TELLS_THE_END,
    "R6": joined(_KEEPS_TIME, " ", _HEADINGS),
    "C5": _TELLS_THE_END,
    "C6": Phrase(
        "The three are seen to walk up to the cannon and blow it up.",
        "Видно, как трое подбираются к пушке и взрывают её.",
    ),
    "C7": _KEEPS_TIME,
    "C8": _HEADINGS,
    "C9": Phrase(
        "If you have bombers: one scores 10, a bomb 8, and a bomb's hit ends the game.",
        "Если есть бомбардировщики: самолёт даёт 10 очков, бомба — 8, а её попадание "
        "заканчивает игру.",
    ),
}
# A lab's own rules begin with the last of its letters. Duck Defense has D18 in place of MVC.
LETTERS = {"nonogram": "MN", "duckdefense": "D", "bubbles": "MB", "dragon": "MR", "cannon": "MC"}
BY_EYE = {
    lab: [(rule, question) for rule, question in _QUESTIONS.items() if rule[0] in letters]
    for lab, letters in LETTERS.items()
}


def heading_of(rule: str, language: Language) -> str:
    if rule in _GENERAL:
        return _GENERAL[rule](language)
    return _RULE(language, id=rule, wording=RULES[rule](language))
