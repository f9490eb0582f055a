"""The ten best results, in a JSON file beside the code."""

import json
from pathlib import Path

FILE = Path(__file__).with_name("records.json")


def load():
    try:
        return json.loads(FILE.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return []


def add(name, points):
    rows = sorted([*load(), [name, points]], key=lambda row: -row[1])[:10]
    FILE.write_text(json.dumps(rows, ensure_ascii=False), encoding="utf-8")
