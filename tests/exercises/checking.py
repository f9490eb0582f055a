"""What the checks of the exercises share."""

from contextlib import contextmanager

from common.language import Phrase


class NotYetError(Exception):
    """What was looked at, what was found, and what was wanted."""


def expect(found, wanted, english, russian):
    if found != wanted:
        raise NotYetError(Phrase(english, russian), found, wanted)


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
