from common.controller.errors import ErrorReporter
from common.language import Language
from common.view.window import Window
from tests.user import texts


def test_exceptions_get_one_dialog_and_never_a_stream(root, user, capsys):
    root.report_callback_exception = ErrorReporter(root, Language.EN).report
    window = Window(root, "Game")
    window.bind("<<Broken>>", lambda _: 1 / 0)
    window.bind("<<AlsoBroken>>", lambda _: int("x"))
    window.show()
    user.window("Game")
    for event in ("<<Broken>>", "<<Broken>>", "<<AlsoBroken>>"):
        window.event_generate(event)
    assert "ZeroDivisionError: division by zero" in texts(user.window("Something went wrong"))
    user.keys("Return")
    window.event_generate("<<Broken>>")
    assert user.titles() == ["Game"]
    assert capsys.readouterr().err.count("Traceback") == 2
