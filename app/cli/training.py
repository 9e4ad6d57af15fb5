"""What `folkmoot train` shows."""

import json
import shlex
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from ...runners import Standing, train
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
    learnt = f"The model has learnt from {manifest['decisions']:,} decisions in {manifest['steps']:,} steps."
    print(f"{learnt} Play it with:\n  {command}")
