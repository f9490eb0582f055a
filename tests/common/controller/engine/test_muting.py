import gzip

from common.controller.engine.flow import Flow
from common.controller.engine.muting import Muting
from common.language import Language
from common.model.scores import Score
from common.view.sound.speaker import Speaker
from tests.games import CANNON
from tests.user import texts


def is_remembered_as_muted():
    return Muting(Language.EN, muted=False).speaker.muted


def open_board(root, user, arcade=CANNON):
    flow = Flow(root, arcade, Language.EN)
    flow.play(arcade.variants[0])
    user.window()
    return flow


def test_m_is_on_the_card_says_what_it_did_and_is_remembered(root, real_user):
    stage = open_board(root, real_user).session.stage
    assert "sound on or off" in texts(stage)
    for words, muted in (("Sound off", True), ("Sound on", False)):
        real_user.keys("m")
        real_user.wait_for(lambda words=words: words in texts(stage))
        assert is_remembered_as_muted() is muted
    real_user.wait_for(lambda: "Sound on" not in texts(stage))


def test_m_works_in_the_menu_and_on_a_russian_layout(root, real_user, russian_layout):
    Flow(root, CANNON, Language.EN).show_menu()
    real_user.window()
    real_user.keys("58")  # The physical key.
    real_user.wait_for(is_remembered_as_muted)


def test_an_m_in_a_name_is_only_a_letter(root, user):
    flow = open_board(root, user)
    flow.scoreboard.offer(flow.session.stage.window, Score(1), "Name", "")
    user.window("Name")
    user.keys("m")
    assert not is_remembered_as_muted()


def test_the_flag_is_for_one_run():
    assert Muting(Language.EN, muted=True).speaker.muted
    assert not is_remembered_as_muted()


def test_without_sound_nothing_is_said_of_it(root, user, home, monkeypatch):
    monkeypatch.setattr(Speaker, "_has_device", False)
    stage = open_board(root, user).session.stage
    user.keys("m")
    assert not any("sound" in words.lower() for words in texts(stage))
    assert not home.exists()


def test_a_muted_game_that_turns_out_to_have_no_device_says_so(monkeypatch):
    monkeypatch.setattr(Speaker, "_has_device", False)
    assert Muting(Language.EN, muted=True).toggle() == "No sound device"


def test_a_newer_file_is_left_alone_and_m_still_works(home, capsys):
    home.mkdir()
    newer = gzip.compress(b'{"version": 99, "records": []}')
    (home / "sound.json.gz").write_bytes(newer)
    muting = Muting(Language.EN, muted=False)
    assert muting.toggle() == "Sound off, but this could not be saved"
    assert muting.speaker.muted
    assert (home / "sound.json.gz").read_bytes() == newer
    assert "sound.json.gz" in capsys.readouterr().err


def test_a_damaged_file_is_set_aside(home, capsys):
    home.mkdir()
    (home / "sound.json.gz").write_text("muted")
    assert not is_remembered_as_muted()
    assert "sound.json.gz.damaged-1" in capsys.readouterr().err
