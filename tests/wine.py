"""`python -m tests.wine [pytest's arguments]`: run the tests in Windows' own CPython, under Wine.

It needs Linux on x86-64, Wine and micromamba. What it downloads is kept in the user's cache
folder. Each run has its own display and its own Wine prefix, so several may run at once.
"""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.__main__ import PROJECT, install_system_packages, missing_packages
from tests.cache import cached, requirements
from tests.desktop import desktop

VERSION = "3.11"  # From 3.12, platform.uname() calls a function that Wine 8 lacks.
SETTINGS = {
    "WINEDEBUG": "-all",
    # No download prompts, menu entries or crash dialog, which would wait for ever. And Microsoft's
    # C runtime: with Wine's own, a busy file lock gives the wrong error.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    "LC_ALL": "C.UTF-8",  # Wine spells file names in this encoding.
}


def windows_requirements():
    # pytest asks for colorama only on Windows, and pip sees that it runs on Linux.
    return sorted(["colorama", *requirements()])


def install_python(folder):
    conda = f"micromamba create -y -q --platform win-64 -c conda-forge python={VERSION}"
    # micromamba writes the prefix into the libraries, and a long one would damage them.
    subprocess.run([*conda.split(), "--prefix", folder, "--relocate-prefix", "/py"], check=True)
    shutil.rmtree(folder / "lib", ignore_errors=True)  # To Windows, it is the same name as Lib.
    pip = f"-m pip install -q --platform win_amd64 --python-version {VERSION} --only-binary=:all:"
    target, wanted = folder / "Lib/site-packages", windows_requirements()
    subprocess.run([sys.executable, *pip.split(), "--target", target, *wanted], check=True)


def install_windows(folder):
    environment = os.environ | SETTINGS | {"WINEPREFIX": str(folder), "DISPLAY": ""}
    subprocess.run(["wine", "wineboot", "--init"], env=environment, check=True)
    subprocess.run(["wineserver", "--wait"], env=environment, check=True)
    for font in Path("/usr/share/fonts").rglob("DejaVuSans*.ttf"):
        shutil.copy(font, folder / "drive_c/windows/Fonts")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def windows_python(size="1366x768"):
    """Yield the command that starts Windows' Python, and the environment that it needs."""
    python = cached("wine", install_python, [VERSION, windows_requirements()])
    windows = cached("wine", install_windows, subprocess.check_output(["wine", "--version"]))
    with TemporaryDirectory() as folder, desktop(size) as display:
        prefix = Path(folder, "prefix")
        # The system's folder is large, and no test writes to it, so it is shared.
        shutil.copytree(windows, prefix, symlinks=True, ignore=shutil.ignore_patterns("windows"))
        (prefix / "drive_c/windows").symlink_to(windows / "drive_c/windows")
        # This stands in for `pip install -e`, which would tie the cache to one checkout.
        packages = prefix / f"drive_c/Python{VERSION.replace('.', '')}/site-packages"
        packages.mkdir(parents=True)
        (packages / "project.pth").write_text(windows_path(PROJECT))
        environment = os.environ | SETTINGS | display
        environment["WINEPREFIX"] = str(prefix)
        environment["WINEPATH"] = windows_path(python / "Library/bin")
        environment["PYTHONUSERBASE"] = "C:\\"
        try:
            yield ["wine", str(python / "python.exe")], environment
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)
            subprocess.run(["wineserver", "--wait"], env=environment, check=False)


def main():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # Stop Wine and the display even then.
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first: it fetches Windows' Python from conda-forge.")
    wine = [] if shutil.which("wine") else ["wine", "wine64", "fonts-wine"]
    try:
        if packages := missing_packages() + wine:
            install_system_packages(packages)
        with windows_python() as (python, environment):
            # Windows' Python cannot use every kind of Linux output, but it can use a pipe.
            tests = subprocess.Popen(
                [*python, "-m", "pytest", *sys.argv[1:]],
                cwd=PROJECT,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            copier = subprocess.Popen(["cat"], stdin=tests.stdout)
            status = tests.wait()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, error.cmd))}")
    copier.wait()  # Wine's own programs held the pipe open until now.
    return status


if __name__ == "__main__":
    sys.exit(main())
