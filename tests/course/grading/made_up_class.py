"""A class of 30 repositories to grade: `python -m tests.course.grading.made_up_class FOLDER`.

Students 1 to 22 each hand in one form of tests/samples/as-saved; the rest are special cases.
"""

import io
import random
import sys
import zipfile
from pathlib import Path

from nonogram.model.formats.non import write_non
from tests.nonogram.pictures import puzzle_of

SAMPLES = Path(__file__).parents[2] / "samples" / "as-saved"
RESOURCES = "src/main/resources"
JAVA_PROJECT = {
    ".git/HEAD": "ref: refs/heads/main\n",
    ".git/objects/ab/cdef": b"x\x01\x00\x02" * 9,
    ".gitignore": "target/\n",
    ".idea/misc.xml": "<project><component/></project>",
    "README.md": "# Lab 2\n##..\n.##.\n",
    "LICENSE": "Free for anyone.\n",
    "pom.xml": "<project><version>1</version></project>",
    "mvnw": "#!/bin/sh\n",
    "lab.iml": "<module><content/></module>",
    "src/main/java/lab/Main.java": "class Main {}\n",
    f"{RESOURCES}/main.fxml": "<?xml version='1.0'?><VBox/>",
    "target/classes/lab/Main.class": b"\xca\xfe\xba\xbe\x00\x00\x00\x3d",
    "target/maven-status/inputFiles.lst": "src/main/java/lab/Main.java\n",
}
PYTHON_PROJECT = {
    ".git/HEAD": "ref: refs/heads/main\n",
    "README.txt": "Run main.py.\n",
    "requirements.txt": "pillow\n",
    "main.py": "print()\n",
    "__pycache__/main.cpython-311.pyc": b"\xa7\r\r\n\x00\x00\x00\x00",
    "my-env/pyvenv.cfg": "home = /usr/bin\n",
    "my-env/lib/top_level.txt": "PIL\n",
}
FLAG = ["#####.", "###...", "#####.", "#.....", "#.....", "#.....", "##...."]


def write(folder, files):
    """`files` maps paths to bytes, text, or a picture's rows."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_bytes_of(content))
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A zip of `files`, which are as for `write`."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, _bytes_of(content))
    return data.getvalue()


def unflagged_zip(files, system):
    """With names that are bytes, and no UTF-8 flag. `system` is the entries' `create_system`."""
    data = io.BytesIO()
    stand_ins = {name: chr(ord("A") + n) * len(name) for n, name in enumerate(files)}
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(stand_ins[name])
            member.create_system = system
            archive.writestr(member, _bytes_of(content))
    data = data.getvalue()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name)
    return data


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _bytes_of(content):
    content = "\n".join([*content, ""]) if isinstance(content, list) else content
    return content if isinstance(content, bytes) else content.encode()


def skyline(seed, width, height):
    """Houses of random heights: a different picture for each seed, and always one solution."""
    rng = random.Random(seed)
    heights = [height]
    while len(heights) < width:
        heights += [rng.randint(1, height)] * rng.randint(1, 3)
    return ["".join(".#"[h >= height - y] for h in heights[:width]) for y in range(height)]


def make_class(folder):
    hand_ins = [
        {sample.name: sample.read_bytes(), "town.txt": skyline(number, 10 + number % 6, 10)}
        for number, sample in enumerate(sorted(SAMPLES.iterdir()))
    ]
    hand_ins += [
        {"flag.txt": FLAG, "stairs.txt": ["##....", "##....", "...#..", "....#.", "......"]},
        {"banner.txt": [row[::-1] for row in FLAG], "town.txt": skyline(24, 15, 12)},
        {"one.txt": skyline(25, 8, 8), "two.txt": skyline(125, 8, 8)},
        {f"{n}.non": write_non(puzzle_of(*skyline(26, n, n), title="Город")) for n in (6, 9)},
        {
            "cat.pic": "CAT 4x3\nrow 1: 0-1\nrow 2: 0-3\nrow 3: 1,3\n",
            "dog.pic": "DOG 5x1\nrow 1: 2\n",
        },
        {"level1.ser": b"\xac\xed\x00\x05ur\x00\x03[[Z" + b"\x00\x01" * 20},
        {"town.txt": skyline(29, 9, 7), "town - Copy.txt": skyline(29, 9, 7)},
        {},
    ]
    for number, files in enumerate(hand_ins, start=1):
        student = folder / f"student-{number:02}"
        if number % 3:
            write(student, JAVA_PROJECT)
            write(student / RESOURCES, files)
            write(student / "target" / "classes", files)
        else:
            write(student, PYTHON_PROJECT)
            write(student / "pictures", files)
    return folder


def moodle_zip(folder):
    """A class's folder as Moodle hands it out, with a zip from each student."""
    students = enumerate(sorted(folder.iterdir()), start=1000)
    name = "{}_{}_assignsubmission_file/lab.zip"
    return zipped({name.format(each.name, n): zipped(files_in(each)) for n, each in students})


if __name__ == "__main__":
    make_class(Path(sys.argv[1]))
