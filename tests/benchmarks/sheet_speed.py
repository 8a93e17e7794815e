"""Opening a sheet of 1,000 deals, against a process that only imports yaml, jsonschema and lark. The aim is 5.

python tests/benchmarks/sheet_speed.py
"""

import csv
import random
import statistics
import sys
import tempfile
from pathlib import Path

from commands import BASELINE, seconds

import mazzo

DEALS, RUNS, AIM = 1_000, 11, 5
PEOPLE = ["Ann", "Bob", "Cy", "Di", "Eve"]


def write_sheet(folder):
    """Every deal differs, and one in four has a poignée."""
    chance = random.Random(1)
    with Path(folder, "deals.csv").open("w", encoding="utf-8", newline="") as stream:
        rows = csv.writer(stream)
        rows.writerow(["taker", "partner", "contract", "bouts", "points", "poignee"])
        for _ in range(DEALS):
            taker, partner = chance.sample(PEOPLE, 2)
            contract, poignee = chance.choice(["petite", "garde", "garde_sans"]), chance.random() < 0.25
            row = [taker, partner, contract, chance.randint(0, 3), chance.randint(40, 150) / 2]
            rows.writerow([*row, f"{taker}: simple" if poignee else ""])
    assert len(mazzo.Sheet.create("long.yaml", PEOPLE, "tarot", root=folder).add_csv("deals.csv")) == DEALS


def main():
    with tempfile.TemporaryDirectory() as folder:
        write_sheet(folder)
        runs = {
            "open from Python": ["-c", "import mazzo; mazzo.Sheet('long.yaml').totals"],
            "open and print it all": ["-m", "mazzo", "sheet", "long.yaml", "show"],
            "open, add a deal and save": ["-m", "mazzo", "sheet", "long.yaml", "deal", "void=all_pass"],
        }
        ratios = []
        for name, arguments in runs.items():
            pairs = [(seconds(arguments, folder), seconds(BASELINE, folder)) for _ in range(RUNS)]
            ours, baseline = (statistics.median(each) for each in zip(*pairs, strict=True))
            ratios.append(ours / baseline)
            print(f"{name:28} {ours:6.2f} s {ours / baseline:6.1f} x the baseline of {baseline:.3f} s")
    return int(max(ratios[:2]) > AIM)


if __name__ == "__main__":
    sys.exit(main())
