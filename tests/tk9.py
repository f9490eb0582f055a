"""`python -m tests.tk9 [pytest's arguments]`: run the tests on the newest Python, with Tk 9.

`python -m tests.tk9 --python -m cannon` starts a game, or anything else, on that Python.

python.org's installers ship Tk 9, but no Python from Debian or conda-forge links it. So this
builds Tcl, Tk and Python's `_tkinter` from Debian's sources, for a Python from conda-forge.
It needs Debian and micromamba. What it builds is kept in the user's cache folder.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.__main__ import PROJECT, install_system_packages, missing_packages
from tests.cache import cached, requirements

VERSION = "3.15"
SOURCES = ["tcl9.0/sid", "tk9.0/sid", "python3.13/trixie"]  # Package and suite.
# `_tkinter` is from Debian's stable Python. These two private functions have changed since.
RENAMED = [
    "-D_PySys_GetOptionalAttrString=PySys_GetOptionalAttrString",
    '-D_PyUnicode_AsUTF8String(text,errors)=PyUnicode_AsEncodedString(text,"utf-8",errors)',
]
BUILD_TOOLS = {
    "/usr/bin/gcc": "gcc",
    "/usr/bin/make": "make",
    "/usr/bin/pkg-config": "pkg-config",
    "/usr/bin/xz": "xz-utils",
    "/usr/include/X11/Xft/Xft.h": "libxft-dev",
    "/usr/include/zlib.h": "zlib1g-dev",
}


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def debian_mirror():
    command = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    if mirrors := subprocess.check_output(command, text=True).split():
        return mirrors[0]
    sys.exit("apt knows no mirror of Debian. If this is Debian, run `apt-get update` first.")


def download_sources(folder):
    """With an apt configuration of its own, so that the machine's stays as it is."""
    source = f"deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] {debian_mirror()}"
    suites = {package.split("/")[1] for package in SOURCES}
    (folder / "sources.list").write_text("".join(f"{source} {suite} main\n" for suite in suites))
    (folder / "lists/partial").mkdir(parents=True)
    apt = [
        "apt-get",
        f"-oDir::Etc::SourceList={folder}/sources.list",
        "-oDir::Etc::SourceParts=-",
        f"-oDir::State::Lists={folder}/lists",
        f"-oDir::Cache={folder}",
    ]
    run(*apt, "update")
    run(*apt, "source", "--download-only", "--tar-only", *SOURCES, cwd=folder)
    for archive in folder.glob("*.orig.tar.?z"):
        run("tar", "-xf", archive, cwd=folder)


def install_tk(folder):
    """Build Tcl and then Tk into the folder, and leave Python's source there."""
    sources = folder / "sources"
    sources.mkdir(parents=True)
    download_sources(sources)
    for name, options in (("tcl", []), ("tk", [f"--with-tcl={folder}/lib", "--enable-xft"])):
        [unix] = sources.glob(f"{name}9*/unix")
        run("./configure", f"--prefix={folder}", "--disable-zipfs", *options, cwd=unix)
        run("make", f"-j{os.cpu_count()}", "binaries", cwd=unix)
        run("make", "install-binaries", "install-libraries", "install-headers", cwd=unix)
    [modules] = sources.glob("Python-*/Modules")
    modules.rename(folder / "Modules")
    shutil.rmtree(sources)


def install_python(folder, tk):
    run(*f"micromamba create -y -q -c conda-forge python={VERSION}".split(), "--prefix", folder)
    [module] = folder.glob(f"lib/python{VERSION}/lib-dynload/_tkinter.*.so")
    module.unlink()  # It may be a hard link into micromamba's own cache.
    headers = folder / f"include/python{VERSION}"
    run(
        *["gcc", "-shared", "-fPIC", "-O2", "-DWITH_APPINIT", *RENAMED, "-o", module],
        *[f"-I{headers}", f"-I{headers}/internal", f"-I{tk}/include"],
        *[tk / "Modules/_tkinter.c", tk / "Modules/tkappinit.c"],
        *[f"-L{tk}/lib", f"-Wl,-rpath,{tk}/lib", "-ltcl9.0", "-ltcl9tk9.0", "-ltclstub"],
    )
    python = folder / "bin/python"
    run(python, "-c", "import tkinter; assert tkinter.TkVersion >= 9; tkinter.Tcl()")
    run(python, "-m", "pip", "install", "-q", *requirements())


def set_up():
    """Returns the path of the Python."""
    if not (shutil.which("apt-get") and shutil.which("micromamba")):
        sys.exit("This needs Debian's apt, for the sources of Tk, and micromamba, for Python.")
    tools = [package for path, package in BUILD_TOOLS.items() if not Path(path).exists()]
    if packages := missing_packages() + tools:
        install_system_packages(packages)
    tk = cached("tk9", install_tk, SOURCES)
    key = [VERSION, SOURCES, requirements()]
    return cached("tk9", lambda folder: install_python(folder, tk), key) / "bin/python"


def main():
    try:
        python = set_up()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, because this failed: {shlex.join(map(str, error.cmd))}")
    arguments = sys.argv[2:] if sys.argv[1:2] == ["--python"] else ["-m", "pytest", *sys.argv[1:]]
    with TemporaryDirectory() as folder:
        # This stands in for `pip install -e`, which would tie the cache to one checkout.
        packages = Path(folder, f"lib/python{VERSION}/site-packages")
        packages.mkdir(parents=True)
        (packages / "project.pth").write_text(str(PROJECT))
        environment = os.environ | {"PYTHONUSERBASE": folder}
        return subprocess.call([python, *arguments], cwd=PROJECT, env=environment)


if __name__ == "__main__":
    sys.exit(main())
