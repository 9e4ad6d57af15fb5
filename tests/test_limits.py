"""Input past a limit is refused by a process that has little memory and little time."""

import resource
import subprocess
import sys
from pathlib import Path

import pytest

from folkmoot.util.documents import parse_yaml

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
MERGES = "a0: &a0 {k: v}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40))
CHAIN = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
FEED = "play movement_feed --agents random --set"
CASES = {
    "aliases": ("play a.yaml", LAUGHS, "aliases expand"),
    "merges": ("study a.yaml", MERGES, "aliases expand"),
    "a loop": ("play werewolf --language a.yaml", "made: &a {again: *a}", "aliases expand"),
    "deep YAML": ("play a.yaml", "[" * 100_000, "nested more than 64"),
    "deep by aliases": ("play a.yaml", CHAIN, "nested more than 64"),
    "deep JSON": ("play a.json", "[" * 100_000, "nested more than 64"),
    "large YAML": ("play a.yaml", 10**7, "5 MB"),
    "large JSON": (f"{FEED} population=a.json", 10**9, "200 MB"),
    "large table": (f"{FEED} population=a.csv", 10**10, "4,000 MB"),
    "long line": (f"{FEED} edges=a.csv", 3 * 10**9, "a line of over"),
    "long event": ("replay events.jsonl", 10**10, "200 MB"),
    "users": (f"{FEED} users=1000000000", None, "1000000"),
    "villagers": ("play shared_fictions --set players=1000000000", None, "1,000 players"),
    "conditions": (
        "study a.yaml",
        "game: werewolf\nvary:" + "".join(f"\n  options.x{n}: [1, 2]" for n in range(40)),
        "10,000",
    ),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize(("line", "content", "message"), CASES.values(), ids=CASES)
def test_it_is_refused_by_name(line, content, message):
    with Path(line.replace("=", " ").split()[-1]).open("w") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content or "")
    command = [sys.executable, "-m", "folkmoot.app", *line.split()]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    assert done.returncode == 2 and message in done.stderr and len(done.stderr) < 600


def test_aliases_in_ordinary_use_are_read():
    assert parse_yaml("a: &it {x: no}\nb: {<<: *it, y: 1}") == {"a": {"x": "no"}, "b": {"x": "no", "y": 1}}
    merged = parse_yaml("a: &a {x: 1}\nin: {b: &b {<<: *a, x: 2}}\nc: {<<: *b}")
    assert merged["c"] == merged["in"]["b"] == {"x": 2}
