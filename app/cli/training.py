"""What `folkmoot train` shows."""

import json
import shlex
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from ...runners import Standing, train
from ...util import Row
from ...util.text import counted
from ..figures import exam_table
from .showing import exiting_on_bad_input, progress_bar, resumable, show_table

STAGES = {"lessons": "Games and positions", "steps": "Training steps", "positions": "Exam answers"}


@exiting_on_bad_input()
def run_training(sources: Sequence[str], as_json: bool = False, **settings: Any) -> None:
    with resumable(settings), ExitStack() as shown:
        bars = {}

        def advance(stage: str, standing: Standing) -> None:
            if stage not in bars:
                shown.close()
                bars[stage] = shown.enter_context(progress_bar(STAGES[stage]))
            bars[stage](standing)

        done = train(list(sources) if sources[1:] else sources[0], progress=advance, **settings)
    manifest = done.manifest
    if as_json:
        print(json.dumps({"model": done.model, **manifest, "exam": done.exam and done.exam.summary()}))
        return
    if done.exam:
        show_table(*exam_table(done.exam, done.exam.contestants))
    command = shlex.join(["folkmoot", "play", manifest["game"], "--model", f"local:{done.path}"])
    decisions, steps = counted(manifest["decisions"], "decision"), counted(manifest["steps"], "step")
    print(f"The model has learnt from {decisions} in {steps}.{_loss(manifest['curve'])} Play it with:\n  {command}")


def _loss(curve: Sequence[Row]) -> str:
    """A sentence, or nothing for a folder that recorded no loss."""
    if not curve:
        return ""
    first, last = curve[0]["loss"], curve[-1]["loss"]
    return f" Its loss went from {first:.3f} to {last:.3f}." if len(curve) > 1 else f" Its loss was {last:.3f}."
