from tests.programs import focused, interrupt, needs_xdotool, running, until

QUIT_FROM_THE_DOCK = """
import sys
from common.language import Language
from common.launch import launch

# This is what Tk does on macOS for Cmd+Q and for the Dock's Quit.
QUIT = "if {[info commands ::tk::mac::Quit] ne {}} ::tk::mac::Quit else exit"
try:
    launch(Language.EN, lambda root: root.tk.call("after", "idle", QUIT))
finally:
    print("saved", file=sys.stderr)
"""


def test_quitting_on_macos_leaves_time_to_save(display):
    with running("-c", QUIT_FROM_THE_DOCK, prints="saved") as process:
        until(lambda: process.poll() is not None)


@needs_xdotool
def test_ctrl_c_ends_an_idle_window(display):
    with running("-m", "duckdefense") as process:
        focused("Duck Defense")
        interrupt(process)
        until(lambda: process.poll() is not None)
        assert process.returncode == 130
