"""Which of the things in a repository are no puzzles.

These are lists of what to leave out, never of what to take: students invent their own extensions,
so a file that nothing here describes always reaches the report.
"""

import fnmatch
import re
from collections.abc import Collection
from enum import Enum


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


def names_like(patterns: str = "", suffixes: str = "") -> re.Pattern[str]:
    every = patterns.split() + [f"*.{suffix}" for suffix in suffixes.split()]
    return re.compile("|".join(map(fnmatch.translate, every)), re.IGNORECASE)


_TOOL_FOLDERS = names_like(
    """.git .hg .svn .github .gitlab .idea .vscode .vs .settings .metadata nbproject .gradle .mvn
    .m2 .kotlin .venv venv .tox .nox .eggs *.egg-info *.dist-info site-packages __pycache__ .cache
    .*_cache .hypothesis .ipynb_checkpoints node_modules __MACOSX javafx-sdk* jdk-[0-9]*
    *.xcodeproj *.xcworkspace .dart_tool .godot ProjectSettings TextMesh?Pro"""
)
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_DOCS_FOLDERS = names_like("doc docs javadoc apidocs html latex")
_DOCS_MARKS = names_like(
    "element-list package-list doxygen.* created.rid class_list.html objects.inv"
)
_BUILD_FOLDERS = names_like("target build _build out bin obj dist htmlcov cmake-build-*")

_DOCUMENTS = names_like(
    """readme readme[._-]* read.me licen[cs]e licen[cs]e.* unlicense copying copying.* notice
    changelog changelog.* authors contributing.* прочти* лицензия лицензия.*""",
    """pdf doc docx odt odp rtf ppt pptx pages tex sty chm vsd vsdx drawio asta uxf mdj puml
    graphml mwb mwb.bak""",
)
CODE = names_like(
    suffixes="""java kt kts scala groovy py pyw ipynb c h cc cpp hpp cs js mjs jsx ts tsx vue svelte
    coffee go rs rb php pas swift html htm dart lua hs vb frm dpr lpr pde"""
)
_SOURCE = names_like(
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
_BINARIES = names_like(
    ".ds_store thumbs.db ._* ~$*",
    """class jar jmod war pyc pyo pyd whl exe dll so dylib o a lib pdb swp ttf otf woff woff2 ico
    icns cur eot mp3 m4a aac flac wma mid wav aif aiff ogg mp4 avi mov mkv wmv webm apk aab dex msi
    resources baml ilk idb pch ipch suo tlog dcu ppu identcache xnb keystore jks pfx p12 snk
    dll.mdb""",
)
_ARCHIVES = names_like(suffixes="zip rar 7z tar gz tgz bz2 xz")


def folder_reason(name: str, contents: Collection[str]) -> Reason | None:
    """An environment, a library and generated docs are known by what the folder holds."""
    if _TOOL_FOLDERS.match(name) or not _ENVIRONMENT_MARKS.isdisjoint(contents):
        return Reason.TOOLS
    is_package = any(each == f"{name}.nupkg" for each in contents)
    if is_package or (_DOCS_FOLDERS.match(name) and any(map(_DOCS_MARKS.match, contents))):
        return Reason.TOOLS
    return Reason.BUILD if _BUILD_FOLDERS.match(name) else None


def file_reason(name: str) -> Reason | None:
    """Why a file is not tried as a puzzle. A README may show a picture, and is still not one."""
    kinds = [
        (Reason.BINARY, _BINARIES),
        (Reason.DOCUMENT, _DOCUMENTS),
        (Reason.SOURCE, CODE),
        (Reason.SOURCE, _SOURCE),
        (Reason.ARCHIVE, _ARCHIVES),
    ]
    return next((reason for reason, names in kinds if names.match(name)), None)


def natural_order(name: str) -> tuple[str, str]:
    """As a person would sort: student-2 comes before student-10, and Ё stands with Е."""
    plain = name.casefold().replace("ё", "е")
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), plain), name
