import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from common.language import Language
from course.grading.controller import checking as check_files
from course.grading.controller.commands import check
from course.grading.controller.pool import Failure
from nonogram.controller.disk import outputs
from nonogram.model.formats.non import write_non
from tests.course.grading.made_up_class import (
    FLAG,
    JAVA_PROJECT,
    SAMPLES,
    make_class,
    write,
    zipped,
)
from tests.course.grading.marking import Marking
from tests.nonogram.model.solver.puzzles import clues_only, noise
from tests.nonogram.pictures import BOAT, puzzle_of
from tests.programs import interrupt, running, until

PROJECT = Path(__file__).parents[4]
HARD = write_non(clues_only(noise(1, 80, 0.35)))
NO_SOLUTION = "width 2\nheight 2\nrows\n2\n0\ncolumns\n2\n0\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Needs /proc or odd file names.")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(PROJECT))
    monkeypatch.syspath_prepend(PROJECT)
    return tmp_path


@pytest.fixture
def run(capsys):
    def run(*arguments, language=Language.EN):
        try:
            status = check.main(list(arguments), language)
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments and out else out, err

    return run


def start(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen([sys.executable, "-m", "nonogram", "check", *arguments], **options)


def by_name(report):
    return {Path(entry["path"]).name: entry for entry in report["files"]}


def test_json_describes_each_file(here, run):
    clues = write_non(clues_only(puzzle_of(*BOAT, title="Лодка")))
    write(here, {"boat.non": clues, "two.txt": ["#.", ".#"], "none.non": NO_SOLUTION, "hard": HARD})
    names = ["boat.non", "two.txt", "none.non", "hard", "missing.txt"]
    status, report, _ = run(*names[:2], "--json", *names[2:], "--timeout", "1,5")
    boat, two, none, hard, missing = report["files"]
    assert status == 1
    assert 0 < boat.pop("seconds") < hard["seconds"]
    assert boat == {
        "path": "boat.non",
        "error": None,
        "title": "Лодка",
        "width": 7,
        "height": 5,
        "rows": [[1], [2], [1], [7], [5]],
        "columns": [[1], [2], [2], [5], [1, 2], [2], [1]],
        "picture": BOAT,
        "verdict": "unique",
        "technique": "lines",
        "other_solution": None,
    }
    assert (two["verdict"], two["technique"]) == ("multiple", "search")
    assert (two["picture"], two["other_solution"]) == (["#.", ".#"], [".#", "#."])
    assert (none["verdict"], none["picture"], none["rows"]) == ("none", None, [[2], []])
    assert (hard["verdict"], hard["picture"]) == ("unknown", None)
    assert missing == {"path": "missing.txt", "error": "There is no such file."}


@pytest.mark.parametrize(
    ("files", "status"),
    [({"a": BOAT}, 0), ({"a": BOAT, "b": ["#.", ".#"]}, 1), ({"a": BOAT, "b": ["#.#", "#."]}, 1)],
)
def test_the_exit_status_is_about_puzzles_even_by_student(here, run, files, status):
    write(here / "s1", files)
    assert run(".")[0] == run(".", "--by-student")[0] == status


def test_finding_nothing_is_said_aloud(here, run):
    write(here, {"Main.java": ""})
    status, report, err = run(".", "--json")
    assert (status, report["files"], report["skipped"]) == (0, [], 1)
    assert "No puzzle files were found." in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Missing arguments: PATH"),
        *[(f"in --timeout {bad}", "--timeout cannot be") for bad in ("0", "-1", "nan", "inf", "x")],
        ("in --by-student", "a subfolder for each student"),
        *[(f"in --depth {bad}", "--depth cannot be") for bad in ("-1", "x", "1.5", "999999999")],
        ("in --depth 3", "No folder or archive lies at --depth 3."),
        (". --given nowhere", "no such file"),
        ("in --html nowhere/r.html", "no such folder"),
        ("in --html in", "not a file"),
        ("in --html r --csv ./r", "different files"),
        (". --html r --gradebook r", "different files"),
        (". --gradebook nowhere/g.csv", "no such folder"),
        ("in/own.pic --csv in/own.pic", "another name"),
        ("in --csv in/own.pic", "another name"),
        ("in --html in/index.html", "another name"),
        ("--csv boat.csv in", "another name"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(here, run, monkeypatch, arguments, cause):
    write(here, {"in/own.pic": "CAT", "in/index.html": "<p>", "boat.csv": BOAT})
    monkeypatch.delattr(check, "check_files")
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_reports_can_be_written_again_inside_the_folder_and_are_not_checked(here, run):
    write(here, {"boat.txt": BOAT})
    arguments = [".", "--html", "report.html", "--csv", "report.csv", "--json"]
    write(here, {"report.json": json.dumps(run(*arguments)[1])})
    status, report, _ = run(*arguments, language=Language.RU)
    assert (status, list(by_name(report))) == (0, ["boat.txt"])
    assert "одно решение" in (here / "report.csv").read_text("utf-8")
    assert "одно решение" in (here / "report.html").read_text("utf-8")


def test_a_report_that_fails_at_the_end_does_not_lose_the_others(here, run, monkeypatch):
    def write_file(path, data):
        if path.suffix == ".html":
            raise OSError(28, "No space left on device")
        path.write_bytes(data)

    monkeypatch.setattr(outputs, "write_file", write_file)
    status, out, err = run("missing", "--html", "r.html", "--csv", "r.csv")
    assert (status, (here / "r.csv").exists()) == (2, True)
    assert "1 file checked" in out
    assert "r.html: The file cannot be written (No space left on device)." in err


def test_a_folder_s_noise_is_skipped_but_gets_an_entry_when_named(here, run):
    write(here, {**JAVA_PROJECT, "data.bin": bytes(range(256)), "boat": BOAT, "flag.md": FLAG})
    Image.radial_gradient("L").save(here / "photo.png")
    status, out, _ = run(".")
    assert status == 0
    assert "2 files checked" in out
    assert f"{len(JAVA_PROJECT) + 2} files skipped" in out
    entries = by_name(run(".", "data.bin", "pom.xml", "--json")[1])
    assert "binary" in entries["data.bin"]["error"]
    assert "XML" in entries["pom.xml"]["error"]


def test_a_small_two_colour_image_is_a_picture_and_any_other_is_skipped(here, run):
    art = Image.new("1", (3, 2), "white")
    art.paste("black", (0, 0, 2, 1))
    art.save(write(here / "s1", {"boat": BOAT}) / "art.png")
    Image.radial_gradient("L").save(write(here / "s2", {"flag": FLAG}) / "photo.png")
    report = run(".", "--by-student", "--json")[1]
    assert by_name(report)["art.png"]["picture"] == ["##.", "..."]
    assert [skip["reason"] for skip in report["skipped_paths"]] == ["image"]
    assert [student["status"] for student in report["students"]] == ["pass", "check_by_hand"]


def test_a_picture_found_only_in_build_output_is_pointed_out(here, run):
    write(here / "s1", {"boat.txt": BOAT, "out/boat.txt": BOAT, "out/flag.txt": FLAG})
    report = run(".", "--by-student", "--json")[1]
    assert list(by_name(report)) == ["boat.txt"]
    assert report["students"][0]["check_by_hand"] == [str(Path("s1/out/flag.txt"))]


def test_moodle_s_download_becomes_a_gradebook_that_can_be_written_again(here, run):
    hand_ins = {
        "Яна Юдина_7_assignsubmission_file/lab.zip": zipped({"a": BOAT, "b": FLAG}),
        "Ян Ли_12_assignsubmission_file_/lab.zip": b"PK, but no more",
        "Ян Ли_3_assignsubmission_file_a.txt": BOAT,
        "=Ёж_5_assignsubmission_file_a.txt": BOAT,
        "=Ёж_5_assignsubmission_file_b.txt": FLAG,
    }
    write(here, {"class.zip": zipped(hand_ins)})
    for _ in range(2):
        run("class.zip", "--gradebook", "g.csv", language=Language.RU)
    lines = (here / "g.csv").read_bytes().decode().splitlines()
    assert [line.split(";")[:3] for line in lines] == [
        ["\ufeffстудент", "итог", "по чеклисту"],
        ["'=Ёж", "", "файлы в порядке"],
        ["Ян Ли (3)", "", "файлы не в порядке"],
        ["Ян Ли (12)", "", "посмотрите файлы"],
        ["Яна Юдина", "", "файлы в порядке"],
    ]
    assert "lab.zip: Архив повреждён" in lines[3]
    assert sorted(path.name for path in here.iterdir()) == ["class.zip", "g.csv"]
    assert "Add --gradebook" in run("class.zip")[1]


def test_only_a_mark_for_this_very_work_gives_a_result(here, run):
    def reports():
        _, report, err = run(
            "class", "--json", "--gradebook", "g.csv", "--csv", "f.csv", "--html", "r.html"
        )
        (found,) = report["students"]
        written = "".join((here / name).read_text("utf-8") for name in ("g.csv", "f.csv", "r.html"))
        return (found["status"], found["result"], found["mark"], found["note"]), written + err

    folder = write(here / "class/s1", {"a": BOAT, "b": FLAG})
    student, words = reports()
    assert student == ("pass", None, None, "")
    assert "s1,,files in order,,," in words
    assert "1 student has no mark yet." in words
    Marking(folder.parent).give("fail", note="<b>Late</b>")
    student, words = reports()
    assert student == ("pass", "fail", "fail", "<b>Late</b>")
    assert "s1,fail,files in order,fail,<b>Late</b>," in words
    assert "Your note: &lt;b&gt;Late" in words
    assert "no mark yet" not in words
    write(folder, {"b": FLAG[::-1]})
    student, words = reports()
    assert (student, "Late" in words) == (("pass", None, None, ""), False)


def test_check_tells_where_the_same_work_was_marked(here, run):
    write(here, {"lab1/ann/a": BOAT, "lab2/ann/a": BOAT})
    Marking(here / "lab1").give("pass")
    _, report, err = run("lab2", "--by-student", "--json")
    assert report["students"][0]["result"] is None
    assert f"was marked in {(here / 'lab1').resolve()}." in err


@pytest.mark.parametrize("flag", ["--gradebook", "--csv", "--html"])
@pytest.mark.parametrize("name", ["ann.zip", "cut.zip", "sheet.xlsx"])
def test_a_zip_is_never_replaced(here, run, flag, name):
    files = {"ann.zip": zipped({"a": BOAT}), "cut.zip": b"PK", "sheet.xlsx": zipped({"a": ""})}
    write(here, {**files, "in/bob/a": BOAT})
    status, _, err = run(flag, name, "in", "--force")
    assert (status, "This is a zip" in err, (here / name).read_bytes()) == (2, True, files[name])


@pytest.mark.parametrize("flag", ["--gradebook", "--csv", "--html"])
def test_a_report_replaces_only_its_own_kind_unless_forced(here, run, flag):
    write(here, {"in/ann/a": BOAT, "sheet": "Identifier,Full name,Grade\nParticipant 2,Ann,5\n"})
    run("in", "--gradebook=--gradebook", "--csv=--csv", "--html=--html")
    for name in {"sheet", "--gradebook", "--csv", "--html"} - {flag}:
        before = (here / name).read_bytes()
        status, out, err = run("in", f"{flag}={name}")
        assert (status, out, "--force" in err, (here / name).read_bytes()) == (2, "", True, before)
    assert run("in", f"{flag}={flag}")[0] == run("in", flag, "sheet", "--force")[0] == 0
    assert b"Identifier" not in (here / "sheet").read_bytes()


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("bob,,", "bob,pass,"),
        ("bob,,files not in order,,", "bob,,files not in order,5,"),
        ("bob,,files not in order,,,", "bob,,files not in order,,Call him,"),
        ("ann,pass,files in order,pass", "ann,fail,files in order,fail"),
        ("Only one picture was found.", "Only one picture was found. Call him."),
        ("no,,,,,,1", "no,yes,,,,,1"),
        ("no,,,,,,1", "yes,,,,,,1"),
        ("no,,,,,,1", "no,,,,,,1,87"),
        ("checked of 6", "checked of 6,exam"),
        ("\nbob", "\ncy\nbob"),
        ("\nbob", "\ncy,pass,pass\nbob"),
        ("bob,,files not in order", "bob,,fail"),
    ],
)
def test_a_gradebook_that_somebody_typed_in_is_kept(here, run, monkeypatch, written, typed):
    Marking(write(here / "in", {"ann/a": BOAT, "ann/b": FLAG, "bob/a": BOAT[:3]})).give(
        "pass", "ann"
    )
    run("in", "--gradebook", "g.csv")
    edited = (here / "g.csv").read_bytes().replace(written.encode(), typed.encode())
    (here / "g.csv").write_bytes(edited)
    monkeypatch.delattr(check, "check_files")
    status, _, err = run("in", "--gradebook", "g.csv")
    assert (status, "would lose" in err, (here / "g.csv").read_bytes()) == (2, True, edited)


def test_a_table_does_not_get_a_zip_s_name(here, run):
    status, _, err = run(str(write(here / "in", {"ann/a": BOAT})), "--gradebook", "new.zip")
    assert (status, "This is a zip" in err, (here / "new.zip").exists()) == (2, True, False)


def test_a_gradebook_follows_this_class_s_marks_but_keeps_any_others(here, run, monkeypatch):
    write(here, {"lab1/ann/a": BOAT, "lab1/bob/a": BOAT, "lab2/ann/a": FLAG})
    for result, language in ("pass", Language.EN), ("", Language.RU), ("fail", Language.RU):
        Marking(here / "lab1").give(result, "ann", note=f"It is a {result}")
        assert run("lab1", "--gradebook", "g.csv", language=language)[0] == 0
    assert run("lab2", "--gradebook", "g.csv")[0] == 2
    monkeypatch.setenv("CANVAS_LABS_HOME", str(here / "another computer"))
    assert "in these rows: ann." in run("lab1", "--gradebook", "g.csv")[2]
    Marking(here / "lab1").give("fail", note="It is a fail")
    assert run("lab1", "--gradebook", "g.csv")[0] == 0


def test_an_earlier_release_s_gradebook_with_no_marks_is_replaced(here, run):
    rows = [
        "\ufeffстудент;итог;по чеклисту;ваша оценка;ваша заметка;рисунков;размеры;замечания",
        "ann;зачёт;зачёт;;;2;2×2, 7×5;Несколько решений: b.txt.",
        "bob;проверить вручную;проверить вручную;;;0;;a.zip: Архив защищён паролем.",
    ]
    write(here, {"in/ann/a": BOAT, "g.csv": rows})
    assert run("in", "--gradebook", "g.csv")[0] == 0


@pytest.mark.parametrize("flags", [[], ["--by-student"]])
def test_the_page_and_the_tables_show_paths_from_the_class_s_name_down(here, run, flags):
    files = {
        "ann/res/a": BOAT,
        "ann/A.java": "",
        "bob/a": BOAT,
        "x.pic": ["#.#", "#."],
        "y.png": b"?",
    }
    paths = [str(write(here / "private" / name / "class", files)) for name in ("one", "two")]
    run(*paths, "--html", "r.html", "--csv", "r.csv", *flags)
    for name in "r.html", "r.csv":
        assert "private" not in (here / name).read_text("utf-8")
        assert str(Path("two/class/x.pic")) in (here / name).read_text("utf-8")
    run(paths[0], "--csv", "r.csv")
    assert f"\n{Path('class/ann/res/a')}," in (here / "r.csv").read_text("utf-8")


def test_a_pattern_is_expanded_where_the_shell_leaves_it(here, run):
    write(here, {"a.txt": BOAT, "b.txt": BOAT, "-[a].non": BOAT})
    assert list(by_name(run("--json", "--", "*.txt", "-[a].non")[1])) == [
        "a.txt",
        "b.txt",
        "-[a].non",
    ]


def test_a_crashed_or_stuck_file_still_gets_an_entry(here, run, monkeypatch):
    def run_tasks(work, tasks, patience):
        tasks = list(tasks)
        yield 2, next(work(tasks[2])), Failure(stuck=True)
        yield 1, None, Failure(stuck=True)
        yield 0, next(work(tasks[0])), Failure(False, "exit code -9")

    monkeypatch.setattr(check_files, "run_tasks", run_tasks)
    write(here, dict.fromkeys("abc", BOAT))
    crashed, stuck_reading, stuck_solving = run(".", "--json")[1]["files"]
    assert crashed["error"] == "Checking this file crashed (exit code -9)."
    assert "too long" in stuck_reading["error"]
    assert (stuck_solving["verdict"], stuck_solving["picture"]) == ("unknown", BOAT)


def test_one_command_grades_a_class_with_files_in_every_form(here, run):
    make_class(here / "class")
    status, report, _ = run("class", "--by-student", "--json", "--html", "r.html", "--csv", "r.csv")
    assert status == 1
    for name, expected in json.loads(SAMPLES.with_suffix(".json").read_text("utf-8")).items():
        if name != "bad-empty.txt":  # It is skipped.
            assert by_name(report)[name].get("picture") == expected.get("picture")
    by_hand, passed, failed = ["check_by_hand"], ["pass"], ["fail"]
    statuses = failed + by_hand * 5 + passed * 18 + failed * 2 + by_hand * 2 + failed * 2
    statuses[9] = "check_by_hand"  # One of the pictures is in cp1251.
    assert [student["status"] for student in report["students"]] == statuses
    assert len(report["students"][25]["clues_stored"]) == 2
    boats, flags = report["shared"]
    assert len(boats) == 13
    assert [copy["likeness"] for copy in flags] == ["same", "mirrored"]
    assert (here / "r.html").read_text("utf-8").count("<article") == len(report["files"]) == 55


@linux_only
def test_it_runs_without_tkinter_on_any_file_name_and_into_a_file_in_the_folder(here):
    write(here, {"no-tk/tkinter.py": "raise ImportError", "in/\udcea\udcee\udcf2\x1b.txt": BOAT})
    environment = {**os.environ, "PYTHONPATH": f"{here / 'no-tk'}:{PROJECT}", "DISPLAY": ""}
    with (here / "in/out.txt").open("w") as out:
        process = start("in", "--html", "r.html", "--csv", "r.csv", stdout=out, env=environment)
        assert process.communicate()[1] == b"Wrote r.html\nWrote r.csv\n"
    assert process.returncode == 0
    assert r"\udcea\udcee\udcf2\x1b.txt" in (here / "in/out.txt").read_text("utf-8")


@pytest.mark.parametrize("output", ["closed", pytest.param("/dev/full", marks=linux_only)])
def test_a_closed_or_full_output_loses_no_report(here, output):
    write(here, {"in/s1/boat.txt": BOAT})
    if output == "closed":
        reading_end, writing_end = os.pipe()
        os.close(reading_end)
    else:
        writing_end = os.open(output, os.O_WRONLY)
    reports = ["--html", "r.html", "--csv", "r.csv", "--gradebook", "g.csv"]
    process = start("in", *reports, stdout=writing_end, stderr=writing_end)
    os.close(writing_end)
    assert process.wait() == (0 if output == "closed" else 2)
    assert all("s1" in (here / name).read_text("utf-8") for name in reports[1::2])


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows keeps an open file in place.")
def test_a_table_that_excel_holds_open_is_refused_before_any_work(here, run, monkeypatch):
    write(here, {"in/s1/boat.txt": BOAT})
    run("in", "--gradebook", "g.csv")
    monkeypatch.delattr(check, "check_files")
    with (here / "g.csv").open("rb"):
        status, out, err = run("in", "--gradebook", "g.csv")
    assert (status, out) == (2, "")
    assert "g.csv: The file cannot be written" in err


def test_each_picture_of_a_file_has_an_entry_with_its_index(here, run):
    write(here, {"two.txt": [*BOAT, "", *FLAG]})
    _, report, _ = run("two.txt", "--json", "--csv", "r.csv", "--html", "r.html")
    assert [(each["index"], each["picture"]) for each in report["files"]] == [(1, BOAT), (2, FLAG)]
    assert [row.split(",")[-2] for row in (here / "r.csv").read_text("utf-8").splitlines()] == [
        "index",
        "1",
        "2",
    ]
    assert "two.txt #2" in (here / "r.html").read_text("utf-8")


def test_ctrl_c_stops_it_with_one_sentence_and_no_report(here):
    write(here, {"a.non": HARD, "b.non": HARD})
    program = (
        "import sys; from pathlib import Path; from nonogram.__main__ import _main;"
        "from course.grading.view.terminal_report import Progress;"
        "Progress.show = lambda *_: Path('begun').touch(); sys.exit(_main(sys.argv[1:]))"
    )
    arguments = "check", "a.non", "b.non", "--timeout", "600", "--html", "r.html"
    with running("-c", program, *arguments, cwd=here, prints="The check was stopped.") as process:
        until(Path("begun").exists)
        interrupt(process)
        until(lambda: process.poll() is not None)
    assert (process.returncode, Path("r.html").exists()) == (130, False)


def living_members(group):
    members = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, their_group = stat.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(their_group) == group and state != "Z":
            members.append(stat.parent.name)
    return members


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@linux_only
@pytest.mark.parametrize("moment", ["while workers start", "while they solve", "killed"])
def test_stopping_it_leaves_no_process_no_traceback_and_no_report(here, moment):
    write(here, {"a.txt": BOAT, "b.non": HARD, "c.non": HARD})
    terminal, far_end = os.openpty()
    process = start(
        *[".", "--timeout", "600", "--html", "r.html"],
        stderr=far_end,
        start_new_session=True,
        # A test run in the background inherits an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    shown = b""
    try:
        wait_until(lambda: len(living_members(process.pid)) > 2)
        while moment != "while workers start" and b"Checked 1 of 3" not in shown:
            shown += os.read(terminal, 1000)
        if moment == "killed":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[0] == b""
        wait_until(lambda: not living_members(process.pid))
        os.write(far_end, b"the end")
        while b"the end" not in shown:
            shown += os.read(terminal, 1000)
    finally:
        if living_members(process.pid):
            os.killpg(process.pid, signal.SIGKILL)
        os.close(terminal)
        os.close(far_end)
    assert b"Traceback" not in shown
    assert not (here / "r.html").exists()
    if moment != "killed":
        assert (process.returncode, b"The check was stopped." in shown) == (130, True)


@pytest.mark.parametrize(
    ("language", "standings", "marks"),
    [
        (Language.EN, ["files in order", "files not in order", "look at the files"], "pass|fail"),
        (Language.RU, ["файлы в порядке", "файлы не в порядке", "посмотрите файлы"], "зачёт"),
    ],
)
def test_nobody_passes_or_fails_until_they_are_marked(here, run, language, standings, marks):
    write(here / "in", {"a/1": BOAT, "a/2": FLAG, "b/game.py": "", "c/lab.rar": b"Rar!"})
    _, out, err = run("in", "--by-student", "--html", "r.html", language=language)
    page = re.sub("<style>.*</style>|<[^>]*>", "", (here / "r.html").read_text("utf-8"), flags=re.S)
    for words in (out + err).lower(), page.lower():
        assert all(standing in words for standing in standings)
        assert not re.search(marks, words)
        assert len(re.findall("no program was found|программа не найдена", words)) == 1


@pytest.mark.parametrize("flag", ["--json", "--by-student"])
def test_warnings_about_a_class_go_to_standard_error(here, run, flag):
    write(
        here / "in", {"g1/a/src/A.java": "", "g1/b/src/A.java": "", "g2/c/1": BOAT, "x.txt": BOAT}
    )
    assert "--depth" in run("in", "--by-student", flag)[2]
    _, _, err = run("in", flag, "--depth", "2")
    assert ("--depth" in err, "belong to no student: x.txt." in err) == (False, True)


def test_simple_bundled_and_given_files_are_not_shared(here, run):
    files = {
        "square.txt": ["###", "#.#", "###"],
        "cat.txt": (PROJECT / "puzzles/cat.txt").read_bytes(),
        "boat.txt": BOAT,
        "flag.txt": FLAG,
        "level.ser": b"\xac\xed\0\5",
        "start.rar": b"Rar!",
    }
    for student in "ab":
        write(here / "in" / student, files)
    write(
        here, {"given/1.txt": BOAT[::-1], "given/2.ser": files["level.ser"], "more/3.rar": b"Rar!"}
    )

    def shared(*flags):
        report = run("in", "--by-student", "--json", *flags)[1]
        paths = [group[0]["path"] for group in report["shared"]] + [
            g[0] for g in report["identical"]
        ]
        return [Path(path).name for path in paths]

    assert shared() == ["boat.txt", "flag.txt", "level.ser", "start.rar"]
    assert shared("--given", "given", "--given", "more") == ["flag.txt"]


def test_the_gradebook_is_written_before_the_solver_starts_and_again_after(here, run, monkeypatch):
    def check_files(found, seconds, show, real=check.check_files):
        if seconds:
            early.append((here / "g.csv").read_text("utf-8"))
        return real(found, seconds, show)

    early = []
    monkeypatch.setattr(check, "check_files", check_files)
    write(
        here / "in/Ann_7_assignsubmission_file", {"a.txt": BOAT, "b.txt": ["#.", ".#"], "g.py": ""}
    )
    report = run("in", "--gradebook", "g.csv", "--json")[1]
    assert (
        'Ann,,files in order,,,2,"2×2, 7×5","Verdicts pending: a.txt, b.txt.",7,yes,,,,,,1'
        in early[0]
    )
    assert '"2×2, 7×5",Several solutions: b.txt.,7,' in (here / "g.csv").read_text("utf-8")
    assert [file["verdict"] for file in report["files"]] == ["unique", "multiple"]
    (ann,) = report["students"]
    assert (ann["moodle_id"], ann["items"], ann["items_checked"]) == ("7", [True, *[None] * 5], 1)
