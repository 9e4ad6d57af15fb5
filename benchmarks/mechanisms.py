"""How often treaties and beliefs change in recorded runs: `python benchmarks/mechanisms.py RUN...`."""

import sys
from collections import Counter

from folkmoot.runners import load_run

CHANGES = {"treaty": "change", "belief": "status"}

if __name__ == "__main__":
    for run in map(load_run, sys.argv[1:]):
        facts = run.of("fact")
        counts = Counter(fact["data"][CHANGES[fact["name"]]] for fact in facts if fact["name"] in CHANGES)
        rounds = [fact["data"] for fact in facts if fact["name"] == "round"]
        counts["rounds with less risk"] = sum(each["risk"] < each["natural_risk"] for each in rounds)
        print(run.game, run.seed, dict(+counts), run.outcome and run.outcome.get("tally", ""), *run.figures())
