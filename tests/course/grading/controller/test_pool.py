import multiprocessing

from course.grading.controller import pool as workers
from course.grading.controller.pool import Failure, run_tasks
from tests.nonogram.controller.background.misbehaving import obey


def endings(orders, patience=60):
    ended = {number: rest for number, *rest in run_tasks(obey, orders, patience)}
    assert not multiprocessing.active_children()
    return [tuple(ended[number]) for number in range(len(orders))]


def test_a_crash_costs_only_its_own_task():
    assert endings(["crash", "raise", "a", "b", "c"]) == [
        ("started", Failure(False, "exit code 7")),
        ("started", Failure(False, "ValueError: no good")),
        *[(order, None) for order in "abc"],
    ]


def test_a_stuck_worker_is_replaced_and_its_last_word_kept(monkeypatch):
    monkeypatch.setattr(workers, "core_count", lambda: 1)
    assert endings(["hang", "a"], patience=2) == [("started", Failure(stuck=True)), ("a", None)]


def test_there_is_one_worker_for_each_core(monkeypatch):
    monkeypatch.setattr(workers, "core_count", lambda: 3)
    assert len(set(endings(["pid"] * 20))) == 3


def test_stopping_early_ends_every_worker():
    running = run_tasks(obey, ["a", "hang", "hang"], 60)
    assert next(running) == (0, "a", None)
    assert multiprocessing.active_children()
    running.close()
    assert not multiprocessing.active_children()
