"""Timing, fresh processes, and the lines that a benchmark prints."""

import json
import resource
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

ROOT = Path(__file__).parents[1]


def timed(work: Callable[..., Any], *arguments: Any, **settings: Any) -> float:
    began = perf_counter()
    work(*arguments, **settings)
    return perf_counter() - began


def in_turns(repeats: int, *sides: Callable[[], Any]) -> list[Sequence[Any]]:
    """Each side's results. They take turns, so that a machine which slows down slows them all."""
    return list(zip(*([side() for side in sides] for _ in range(repeats)), strict=True))


def apart(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """What `work` returns in a new process, and that process's peak memory in GB."""
    # A spawned process would start with this one's peak as its own.
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(_with_peak, work, arguments).result()


def _with_peak(work: Callable[..., Any], arguments: Sequence[Any]) -> tuple[Any, float]:
    return work(*arguments), peak_gb()


def peak_gb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def peer(script: str) -> Any:
    """What a script in `peers/` prints last, run in the peers' own environment."""
    command = [ROOT / ".peers/bin/python", ROOT / f"benchmarks/peers/{script}.py"]
    with TemporaryDirectory() as folder:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])
    return json.loads(done.stdout.splitlines()[-1])


def spread(values: Sequence[float]) -> str:
    digits = 0 if median(values) >= 100 else 1 if median(values) >= 10 else 2
    layout = "{:,.{n}f} ({:,.{n}f} to {:,.{n}f})" if len(values) > 1 else "{:,.{n}f}"
    return layout.format(median(values), min(values), max(values), n=digits)


def ratio(title: str, over: Sequence[float], under: Sequence[float], unit: str) -> str:
    ratios = [one / other for one, other in zip(over, under, strict=True)]
    return f"{title}: {spread(ratios)}, from {spread(over)} over {spread(under)} {unit}"
