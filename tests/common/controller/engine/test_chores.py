from common.controller.engine.chores import Chores
from common.controller.engine.flow import Flow
from common.language import Language
from common.view.window import Window
from tests.games import DRAGON


def test_chores_take_turns_and_end_with_their_window(root, user):
    window, done = Window(root, "Chores"), []
    chores = Chores(window)
    chores.add(lambda: done.append("endless") or True)
    chores.add(lambda: done.append("once"))
    user.wait_for(lambda: len(done) > 3)
    assert done[:4] == ["endless", "once", "endless", "endless"]
    window.destroy()
    count = len(done)
    user.wait(0.1)
    assert len(done) == count


def test_a_board_opens_with_few_sprites_and_paints_the_rest_while_it_waits(root, user):
    before = set(root.image_names())
    Flow(root, DRAGON, Language.EN).play(DRAGON.variants[0])
    assert len(set(root.image_names()) - before) < 30
    user.wait_for(lambda: len(set(root.image_names()) - before) > 120)
