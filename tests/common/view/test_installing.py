import subprocess
import sys
from types import SimpleNamespace

import pytest

from common.language import Language
from common.view import installing
from common.view.text import install_hint


def test_a_shell_that_is_given_the_hint_starts_this_very_python():
    python = installing.pip_install("x").removesuffix(" -m pip install x")
    answer = subprocess.check_output(f'{python} -c "import sys; print(sys.prefix)"', shell=True)
    assert answer.decode().strip() == sys.prefix


@pytest.mark.parametrize(
    ("platform", "running", "command"),
    [
        ("linux", "/usr/bin/python3", "python3"),
        ("linux", "/my {labs}/bin/python", "'/my {labs}/bin/python'"),
        ("win32", r"C:\labs\python.exe", r"C:\labs\python.exe"),
        ("win32", r"C:\Program Files\python.exe", r'cmd /c call "C:\Program Files\python.exe"'),
    ],
)
def test_the_short_name_is_given_only_if_it_leads_here(monkeypatch, platform, running, command):
    monkeypatch.setattr(installing, "sys", SimpleNamespace(platform=platform, executable=running))
    monkeypatch.setattr(installing.shutil, "which", lambda name: f"/usr/bin/{name}")
    assert install_hint("{}", "{}", "x")(Language.EN) == f"{command} -m pip install x"
