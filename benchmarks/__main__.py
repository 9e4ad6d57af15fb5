"""Each piece of work beside its peer, in turns, as a median of several: `python -m benchmarks [GROUP]...`."""

import argparse
import os
import platform
from importlib import import_module

GROUPS = {
    "startup": 3,
    "stepping": 5,
    "served": 3,
    "report": 3,
    "vocabulary": 3,
    "one_game": 2,
    "llama": 2,
    "engines": 1,
    "scale": 1,
    "many_games": 1,
}
"""How often each is measured. The slowest take many minutes each time."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--repeats", type=int, help="how often to measure every group")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"no such group: {unknown.pop()}")
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    print(f"{platform.platform()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}. Medians (least to most).")
    for group in arguments.groups or GROUPS:
        for line in import_module(f"benchmarks.{group}").measure(arguments.repeats or GROUPS[group]):
            print(line, flush=True)
