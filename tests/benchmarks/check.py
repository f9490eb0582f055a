"""The check command on many files, many students and bad input: `python -m tests.benchmarks.check`.

Every figure is of the whole command, with starting Python and its workers and with all three
reports. Memory is the peak of its largest process. CPU time, summed over its processes, is shown
too, as it suffers less from a busy computer. Neither is measured on Windows.
"""

import io
import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import reduce
from pathlib import Path
from statistics import median

from tests.course.grading.made_up_class import FLAG, make_class, moodle_zip, skyline, write, zipped

FEW, MANY, REPEATS = 300, 3000, 3
RATIO_TARGET, SECONDS_TARGET, MEGABYTES_TARGET = 11, 3, 1024
ZIP_SECONDS_TARGET = 10
NEAR_LIMIT = 2_000_000  # Just under the size at which a file is refused unread.

BAD_FILES = {
    "oversized, 10 MB": lambda: b"#.#.#.#.#\n" * 1_000_000,
    "oversized, one long row": lambda: b"#." * (NEAR_LIMIT // 2),
    "oversized, many rows": lambda: b"#\n" * (NEAR_LIMIT // 2),
    "oversized, 1000×1000": lambda: (b"#." * 500 + b"\n") * 1000,
    "oversized JSON": lambda: b"[" + b"[1]," * (NEAR_LIMIT // 4) + b"[1]]",
    "oversized .non": lambda: b"width 1000000000\nheight 1000000000\nrows\n1\ncolumns\n1\n",
    "oversized XML": lambda: b"<puzzleset>" + b"<a/>" * (NEAR_LIMIT // 4) + b"</puzzleset>",
    "nested JSON": lambda: b"[" * (NEAR_LIMIT // 2) + b"]" * (NEAR_LIMIT // 2),
    "nested XML": lambda: b"<puzzleset>" + b"<a>" * (NEAR_LIMIT // 3),
    "binary": lambda: random.Random(0).randbytes(NEAR_LIMIT),
    "prose": lambda: "Жили-были дед да баба, and so on.\n".encode() * (NEAR_LIMIT // 52),
    "prose in one line": lambda: b"and so on " * (NEAR_LIMIT // 10),
}


def bomb(entries, megabytes, name="{}.txt", method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method, compresslevel=1) as archive:
        for number in range(entries):
            with archive.open(name.format(number), "w") as file:
                for _ in range(megabytes):
                    file.write(bytes(1024**2))
    return data.getvalue()


BAD_ZIPS = {
    "one entry of 1.5 GB": lambda: bomb(1, 1500),
    "600 entries of 1 MB": lambda: bomb(600, 1),
    "a zip of 250 MB inside": lambda: bomb(1, 250, "in.zip"),
    "bzip2": lambda: bomb(1, 100, method=zipfile.ZIP_BZIP2),
    "60,000 entries": lambda: bomb(60_000, 0, "{}"),
    "600,000 entries": lambda: bomb(600_000, 0, "{}", zipfile.ZIP_STORED),
    "700,000 entries": lambda: bomb(700_000, 0, "{}", zipfile.ZIP_STORED),
    "folders 30,000 deep": lambda: bomb(10, 0, "a/" * 30_000 + "{}"),
    "a million folders": lambda: bomb(25_000, 0, "{}/" + "a/" * 40 + "b"),
    "zips 100 deep": lambda: reduce(lambda inner, _: zipped({"a.zip": inner}), range(100), b""),
    "cut short": lambda: zipped({"flag": FLAG})[:-30],
}


def ordinary_picture(rng):
    """A few discs on a field of 10 to 25 cells a side."""
    width, height = rng.randint(10, 25), rng.randint(10, 25)
    discs = [(rng.randrange(width), rng.randrange(height), rng.uniform(2, 5)) for _ in range(6)]

    def is_black(x, y):
        return any((x - a) ** 2 + (y - b) ** 2 <= radius**2 for a, b, radius in discs)

    return ["".join(".#"[is_black(x, y)] for x in range(width)) for y in range(height)]


def run_check(path, scratch, *flags, key="files"):
    """The command's entries, seconds, megabytes and CPU seconds."""
    outputs = ["--json", "--html", scratch / "report.html", "--csv", scratch / "report.csv"]
    command = [sys.executable, "-m", "nonogram", "check", "--lang", "en", path, *outputs, *flags]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        entries = json.load(process.stdout)[key]
        peak = cpu = float("nan")
        if hasattr(os, "wait4"):
            usage = os.wait4(process.pid, 0)[2]
            peak, cpu = usage.ru_maxrss, usage.ru_utime + usage.ru_stime
    megabytes = peak / 1024 ** (2 if sys.platform == "darwin" else 1)
    return entries, time.perf_counter() - started, megabytes, cpu


def figures(seconds, cpu, megabytes):
    return f"{seconds:5.2f} s (CPU {cpu:5.2f} s) {megabytes:4.0f} MB"


def measure_scaling(scratch):
    rng = random.Random(0)
    times = {FEW: [], MANY: []}
    for count in times:
        write(scratch / str(count), {f"{n}.txt": ordinary_picture(rng) for n in range(count)})
    for _ in range(REPEATS):
        for count, spent in times.items():
            entries, seconds, megabytes, cpu = run_check(scratch / str(count), scratch)
            assert sum(not entry["error"] for entry in entries) == count
            spent.append(seconds)
            page = (scratch / "report.html").stat().st_size / 1024**2
            print(f"{count:5} files {figures(seconds, cpu, megabytes)}, a page of {page:.1f} MB")
    ratio = median(times[MANY]) / median(times[FEW])
    print(f"{MANY} files take {ratio:.1f}× as long as {FEW} (target: at most {RATIO_TARGET}×)")
    return ratio <= RATIO_TARGET


def check_class(scratch, name):
    flags = "--gradebook", scratch / "gradebook.csv"
    return run_check(scratch / name, scratch, *flags, key="students")


def measure_classes(scratch):
    """The made-up class as Moodle's zip, and ten of it in one."""
    for copy in range(10):
        for student in make_class(scratch / "new").iterdir():
            student.rename(scratch / "new" / f"{student.name}-{copy}")
        shutil.copytree(scratch / "new", scratch / "all", dirs_exist_ok=True)
        shutil.rmtree(scratch / "new")
        if copy in (0, 9):
            write(scratch, {f"{30 * (copy + 1)}.zip": moodle_zip(scratch / "all")})
    runs = {30: [], 300: []}
    for _ in range(REPEATS):
        for count, measured in runs.items():
            students, seconds, megabytes, cpu = check_class(scratch, f"{count}.zip")
            assert len(students) == count
            measured.append((seconds if math.isnan(cpu) else cpu, megabytes))
            print(f"{count:5} students {figures(seconds, cpu, megabytes)}")
    few, many = ([median(each) for each in zip(*runs[n], strict=True)] for n in runs)
    time_ratio, memory_ratio = many[0] / few[0], many[1] / few[1]
    print(f"Ten times the class: {time_ratio:.1f}× the time, {memory_ratio:.1f}× the memory")
    print(f"Target: at most {RATIO_TARGET}×\n")
    return time_ratio <= RATIO_TARGET and not memory_ratio > RATIO_TARGET


def measure_sharing(scratch):
    """Every student hands in the same picture, and the same file that is not read."""
    work, spent = {"flag.txt": FLAG, "level.ser": b"\xac\xed\0\5", "game.py": ""}, []
    for count in FEW, MANY:
        files = {f"s{n}/{name}": data for n in range(count) for name, data in work.items()}
        write(scratch / f"same-{count}", files)
        students, seconds, megabytes, cpu = check_class(scratch, f"same-{count}")
        assert len(students) == count
        spent.append(seconds if math.isnan(cpu) else cpu)
        print(f"{count:5} students who share their files {figures(seconds, cpu, megabytes)}")
    ratio = spent[1] / spent[0]
    print(f"Ten times the class: {ratio:.1f}× the time (target: at most {RATIO_TARGET}×)\n")
    return ratio <= RATIO_TARGET


def write_class_of_two(scratch, name):
    good = zipped({"flag": FLAG, "town": skyline(1, 9, 9)})
    first = BAD_ZIPS[name]() if name in BAD_ZIPS else good
    hand_ins = {"A_1_assignsubmission_file/a.zip": first, "B_2_assignsubmission_file/b.zip": good}
    write(scratch, {"class.zip": zipped(hand_ins)})


def measure_bad_zips(scratch):
    met, baseline = True, None
    for name in "a good zip", *BAD_ZIPS:
        # Elsewhere, because Linux counts this process's peak memory toward its children's.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_class_of_two, scratch, name).result()
        (first, second), seconds, megabytes, cpu = check_class(scratch, "class.zip")
        met &= first["status"] == ("check_by_hand" if baseline else "pass")
        baseline = baseline or seconds
        ratio = seconds / baseline
        print(f"{name:24} {figures(seconds, cpu, megabytes)} {ratio:4.1f}×  {first['status']}")
        met &= second["status"] == "pass" and seconds < ZIP_SECONDS_TARGET
        met &= not megabytes >= MEGABYTES_TARGET
    print(f"Target: each is by hand in under {ZIP_SECONDS_TARGET} s and {MEGABYTES_TARGET} MB\n")
    return met


def measure_refusals(scratch):
    write(scratch, {"good": ["##", "#."]})
    _, baseline, megabytes, cpu = run_check(scratch / "good", scratch)
    print(f"{'a good 2×2 picture':24} {figures(baseline, cpu, megabytes)}")
    met = True
    for name, content in BAD_FILES.items():
        write(scratch, {"bad": content()})
        (entry,), seconds, megabytes, cpu = run_check(scratch / "bad", scratch)
        ratio = seconds / baseline
        print(f"{name:24} {figures(seconds, cpu, megabytes)} {ratio:4.1f}×  {entry['error']}")
        met &= bool(entry["error"]) and seconds < SECONDS_TARGET
        met &= not megabytes >= MEGABYTES_TARGET
    print(f"Target: each is refused in under {SECONDS_TARGET} s and {MEGABYTES_TARGET} MB\n")
    return met


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CANVAS_LABS_HOME"] = folder
        parts = measure_refusals, measure_bad_zips, measure_classes, measure_sharing
        met = [measure(Path(folder)) for measure in (*parts, measure_scaling)]
    print("All targets are met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
