"""What the checks of the exercises share."""

from contextlib import contextmanager

from common.language import Phrase


class NotYetError(Exception):
    """Its argument is a Phrase that says what is wrong."""


def expect(found, wanted, english, russian):
    """The words say what was looked at."""
    require(
        found == wanted,
        f"{english}: expected {wanted}, but got {found}",
        f"{russian}: ожидалось {wanted}, а получилось {found}",
    )


def require(condition, english, russian):
    """The words say what is wrong if the condition does not hold."""
    if not condition:
        raise NotYetError(Phrase(english, russian))


def play(game, steps):
    for _ in range(steps):
        game.step()


@contextmanager
def user_at_the_screen():
    from common.view.window import make_root
    from tests.user import User

    root = make_root()
    try:
        yield User(root)
    finally:
        root.destroy()
