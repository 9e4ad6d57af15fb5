"""The time a turn takes, month by month, in a scripted and recorded microblog.

python -m benchmarks.microblog CONFIG [KEY=VALUE]...
"""

import sys
import tempfile
from collections import Counter
from time import process_time

from folkmoot.runners import play

from .measuring import peak_gb

MONTH = 30


class Stopwatch:
    def __init__(self) -> None:
        self.facts = Counter[str]()
        self.day, self.began, self.turns = 1, 0.0, 0

    def __call__(self, events: list) -> None:
        for event in events:
            self.facts[event.get("name")] += 1
            if event.get("name") == "round" and event["data"]["slot"] == 0:
                self.begin(event["data"]["day"])
            elif event["type"] == "outcome":
                self.report()

    def begin(self, day: int) -> None:
        if day % MONTH == 1:
            if day > 1:
                self.report()
            self.began, self.turns = process_time(), self.facts["turn"]
        self.day = day

    def report(self) -> None:
        users, turns = self.facts["joined"] - self.facts["left"], self.facts["turn"] - self.turns
        each = 1e6 * (process_time() - self.began) / turns
        print(f"to day {self.day}: {users:,} users, {turns:,} turns, {each:.0f} µs a turn", flush=True)


with tempfile.TemporaryDirectory() as folder:
    watch = Stopwatch()
    run = play(sys.argv[1], agents="scripted", seed=1, assign=sys.argv[2:], out=folder, watch=watch, compress=True)
    size, peak = sum(file.stat().st_size for file in run.path.glob("events.*")), peak_gb()
print(f"{watch.facts['turn']:,} turns in {process_time():.0f} s. Log {size / 1e9:.2f} GB, memory {peak:.1f} GB.")
