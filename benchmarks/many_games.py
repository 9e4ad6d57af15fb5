"""32 games that share a local model, beside plain Outlines and beside the floor."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

import torch

from folkmoot.agents import load_model
from folkmoot.agents.models.local.engines import Row

from .games import MODEL, Played, played
from .measuring import apart, ratio, spread, timed
from .plain import DEVICE, DTYPE, plainly

GAMES, SAMPLE = 32, 32


@torch.inference_mode()
def floor_rates() -> tuple[float, float]:
    """Tokens a second of our own engine in an 800-token prefill, and in decoding 32 short rows."""
    engine = load_model(f"local:{MODEL}").engine
    reading, writing = [], []
    for first in range(5):
        engine.admit(row := Row([first, *range(100, 899)], [], 0, None), [])
        reading.append(800 / timed(engine.logits, [row]))
        engine.release(row)
    rows = [Row([first, *range(100, 115)], [], 32, None) for first in range(10, 42)]
    assert all(engine.admit(row, []) for row in rows)
    for _ in range(20):
        writing.append(len(rows) / timed(engine.logits, rows))
        for row in rows:
            row.written.append(100)
    return median(reading), median(writing)


def plain_seconds(games: Played, seed: int) -> float:
    """Plain calls do not depend on each other, so a sample of them gives the time of all."""
    return plainly(Random(seed).sample(games.calls, SAMPLE)) * len(games.calls) / SAMPLE


def measure(repeats: int) -> Iterator[str]:
    ours, theirs, floors, peaks = [], [], [], []
    for repeat in range(repeats):
        games, peak = apart(played, GAMES)
        (reading, writing), usages = floor_rates(), [call["usage"] for call in games.calls]
        new = sum(each["prompt_tokens"] - each["cached_tokens"] for each in usages)
        written = sum(each["completion_tokens"] for each in usages)
        theirs.append(plain_seconds(games, repeat))
        ours.append(games.seconds)
        floors.append(new / reading + written / writing)
        peaks.append(peak)
        yield f"  {new:,} tokens read and {written:,} written. The floor does {reading:.0f} and {writing:.0f} a second"
    yield ratio(f"{GAMES} games, times as fast as Outlines in {DTYPE}", theirs, ours, "s")
    yield ratio(f"{GAMES} games, in the floor", ours, floors, "s")
    yield f"Their peak memory: {spread(peaks)} GB"
    if DEVICE.type == "cpu":
        rounded, peaks = zip(*(apart(partial(played, int8=True), GAMES) for _ in range(repeats)), strict=True)
        theirs = [plain_seconds(games, repeat) for repeat, games in enumerate(rounded)]
        yield ratio("The same with int8, times as fast as Outlines", theirs, [games.seconds for games in rounded], "s")
        yield f"Their peak memory: {spread(peaks)} GB"
