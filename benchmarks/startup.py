"""How long the command and the environments take to load, beside PettingZoo alone."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from .measuring import in_turns, ratio, timed

COMMANDS = (["-c", "import pettingzoo"], ["-m", "folkmoot.app", "--help"], ["-c", "import folkmoot.envs"])


def measure(repeats: int) -> Iterator[str]:
    sides = (partial(timed, subprocess.check_output, [sys.executable, *each]) for each in COMMANDS)
    theirs, helped, imported = in_turns(3 * repeats, *sides)
    yield ratio("folkmoot --help, in imports of pettingzoo", helped, theirs, "s")
    yield ratio("import folkmoot.envs, in imports of pettingzoo", imported, theirs, "s")
