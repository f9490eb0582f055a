"""The results, pickled beside the code."""

import pickle
from pathlib import Path

FILE = Path(__file__).with_name("records.pickle")


def load():
    if not FILE.exists():
        return []
    return pickle.loads(FILE.read_bytes())


def add(name, score):
    FILE.write_bytes(pickle.dumps([*load(), (name, score)]))
