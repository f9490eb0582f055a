"""The words of the hints and the other help, in English and Russian."""

from common.language import Language, Phrase
from nonogram.model.assist.hints import Hint, Reason
from nonogram.model.solver.steps import Line, Step, Technique, Verdict

HINT = Phrase("Hint (H)", "Подсказка (H)")
WATCH = Phrase("Watch it solve", "Решить по шагам")
STOP = Phrase("Stop", "Остановить")
SHOW_SOLUTION = Phrase("Show solution", "Показать решение")
FILL_ALL_BUT_ONE = Phrase("Fill all but one cell", "Оставить одну клетку")

REPLACE_QUESTION = Phrase("Replace your board?", "Заменить ваши отметки?")
REPLACE_DETAILS = Phrase(
    "What you have filled in will be replaced, and the time will not be ranked.",
    "Всё, что вы отметили на поле, пропадёт, а результат не пойдёт в рекорды.",
)
REPLACE = Phrase("Replace", "Заменить")

CHECKING = Phrase("Counting solutions…", "Считаем решения…")
VERDICTS = {
    Verdict.UNIQUE: Phrase("One solution", "Решение единственное"),
    Verdict.MULTIPLE: Phrase("Several solutions", "Решений несколько"),
    Verdict.NONE: Phrase("No solution", "Решений нет"),
    Verdict.UNKNOWN: Phrase("Too hard to count the solutions", "Сосчитать решения не удалось"),
}
TRY_SAT = Phrase("; the extra [sat] may help", "; может помочь дополнение [sat]")
NO_SOLUTION = Phrase(
    "No grid meets all of these clues.", "К этим числам не подходит ни один рисунок."
)
NOT_SOLVED_YET = Phrase(
    "The file holds only clues, and the solver has not found a picture for them.",
    "В файле только числа, а рисунок по ним пока не найден.",
)
THINKING = Phrase("Thinking…", "Думаем…")
LAST_CELL = Phrase(
    "Only the framed cell is left. Click it to test the victory.",
    "Осталась одна клетка, она обведена. Закрасьте её, и игра должна объявить победу.",
)
SECOND_SOLUTION = Phrase(
    "The clues have a second solution, which differs in the framed cells.",
    "У кроссворда есть и второе решение. Клетки, которыми оно отличается, обведены.",
)

_ROW = Phrase("row {number}", "строка {number}")
_COLUMN = Phrase("column {number}", "столбец {number}")
_PRESS_AGAIN = Phrase(" Press H again to apply.", " Чтобы сделать этот ход, нажмите H.")
_STUCK = Phrase("No single line helps now. ", "Отдельные строки и столбцы больше ничего не дают. ")

_REASONS = {
    Reason.WRONG_BLACK: Phrase(
        "A mistake: in row {row}, column {column} the cell cannot be black.",
        "Ошибка: клетка в строке {row}, столбце {column} не может быть чёрной.",
    ),
    Reason.WRONG_DOT: Phrase(
        "A mistake: in row {row}, column {column} the cell cannot be white.",
        "Ошибка: клетка в строке {row}, столбце {column} не может быть белой.",
    ),
    Reason.CONTRADICTION: Phrase(
        "A mistake: with the cells marked so far, {line} cannot meet its clue.",
        "Ошибка: с такими отметками {line} уже не сойдётся.",
    ),
    Reason.EMPTY_LINE: Phrase(
        "{line}: its clue is 0, so every cell is white.",
        "{line}: здесь 0, значит, все клетки белые.",
    ),
    Reason.WHOLE_LINE: Phrase(
        "{line}: its block of {length} is as long as the line.",
        "{line}: блок длиной {length} занимает всю линию.",
    ),
    Reason.EXACT_FIT: Phrase(
        "{line}: its clue, with one cell between blocks, takes up the whole length of {length}.",
        "{line}: блоки с промежутками в одну клетку занимают всю длину линии ({length}).",
    ),
    Reason.MIDDLE: Phrase(
        "{line}: a block of {block} in {length} cells always covers the middle {middle}.",
        "{line}: как ни сдвигай блок длиной {block} по линии длиной {length}, он закроет "
        "{middle} {middle:клетку|клетки|клеток} посередине.",
    ),
    Reason.LINE_COMPLETE: Phrase(
        "{line}: all its blocks are in place, so the other cells are white.",
        "{line}: все блоки уже на месте, значит, остальные клетки белые.",
    ),
    Reason.BLOCK_PLACED: Phrase(
        "{line}: the only place left for the block of {block} starts at cell {first}.",
        "{line}: для блока длиной {block} осталось одно место — он начинается с клетки {first}.",
    ),
    Reason.BLOCK_OVERLAP: Phrase(
        "{line}: the block of {block} must lie within cells {first}–{last}, so wherever it goes "
        "it covers the framed {count:cell|cells}.",
        "{line}: блок длиной {block} умещается только в клетках {first}–{last} и в любом "
        "положении закрывает {count:обведённую клетку|обведённые клетки}.",
    ),
    Reason.ALWAYS_COVERED: Phrase(
        "{line}: however the blocks are placed, one or another covers the framed "
        "{count:cell|cells}.",
        "{line}: как ни расставь блоки, "
        "{count:обведённая клетка окажется чёрной|обведённые клетки окажутся чёрными}.",
    ),
    Reason.OUT_OF_REACH: Phrase(
        "{line}: no block can lie on the framed {count:cell|cells}, so "
        "{count:it is|they are} white.",
        "{line}: ни один блок не может попасть на {count:обведённую клетку|обведённые клетки}, "
        "поэтому ставим {count:точку|точки}.",
    ),
    Reason.BLACK_FAILS: Phrase(
        "If the framed cell were black, {line} would end in a contradiction, so it is white.",
        "Если закрасить обведённую клетку, то в итоге не сойдётся {line}. Значит, клетка белая.",
    ),
    Reason.WHITE_FAILS: Phrase(
        "If the framed cell were white, {line} would end in a contradiction, so it is black.",
        "Если обведённая клетка белая, то в итоге не сойдётся {line}. Значит, клетка чёрная.",
    ),
    Reason.SEVERAL_SOLUTIONS: Phrase(
        "This puzzle has several solutions, so you have to choose.",
        "У кроссворда несколько решений, поэтому придётся выбирать.",
    ),
    Reason.ONLY_SEARCH: Phrase(
        "Nor does one assumption; in the solution the framed cell is black.",
        "Рассуждение от противного тоже не помогает, но в ответе обведённая клетка чёрная.",
    ),
    Reason.CLASH: Phrase(
        "No solution fits all your marks at once. To come nearer to one, change the cell in "
        "row {row}, column {column}.",
        "Вместе ваши отметки не подходят ни к одному решению. Для начала "
        "измените клетку в строке {row}, столбце {column}.",
    ),
    Reason.DIFFERS: Phrase(
        "The cell in row {row}, column {column} differs from the author's picture. "
        "We can't tell whether another solution fits it.",
        "Клетка в строке {row}, столбце {column} отличается от рисунка автора. "
        "Подходит ли она к другому решению, выяснить не удалось.",
    ),
    Reason.CANNOT_TELL: Phrase(
        "We can't tell whether this board can be finished: the search ran out of time.",
        "Не удалось выяснить, можно ли дорешать это поле: на перебор не хватило времени.",
    ),
}
_STEPS = {
    Technique.LINES: Phrase(
        "{line}: its clue settles {count} {count:cell|cells}.",
        "{line}: по числам можно определить {count} {count:клетку|клетки|клеток}.",
    ),
    Technique.PROBING: Phrase(
        "Probing: with the other colour in the framed cell, {line} ends in a contradiction.",
        "От противного: если обведённая клетка другого цвета, {line} в итоге не сойдётся.",
    ),
    Technique.SEARCH: Phrase(
        "Logic is stuck, so a search fills in the remaining {count} {count:cell|cells}.",
        "Рассуждения не помогают: ещё {count} {count:клетку|клетки|клеток} находим перебором.",
    ),
}


def explain_hint(hint: Hint, language: Language) -> str:
    is_stuck = Reason.BLACK_FAILS.value <= hint.reason.value <= Reason.ONLY_SEARCH.value
    stuck = _STUCK(language) if is_stuck else ""
    sentence = _sentence(_REASONS[hint.reason], hint.line, hint.numbers, language)
    return stuck + sentence + (_PRESS_AGAIN(language) if hint.cells else "")


def explain_step(step: Step, language: Language) -> str:
    return _sentence(_STEPS[step.technique], step.line, {"count": len(step.cells)}, language)


def _sentence(
    phrase: Phrase, line: Line | None, numbers: dict[str, int], language: Language
) -> str:
    name = (_ROW if line.is_row else _COLUMN)(language, number=line.number + 1) if line else ""
    words = phrase(language, line=name, **numbers)
    return words[0].upper() + words[1:]
