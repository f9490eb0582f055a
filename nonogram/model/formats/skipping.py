"""Which of the things in a repository are no puzzles.

These are lists of what to leave out, never of what to take: students invent their own extensions,
so a file that nothing here describes always reaches the report.
"""

import fnmatch
import re
from collections.abc import Collection
from enum import Enum

from common.decoding import BadFileError, FileProblem, decode
from nonogram.model.formats.image_kinds import image_format


class Reason(Enum):
    TOOLS = "tools"
    BUILD = "build"
    SOURCE = "source"
    DOCUMENT = "document"
    BINARY = "binary"
    REPORT = "report"
    UNKNOWN_BINARY = "unknown_binary"
    IMAGE = "image"
    ARCHIVE = "archive"
    LINK = "link"
    BUILT_PICTURE = "built_picture"
    DECORATION = "decoration"
    OTHER_TEXT = "other_text"


def _names(patterns: str = "", suffixes: str = "") -> re.Pattern[str]:
    every = patterns.split() + [f"*.{suffix}" for suffix in suffixes.split()]
    return re.compile("|".join(map(fnmatch.translate, every)), re.IGNORECASE)


_TOOL_FOLDERS = _names(
    """.git .hg .svn .github .gitlab .idea .vscode .vs .settings .metadata nbproject .gradle .mvn
    .m2 .kotlin .venv venv .tox .nox .eggs *.egg-info *.dist-info site-packages __pycache__ .cache
    .*_cache .hypothesis .ipynb_checkpoints node_modules __MACOSX javafx-sdk* jdk-[0-9]*
    *.xcodeproj *.xcworkspace .dart_tool .godot ProjectSettings TextMesh?Pro"""
)
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_ENVIRONMENTS = _names(".venv venv")
_ENVIRONMENT_PARTS = _names("bin scripts lib lib64 include")
_DOCS_FOLDERS = _names("doc docs javadoc apidocs html latex")
_DOCS_MARKS = _names("element-list package-list doxygen.* created.rid class_list.html objects.inv")
_BUILD_FOLDERS = _names("target build _build out bin obj dist htmlcov cmake-build-*")

_DOCUMENTS = _names(
    """readme readme[._-]* read.me licen[cs]e licen[cs]e.* unlicense copying copying.* notice
    changelog changelog.* authors contributing.* прочти* лицензия лицензия.*""",
    """pdf doc docx odt odp rtf ppt pptx pages tex sty chm vsd vsdx drawio asta uxf mdj puml
    graphml mwb mwb.bak""",
)
_CODE = _names(
    suffixes="""java kt kts scala groovy py pyw ipynb c h cc cpp hpp cs js mjs jsx ts tsx vue svelte
    coffee go rs rb php pas swift html htm dart lua hs vb frm dpr lpr pde"""
)
_SOURCE = _names(
    """pom.xml *-pom.xml build.xml ivy.xml nbactions.xml checkstyle*.xml logback*.xml log4j*
    gradlew mvnw gradle*.properties maven-*.properties application*.properties local.properties
    messages*.properties application*.y*ml *compose.y*ml environment.y*ml manifest.mf manifest.in
    requirements*.txt *-requirements.txt setup.cfg pyproject.toml tox.ini pytest.ini mypy.ini
    pipfile procfile runtime.txt py.typed package.json package-lock.json tsconfig*.json
    cmakelists.txt makefile dockerfile jenkinsfile .git* .classpath .project .*-version
    .editorconfig .env desktop.ini hs_err_pid*.log pyvenv.cfg go.sum go.mod gemfile rakefile
    project.assets.json""",
    """gradle fxml form iml ipr iws pyi spec ui qrc csproj sln xaml axaml css scss less sh bat cmd
    ps1 lock dfm lfm fmx dproj lpi vcxproj cbp resx xsd rc cmake xib storyboard glade unity prefab
    shader meta deps.json""",
)
_BINARIES = _names(
    ".ds_store thumbs.db ._* ~$*",
    """class jar jmod war pyc pyo pyd whl exe dll so dylib o a lib pdb swp ttf otf woff woff2 ico
    icns cur eot mp3 m4a aac flac wma mid wav aif aiff ogg mp4 avi mov mkv wmv webm apk aab dex msi
    resources baml ilk idb pch ipch suo tlog dcu ppu identcache xnb keystore jks pfx p12 snk
    dll.mdb""",
)
# Compilers write these, but so may a student's program: Java's and Python's saved objects.
_COMPILED = _names(suffixes="obj res exp sdf cache")
_SAVED_OBJECTS = b"\xac\xed", b"\x80"
_PROGRAMS = b"\x7fELF", b"\xcf\xfa\xed\xfe"  # On Linux and macOS they have no extension.
_ARCHIVES = _names(suffixes="zip rar 7z tar gz tgz bz2 xz")
_IMAGES = _names(suffixes="png jpg jpeg gif bmp webp tif tiff svg psd")
# These are tried as puzzles first. A .cd is a class diagram, unless a student made the name up.
_NOTES = _names(
    "licen[cs]e[_-]* notice.txt authors.txt todo todo.txt", "md markdown rst adoc log cd dia"
)


def folder_reason(name: str, contents: Collection[str]) -> Reason | None:
    """An environment, a library and generated docs are known by what the folder holds."""
    if _TOOL_FOLDERS.match(name) or not _ENVIRONMENT_MARKS.isdisjoint(contents):
        return Reason.TOOLS
    is_package = any(each == f"{name}.nupkg" for each in contents)
    if is_package or (_DOCS_FOLDERS.match(name) and any(map(_DOCS_MARKS.match, contents))):
        return Reason.TOOLS
    return Reason.BUILD if _BUILD_FOLDERS.match(name) else None


def is_environment(name: str, contents: Collection[str]) -> bool:
    """Students do keep their work in one, so only the environment's own folders are hidden."""
    return "pyvenv.cfg" in contents or bool(_ENVIRONMENTS.match(name))


def is_part_of_environment(name: str) -> bool:
    return bool(_ENVIRONMENT_PARTS.match(name))


def is_student(name: str, is_folder: bool) -> bool:
    """Every archive in a class, and every folder but a tool's. A student may well be called Bin."""
    return not _TOOL_FOLDERS.match(name) if is_folder else file_reason(name) is Reason.ARCHIVE


def is_project(contents: Collection[str]) -> bool:
    """Whether a folder is one student's program, rather than a class."""
    visible = [name for name in contents if not name.startswith(".") and name != "desktop.ini"]
    return any(name == "src" or file_reason(name) is Reason.SOURCE for name in visible)


def file_reason(name: str) -> Reason | None:
    """Why a file is not tried as a puzzle. A README may show a picture, and is still not one."""
    kinds = [
        (Reason.BINARY, _BINARIES),
        (Reason.DOCUMENT, _DOCUMENTS),
        (Reason.SOURCE, _CODE),
        (Reason.SOURCE, _SOURCE),
        (Reason.ARCHIVE, _ARCHIVES),
    ]
    return next((reason for reason, names in kinds if names.match(name)), None)


def is_code(name: str) -> bool:
    return bool(_CODE.match(name))


def unread_reason(name: str, sample: bytes) -> Reason | None:
    """Why a file that did not open as a puzzle is not worth an entry, if it is not."""
    if _IMAGES.match(name) or image_format(sample):
        return Reason.IMAGE
    if _NOTES.match(name):
        return Reason.DOCUMENT
    if name.startswith("."):
        return Reason.SOURCE
    try:
        decode(sample)
    except BadFileError as error:
        if error.problem is FileProblem.BINARY:
            is_compiled = _COMPILED.match(name) and not sample.startswith(_SAVED_OBJECTS)
            is_known = is_compiled or sample.startswith(_PROGRAMS)
            return Reason.BINARY if is_known else Reason.UNKNOWN_BINARY
    return None


def natural_order(name: str) -> tuple[str, str]:
    """As a person would sort: student-2 comes before student-10, and Ё stands with Е."""
    plain = name.casefold().replace("ё", "е")
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), plain), name
