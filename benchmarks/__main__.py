"""Each piece of work beside its peer, in turns, as a median of several: `python -m benchmarks [GROUP]...`."""

import argparse
import os
import platform
from importlib import import_module

GROUPS = (
    "startup",
    "stepping",
    "served",
    "scale",
    "report",
    "one_game",
    "vocabulary",
    "many_games",
    "engines",
    "llama",
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"no such group: {unknown.pop()}")
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    print(f"{platform.platform()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}. Medians (least to most).")
    for group in arguments.groups or GROUPS:
        for line in import_module(f"benchmarks.{group}").measure(arguments.repeats):
            print(line, flush=True)
