"""The ten best [seconds, points], in JSON beside the code."""

import json
from pathlib import Path

FILE = Path(__file__).with_name("records.json")


def load():
    try:
        return json.loads(FILE.read_text())
    except FileNotFoundError:
        return []


def add(score):
    rows = sorted([*load(), [score.seconds, score.points]], reverse=True)
    FILE.write_text(json.dumps(rows[:10]))
