"""`python -m tests [pytest's arguments]`: set up all that the tests need, then run them.

With `--quick` it runs only the rules of the games and the readers, which takes about a minute.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

import common.old_python  # noqa: F401

PROJECT = Path(__file__).resolve().parent.parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

DEBIAN_PROGRAMS = {
    "Xvfb": "xvfb",
    "bwrap": "bubblewrap",
    "git": "git",
    "openbox": "openbox",
    "pdftotext": "poppler-utils",
    "setxkbmap": "x11-xkb-utils",
    "xdotool": "xdotool",
    "xprop": "x11-utils",
    "xrdb": "x11-xserver-utils",
}
DEBIAN_MODULES = {"_tkinter": "python3-tk", "ensurepip": "python3-venv"}


def missing_packages(quick=False):
    missing = [package for name, package in DEBIAN_MODULES.items() if not find_spec(name)]
    if quick:  # It opens no window.
        return missing
    missing += [package for name, package in DEBIAN_PROGRAMS.items() if not shutil.which(name)]
    if not any(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")):
        missing.append("fonts-dejavu-core")
    return missing


def install_system_packages(packages):
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(f"The tests need more packages. On Debian or Ubuntu:\n  sudo {' '.join(install)}")
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update"], check=True)
    subprocess.run(install, check=True, env=unattended)


def install_project():
    """Install into the venv, unless it already matches this folder and this setup.cfg."""
    wanted = os.fsencode(PROJECT) + (PROJECT / "setup.cfg").read_bytes()
    stamp = VENV / "installed-from"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    # python-sat has no wheels for 32-bit or Arm Windows, so there its tests are skipped.
    extras = ".[dev]" if sysconfig.get_platform() in ("win32", "win-arm64") else ".[dev,sat]"
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", extras], check=True, cwd=PROJECT)
    stamp.write_bytes(wanted)


def main():
    try:
        if sys.platform == "linux" and (packages := missing_packages("--quick" in sys.argv)):
            install_system_packages(packages)
        install_project()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, error.cmd))}")
    return subprocess.call([PYTHON, "-m", "pytest", *sys.argv[1:]], cwd=PROJECT)


if __name__ == "__main__":
    sys.exit(main())
